import { css, html, LitElement } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Color } from '#core/types.ts';
import { LINES, squareAt } from '../board/geometry.ts';

export const uncertainStyles = css`
  .uncertain {
    box-shadow:
      inset 0 0 0 3px #d9230f,
      inset 0 0 0 4px #fff;
  }
`;

/** A board as a picture showed it, with the squares marked that were hard to read. */
@customElement('rk-board-picture')
export class BoardPicture extends LitElement {
  static override styles = [
    uncertainStyles,
    css`
      :host {
        display: block;
        position: relative;
        aspect-ratio: 1;
      }
      canvas,
      .marks {
        position: absolute;
        width: 100%;
        height: 100%;
      }
      canvas {
        background: #fff;
      }
      .marks {
        display: grid;
        grid: repeat(8, 1fr) / repeat(8, 1fr);
      }
    `,
  ];

  @property({ attribute: false }) image!: ImageBitmap;
  @property() bottom: Color = 'white';
  @property({ attribute: false }) uncertain: readonly string[] = [];
  @query('canvas') private canvas!: HTMLCanvasElement;

  override render() {
    const squares = LINES.flatMap((y) => LINES.map((x) => squareAt({ x, y }, this.bottom)));
    return html`
      <canvas role="img" aria-label="The board in your picture"></canvas>
      <div class="marks">
        ${squares.map((square) => html`<div class=${this.uncertain.includes(square) ? 'uncertain' : ''}></div>`)}
      </div>
    `;
  }

  protected override updated(): void {
    const { canvas, image } = this;
    [canvas.width, canvas.height] = [image.width, image.height];
    canvas.getContext('2d')?.drawImage(image, 0, 0);
  }
}
