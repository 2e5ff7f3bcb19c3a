import type { CSSResultGroup } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { Color } from '#core/types.ts';
import { Component } from '../ui/component.ts';
import { gameViewStyles } from './game-view-styles.ts';
import type { MoveEntry } from './move-entry.ts';
import './move-entry.ts';

/** A number is a step through the game, in plies. */
type Shortcut = number | 'flip' | 'type' | 'board';

const SHORTCUTS: Record<string, Shortcut> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
  f: 'flip',
  m: 'type',
  b: 'board',
};

const isField = (node: unknown) =>
  node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;

/** Whether the event comes from a field or a dialog, which handles it itself. */
export function isForControl(event: Event): boolean {
  return event.composedPath().some((node) => isField(node) || node instanceof HTMLDialogElement);
}

/** What a key means, unless the control that has the focus needs it. */
function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const path = event.composedPath();
  const [target] = path;
  const shortcut = SHORTCUTS[event.key] ?? SHORTCUTS[event.key.toLowerCase()];
  if (target instanceof HTMLSelectElement || path.some((node) => node instanceof HTMLDialogElement))
    return undefined;
  // An empty field has no use for arrow keys.
  if (
    isField(target) &&
    target.type !== 'checkbox' &&
    (target.value !== '' || typeof shortcut !== 'number')
  )
    return undefined;
  return shortcut;
}

/** What every view with a board shares: the layout, the board's orientation and the shortcuts. */
export abstract class BoardView extends Component {
  static override styles: CSSResultGroup = gameViewStyles;

  @state() protected isFlipped = false;
  @query('rk-move-entry') protected entry!: MoveEntry | null;
  @query('rk-board, rk-grid-board, rk-move-board, rk-analysis-board')
  protected boardElement!: HTMLElement | null;

  /** `plies` is infinite for either end of the game. */
  protected abstract step(plies: number): void;

  protected get bottom(): Color {
    return this.isFlipped ? 'black' : 'white';
  }

  protected readonly flip = () => {
    this.isFlipped = !this.isFlipped;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#onKey);
  }

  readonly #onKey = (event: KeyboardEvent) => {
    const shortcut = shortcutOf(event);
    if (!shortcut || this.renderRoot.querySelector('rk-promotion-picker')) return;
    event.preventDefault();
    if (typeof shortcut === 'number') this.step(shortcut);
    else if (shortcut === 'flip') this.flip();
    else (shortcut === 'type' ? this.entry : this.boardElement)?.focus();
  };
}
