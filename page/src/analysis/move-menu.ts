import { css, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { AnalysisSnapshot } from '#core/types.ts';
import { copyText } from '../state/notices.ts';
import { Component } from '../ui/component.ts';
import { emit, singleClicksOnly } from '../ui/events.ts';
import { type Edit, editBoard } from './analysis-store.ts';
import { numbered } from './line-buttons.ts';
import { mainPlyOf } from './move-tree.ts';
import { chosenSymbol, moveAt, SYMBOLS, type Symbols } from './symbols.ts';

const MARGIN = 8;

/**
 * What can be done to the move that is shown.
 *
 * @fires comment-asked
 */
@customElement('rk-move-menu')
export class MoveMenu extends Component {
  static override styles = css`
    dialog {
      width: 280px;
      margin: 0;
      padding: 0;
      border: 1px solid var(--line);
      color: inherit;
    }
    dialog::backdrop {
      background: none;
    }
    .stack {
      gap: 2px;
      padding: 8px;
    }
    .stack > button {
      justify-content: start;
    }
    .row {
      gap: 2px;
    }
    .row button {
      flex: 1;
      padding: 0;
      font-weight: 700;
    }
    [aria-pressed="true"] {
      background: var(--accent-wash);
    }
  `;

  @property({ attribute: false }) board!: AnalysisSnapshot;
  @query('dialog') private dialog!: HTMLDialogElement;
  @state() private isOpen = false;

  /** Beside a place on the screen, and wholly on it. */
  async open({ left, bottom }: DOMRect): Promise<void> {
    this.isOpen = true;
    await this.updateComplete;
    this.dialog.showModal();
    const { offsetWidth, offsetHeight, style } = this.dialog;
    style.left = `${Math.max(Math.min(left, innerWidth - offsetWidth - MARGIN), MARGIN)}px`;
    style.top = `${Math.max(Math.min(bottom, innerHeight - offsetHeight - MARGIN), MARGIN)}px`;
  }

  override render() {
    const move = moveAt(this.board, this.board.node);
    const closeOnBackdrop = (event: Event) => event.target === this.dialog && this.#close();
    return html`
      <dialog class="panel" aria-label="${move?.number} ${move?.san}" @mousedown=${closeOnBackdrop} @cancel=${this.#close}>
        ${this.isOpen ? this.#renderChoices() : nothing}
      </dialog>
    `;
  }

  #renderChoices() {
    const { startFen, line } = this.board;
    const item = (label: string, act: () => unknown, isOffered = true) =>
      html`<button class="plain" ?hidden=${!isOffered} @click=${() => this.#choose(act)}>${label}</button>`;
    return html`<div class="stack" @click=${singleClicksOnly}>
      ${SYMBOLS.map((symbols) => this.#renderSymbols(symbols))}
      ${item('Write a comment', () => emit(this, 'comment-asked'))}
      ${item('Make this the main line', () => editBoard({ action: 'promote' }), mainPlyOf(this.board) === 0)}
      ${item('Copy the moves to here', () => copyText(numbered(startFen, line)))}
      ${item('Delete from here', () => editBoard({ action: 'delete' }))}
    </div>`;
  }

  /** Pressing a sign that is set removes it. */
  #renderSymbols(symbols: Symbols) {
    const chosen = chosenSymbol(symbols, moveAt(this.board, this.board.node));
    const set = (value: string) =>
      editBoard({ [symbols.field]: value === chosen ? 'none' : value } as Edit);
    return html`<div class="row" role="group" aria-label=${symbols.label}>
      ${symbols.choices.map(
        ([
          value,
          sign,
          meaning,
        ]) => html`<button aria-label=${meaning} title=${meaning} aria-pressed=${value === chosen}
          @click=${() => this.#choose(() => set(value))}>${sign}</button>`,
      )}
    </div>`;
  }

  #choose(act: () => unknown): void {
    this.#close();
    act();
  }

  #close(): void {
    this.isOpen = false;
    this.dialog.close();
  }
}
