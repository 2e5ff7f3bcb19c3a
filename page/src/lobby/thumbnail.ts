import { css, html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cornerOf } from '../board/geometry.ts';
import { pieceUrl } from '../board/piece-pictures.ts';
import { placementOf } from '../board/pieces.ts';
import type { Summary } from '../shared/game.ts';
import { isChess } from '../shared/sides.ts';
import '../board/grid-board.ts';

/** A position at a glance. It is decoration, and hidden from screen readers. */
@customElement('rk-thumbnail')
export class Thumbnail extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      flex: none;
      grid-template: repeat(8, 10px) / repeat(8, 10px);
      width: 80px;
      height: 80px;
      border-radius: 3px;
      background:
        repeating-conic-gradient(var(--dark-square) 0 25%, var(--light-square) 0 50%) 0 0 / 25% 25%;
      content-visibility: auto;
    }
    rk-grid-board {
      grid-area: 1 / 1 / 9 / 9;
      background: var(--panel);
      --muted: transparent;
    }
    img {
      width: 100%;
    }
  `;

  @property({ attribute: false }) game!: Summary;

  override render() {
    const { fen } = this.game;
    if (!isChess(this.game))
      return html`<rk-grid-board aria-hidden="true" .fen=${fen}></rk-grid-board>`;
    return [...placementOf(fen)].map(([square, letter]) => {
      const { x, y } = cornerOf(square, 'white');
      return html`<img alt="" src=${pieceUrl(letter)} .style=${`grid-area: ${y + 1} / ${x + 1}`} />`;
    });
  }
}
