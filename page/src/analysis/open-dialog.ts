import { css, html } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { isChess } from '../shared/sides.ts';
import { openGame } from '../state/open-game.ts';
import { Dialog } from '../ui/dialog.ts';
import { fileButton } from '../ui/file-button.ts';
import { analysis } from './analysis-store.ts';
import { openedFile } from './opened-file.ts';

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

@customElement('rk-open-dialog')
export class OpenDialog extends Dialog {
  static override styles = textAreaStyles;

  protected override readonly heading = 'Open a game or a position';
  @query('textarea') private text!: HTMLTextAreaElement;

  protected override renderContent() {
    const { game } = openGame;
    return html`
      <textarea aria-label="PGN or FEN" placeholder="Paste PGN or a FEN" spellcheck="false" autofocus></textarea>
      <p class="error" role="alert">${this.error}</p>
      <div class="row wrap">
        <button class="primary grow" @click=${() => this.closeAfter(openedFile.open(new Blob([this.text.value])))}>Load</button>
        ${fileButton((file) => this.closeAfter(openedFile.open(file)))}
        <button ?hidden=${!game || !isChess(game)} @click=${() => this.closeAfter(analysis.copyGame(game, true))}>The game in play</button>
      </div>
      <p class="muted">You can also drop a file anywhere on the page, or paste a screenshot of a board. Neither leaves this browser.</p>
    `;
  }

  override async open(): Promise<void> {
    this.error = '';
    await super.open();
    this.text.select();
  }
}
