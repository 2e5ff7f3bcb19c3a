import type { ReactiveController, ReactiveControllerHost } from 'lit';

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

/** Whether a field or a dialog is the one to answer. */
export function isForControl(event: Event): boolean {
  return event
    .composedPath()
    .some((node) => node instanceof HTMLInputElement || node instanceof HTMLDialogElement);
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
    target instanceof HTMLInputElement &&
    target.type !== 'checkbox' &&
    (target.value !== '' || typeof shortcut !== 'number')
  )
    return undefined;
  return shortcut;
}

export interface ShortcutActions extends Record<Exclude<Shortcut, number>, () => void> {
  step(plies: number): void;
  isPaused?(): boolean;
}

/** Gives the keys to a view with a board, for as long as it is on the page. */
export class ShortcutController implements ReactiveController {
  readonly #actions: ShortcutActions;

  constructor(host: ReactiveControllerHost, actions: ShortcutActions) {
    this.#actions = actions;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('keydown', this.#onKey);
  }

  hostDisconnected(): void {
    removeEventListener('keydown', this.#onKey);
  }

  readonly #onKey = (event: KeyboardEvent) => {
    const shortcut = shortcutOf(event);
    if (!shortcut || this.#actions.isPaused?.()) return;
    event.preventDefault();
    if (typeof shortcut === 'number') this.#actions.step(shortcut);
    else this.#actions[shortcut]();
  };
}
