import { css, html, LitElement, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import pieceUrls from 'rookery-pieces';
import { cornerOf, SQUARE_COLORS } from '../board/geometry.ts';
import { placementOf } from '../board/pieces.ts';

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
        repeating-conic-gradient(
          ${unsafeCSS(SQUARE_COLORS.dark)} 0 25%,
          ${unsafeCSS(SQUARE_COLORS.light)} 0 50%
        )
        0 0 / 25% 25%;
      content-visibility: auto;
    }
    img {
      width: 100%;
    }
  `;

  @property() fen = '';

  override render() {
    return [...placementOf(this.fen)].map(([square, letter]) => {
      const { x, y } = cornerOf(square, 'white');
      return html`<img alt="" src=${pieceUrls[letter] ?? ''} .style=${`grid-area: ${y + 1} / ${x + 1}`} />`;
    });
  }
}
