import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Color, isFailure } from '#core/types.ts';
import { drawPicture } from '../board/draw-picture.ts';
import { download, downloadPgn } from '../shared/download.ts';
import type { Game } from '../shared/game.ts';
import { frameAt } from '../shared/sides.ts';
import { backend } from '../state/connection.ts';
import { copyText, notices } from '../state/notices.ts';
import { Component } from '../ui/component.ts';

/** Buttons that copy or download the game, or the position shown. */
@customElement('rk-export-bar')
export class ExportBar extends Component {
  static override styles = css`
    :host {
      display: flex;
      flex-wrap: wrap;
      padding: 2px;
      border-top: 1px solid var(--line);
    }
    button {
      flex: auto;
      padding: 0 4px;
      font-size: 0.8rem;
      white-space: nowrap;
    }
  `;

  @property({ attribute: false }) game!: Game;
  @property({ type: Number }) ply = 0;
  @property() bottom: Color = 'white';

  override render() {
    return html`
      <button class="plain muted" @click=${() => copyText(frameAt(this.game, this.ply).fen)}>Copy FEN</button>
      <button class="plain muted" @click=${this.#downloadPgn}>Download PGN</button>
      <button class="plain muted" @click=${this.#savePicture}>Save picture</button>
    `;
  }

  async #downloadPgn(): Promise<void> {
    const written = await backend.pgn(this.game.id);
    if (isFailure(written)) notices.show(written.message);
    else downloadPgn(`rookery-${this.game.id}`, written.pgn);
  }

  async #savePicture(): Promise<void> {
    const { game, ply } = this;
    try {
      download(
        `rookery-${game.id}-${ply}.png`,
        await drawPicture(frameAt(game, ply).fen, this.bottom, game.moves[ply - 1]),
      );
    } catch (error) {
      notices.show(`The picture could not be drawn. ${error}`);
    }
  }
}
