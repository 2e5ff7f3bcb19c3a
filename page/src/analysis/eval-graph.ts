import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Component } from '../ui/component.ts';
import { errorOf } from '../ui/verdicts.ts';
import { editBoard } from './analysis-store.ts';
import type { Review } from './reviews.ts';

/** White's winning chances through a game, with its errors marked. */
@customElement('rk-eval-graph')
export class EvalGraph extends Component {
  static override styles = css`
    [role="slider"] {
      position: relative;
      height: var(--height, 76px);
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: 4px;
      background: #403d39;
      cursor: pointer;
      touch-action: pan-y;
      forced-color-adjust: none;
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
      fill: #f2f0ec;
    }
    line {
      stroke: #8f8a82;
      vector-effect: non-scaling-stroke;
    }
    .cursor {
      stroke: #6aa845;
      stroke-width: 2;
    }
    span {
      position: absolute;
      width: 9px;
      height: 9px;
      border: 1px solid #292724;
      border-radius: 50%;
      translate: -50% -50%;
    }
    .inaccuracy {
      background: #56b4e9;
    }
    .mistake {
      background: #f0a81c;
    }
    .blunder {
      width: 11px;
      height: 11px;
      background: #ee4b40;
    }
  `;

  @property({ attribute: false }) review!: Review;
  @property({ type: Number }) ply = 0;

  override render() {
    const { moves, startEval } = this.review;
    const x = (ply: number) => (100 * ply) / moves.length;
    const y = (chances = 0) => 50 - 44 * chances;
    const points = moves.map((move) => `${x(move.ply)},${y(move.eval.chances)}`);
    const shown = moves[this.ply - 1];
    // The arrow keys step through the game wherever the focus is.
    return html`
      <div role="slider" tabindex="0" aria-label="Evaluation through the game" aria-valuemin="0"
        aria-valuemax=${moves.length} aria-valuenow=${this.ply}
        aria-valuetext=${shown ? `${shown.number} ${shown.san}, ${shown.eval.display}` : 'The start'}
        @pointerdown=${this.#seek} @pointermove=${this.#seek}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points="0,100 0,${y(startEval?.chances)} ${points.join(' ')} 100,100" />
          <line x1="0" x2="100" y1="50" y2="50" />
          <line class="cursor" x1=${x(this.ply)} x2=${x(this.ply)} y1="0" y2="100" />
        </svg>
        ${moves.map(({ ply, number, san, classification, eval: { chances, display } }) => {
          const error = errorOf(classification);
          return error
            ? html`<span class=${classification} data-ply=${ply} title="${number} ${san}${error.sign} ${display}"
                .style=${`left: ${x(ply)}%; top: ${y(chances)}%`}></span>`
            : nothing;
        })}
      </div>
    `;
  }

  #seek(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const { left, width } = this.getBoundingClientRect();
    const share = Math.min(Math.max((event.clientX - left) / width, 0), 1);
    const marked = event.type === 'pointerdown' && (event.target as HTMLElement).dataset.ply;
    const ply = marked ? Number(marked) : Math.round(share * this.review.moves.length);
    void editBoard({ ply });
  }
}
