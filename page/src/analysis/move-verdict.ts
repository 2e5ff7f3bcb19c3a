import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { AnalysisSnapshot, ReviewedMoveView } from '#core/types.ts';
import { Component } from '../ui/component.ts';
import { errorOf, verdictStyles } from '../ui/verdicts.ts';
import { analysis } from './analysis-store.ts';

const PRAISE: Partial<Record<string, string>> = {
  best: 'The best move',
  excellent: 'Excellent',
  good: 'Good',
};

/** What a review says of one move. */
@customElement('rk-move-verdict')
export class MoveVerdict extends Component {
  static override styles = [
    verdictStyles,
    css`
      .stack {
        gap: 4px;
        padding: 8px 12px;
        border-top: 1px solid var(--line);
        background: var(--raised);
        font-size: 0.9rem;
      }
      button {
        min-height: 28px;
        background: var(--panel);
        font-size: 0.8rem;
      }
    `,
  ];

  @property({ attribute: false }) move!: ReviewedMoveView;
  @property({ attribute: false }) board!: AnalysisSnapshot;

  override render() {
    const { number, san, classification, why, onlyMove, missedWin, uncertain } = this.move;
    const error = errorOf(classification);
    const remarks = [missedWin && 'a missed win', error && uncertain && 'the engine is unsure'];
    return html`
      <div class="stack" role="status">
        <p>
          <strong class=${classification}>${number} ${san}${error?.sign}</strong>
          ${[onlyMove ? 'The only good move' : (error?.name ?? PRAISE[classification]), ...remarks].filter(Boolean).join(', ')}
        </p>
        ${why ? html`<p>${why}</p>` : nothing}
        <div class="row" ?hidden=${!error}>
          ${this.#renderLine('Better line', this.move.bestPvSan, this.board.parent)}
          ${this.#renderLine('What follows', this.move.refutationPvSan, this.board.node)}
        </div>
      </div>
    `;
  }

  #renderLine(label: string, moves: string[] | undefined, node: number) {
    if (!moves?.length) return nothing;
    return html`<button title=${moves.join(' ')} @click=${() => analysis.showLine(node, moves)}>${label}</button>`;
  }
}
