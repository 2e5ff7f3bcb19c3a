import { html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Component } from '../ui/component.ts';
import { emit } from '../ui/events.ts';
import { icon } from '../ui/icons.ts';

export const CHESS_EXAMPLES = 'Nf3, exd5, O-O or g1f3';

/** @fires move-typed - The owner of the game plays the move, then calls `clear`. */
@customElement('rk-move-entry')
export class MoveEntry extends Component {
  @property() error = '';
  @property() examples = CHESS_EXAMPLES;
  @property({ type: Boolean }) offersNote = true;
  @state() private withNote = false;
  @query('#move') private moveField!: HTMLInputElement;
  @query('#note') private noteField!: HTMLInputElement;

  /** Goes with the next move, however that is made. */
  get note(): string {
    return this.withNote ? this.noteField.value : '';
  }

  /** Given the move that was played, it keeps whatever has been typed since. */
  clear(played?: string): void {
    if (played === undefined || played === this.moveField.value.trim()) this.moveField.value = '';
    this.noteField.value = '';
  }

  override focus(options?: FocusOptions): void {
    this.moveField.focus(options);
  }

  override render() {
    return html`
      <form class="stack tight" @submit=${this.#submit}>
        <div class="row">
          <input id="move" class="grow" aria-label="Type a move" placeholder="Type a move" title="Such as ${this.examples}"
            aria-describedby="error" aria-invalid=${this.error !== ''} autocomplete="off"
            autocapitalize="off" spellcheck="false" enterkeyhint="send" />
          <button>Move</button>
          <button type="button" class="plain" ?hidden=${!this.offersNote} aria-label="Add a note" title="Add a note"
            aria-expanded=${this.withNote} @click=${this.#toggleNote}>${icon('note')}</button>
        </div>
        <input id="note" aria-label="Note on your next move" placeholder="A note on your next move"
          maxlength="500" autocomplete="off" ?hidden=${!this.withNote} />
        <p id="error" class="error" role="alert">${this.error}</p>
      </form>
    `;
  }

  #toggleNote(): void {
    this.withNote = !this.withNote;
  }

  #submit(event: Event): void {
    event.preventDefault();
    const move = this.moveField.value.trim();
    if (move) emit(this, 'move-typed', move);
  }
}
