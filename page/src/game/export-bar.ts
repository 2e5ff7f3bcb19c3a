import { css, html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Game, isFailure, type Side } from '#core/types.ts';
import type { Backend } from '../backend/backend.ts';
import { drawPicture } from '../board/draw-picture.ts';
import { download, downloadPgn } from '../shared/download.ts';
import { frameAt } from '../shared/sides.ts';
import { emit } from '../ui/events.ts';
import { baseStyles } from '../ui/styles.ts';

/**
 * Takes the game, or the position shown, out of the page.
 *
 * @fires copy-asked
 * @fires notice-raised
 */
@customElement('rk-export-bar')
export class ExportBar extends LitElement {
  static override styles = [
    baseStyles,
    css`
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
    `,
  ];

  @property({ attribute: false }) backend!: Backend;
  @property({ attribute: false }) game!: Game;
  @property({ type: Number }) ply = 0;
  @property() bottom: Side = 'white';

  override render() {
    return html`
      <button class="plain muted" @click=${() => emit(this, 'copy-asked', frameAt(this.game, this.ply).fen)}>Copy FEN</button>
      <button class="plain muted" @click=${this.#downloadPgn}>Download PGN</button>
      <button class="plain muted" @click=${this.#savePicture}>Save picture</button>
    `;
  }

  async #downloadPgn(): Promise<void> {
    const written = await this.backend.pgn(this.game.id);
    if (isFailure(written)) emit(this, 'notice-raised', written.message);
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
      emit(this, 'notice-raised', `The picture could not be drawn. ${error}`);
    }
  }
}
