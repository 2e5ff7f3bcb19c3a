import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Input, TreeBranch } from '#core/types.ts';
import { WHOLE } from '../shared/usage.ts';
import { LibraryQuery } from '../state/library-query.ts';
import { Component } from '../ui/component.ts';
import { emit } from '../ui/events.ts';
import { resultsBar, resultsBarStyles } from '../ui/results-bar.ts';
import { errorOf, verdictStyles } from '../ui/verdicts.ts';

/**
 * The moves that were played from a position in the person's own games.
 *
 * @fires branch-chosen - The move, in SAN.
 */
@customElement('rk-own-moves')
export class OwnMoves extends Component {
  static override styles = [
    resultsBarStyles,
    verdictStyles,
    css`
      button,
      .columns {
        display: grid;
        grid-template-columns: 4.4em 3.2em minmax(0, 1fr) 3.2em;
        gap: 8px;
        width: 100%;
        padding: 0 6px;
        font-size: 0.875rem;
        font-variant-numeric: tabular-nums;
        text-align: right;
      }
      button {
        min-height: 28px;
      }
      :is(button, .columns) > :first-child {
        text-align: left;
        white-space: nowrap;
      }
      .columns > :nth-child(3) {
        text-align: center;
      }
      p {
        padding: 0 6px;
      }
    `,
  ];

  /** The position, and which games count. */
  @property({ attribute: false }) place: Input<'explore_games'> = {};
  @property({ type: Number }) most = Number.POSITIVE_INFINITY;
  /** A parent that needs the same answer gives its own, so that the library is asked once. */
  @property({ attribute: false }) tree = new LibraryQuery('explore_games');

  override render() {
    const node = this.tree.read(this.place);
    if (!node) return html`<p class="error">${this.tree.problem}</p>`;
    if (node.moves.length === 0)
      return html`<p class="muted">${node.games > 0 ? 'Your games end here.' : 'None of your games has come here.'}</p>`;
    const hidden = node.moves.length - this.most;
    return html`
      <div class="columns muted" aria-hidden="true"><span>Move</span><span>Games</span><span>Results</span><span>Eval</span></div>
      <ul aria-label="Moves in your games" aria-busy=${this.tree.isStale}>
        ${node.moves.slice(0, this.most).map((branch) => this.#renderBranch(branch))}
      </ul>
      ${hidden > 0 ? html`<p class="muted">…and ${hidden} more.</p>` : nothing}
    `;
  }

  #renderBranch(branch: TreeBranch) {
    const { san, games, error } = branch;
    // A move of the last position would mean something else in this one.
    const choose = () => this.tree.isStale || emit(this, 'branch-chosen', san);
    return html`<li><button class="plain" @click=${choose}>
      <strong class=${error ?? ''} title=${errorOf(error)?.name ?? nothing}>${san}${errorOf(error)?.sign}</strong>
      <span>${WHOLE.format(games)}</span> ${resultsBar(branch)}
      <span class="muted">${branch.eval?.display}</span>
    </button></li>`;
  }
}
