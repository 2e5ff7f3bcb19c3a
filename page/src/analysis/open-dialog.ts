import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Dialog } from '../ui/dialog.ts';
import { emit } from '../ui/events.ts';

export const textAreaStyles = css`
  textarea {
    height: 180px;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
    font:
      16px ui-monospace,
      monospace;
    resize: vertical;
  }
`;

/**
 * @fires content-chosen - A file, or pasted text.
 * @fires open-game-asked
 */
@customElement('rk-open-dialog')
export class OpenDialog extends Dialog {
  static override styles = [
    ...Dialog.styles,
    textAreaStyles,
    css`
      .buttons {
        flex-wrap: wrap;
      }
    `,
  ];

  @property() error = '';
  @property({ type: Boolean }) hasGame = false;
  @query('textarea') private text!: HTMLTextAreaElement;
  @query('[type="file"]') private picker!: HTMLInputElement;

  override render() {
    return this.frame(
      'Open a game or a position',
      html`
      <textarea aria-label="PGN or FEN" placeholder="Paste PGN or a FEN" spellcheck="false" autofocus></textarea>
      <p class="error" role="alert" ?hidden=${!this.error}>${this.error}</p>
      <div class="row buttons">
        <button class="primary grow" @click=${() => emit(this, 'content-chosen', new Blob([this.text.value]))}>Load</button>
        <button @click=${() => this.picker.click()}>Choose a file…</button>
        <button ?hidden=${!this.hasGame} @click=${() => emit(this, 'open-game-asked')}>The game in play</button>
      </div>
      <p class="muted">You can also drop a file anywhere on the page, or paste a screenshot of a board. Neither leaves this browser.</p>
      <input type="file" hidden @change=${this.#takeFile} />
    `,
    );
  }

  override open(): void {
    super.open();
    this.text.select();
  }

  #takeFile(): void {
    const [file] = this.picker.files ?? [];
    if (file) emit(this, 'content-chosen', file);
    this.picker.value = '';
  }
}
