import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { changeText } from '../shared/ratings.ts';
import { myRating } from '../state/my-rating.ts';
import { addressOf } from '../state/router.ts';
import { Component } from '../ui/component.ts';

/** What a finished game did to the person's rating. */
@customElement('rk-rating-change')
export class RatingChange extends Component {
  static override styles = css`
    p {
      text-align: center;
    }
  `;

  @property() gameId = '';
  /** The person's, when the game began. */
  @property({ type: Number }) ratingBefore = 0;

  override render() {
    const history = myRating.latest?.history ?? [];
    const index = history.findIndex(({ gameId }) => gameId === this.gameId);
    const step = history[index];
    if (!step) return nothing;
    const change = changeText(step.rating - (history[index - 1]?.rating ?? this.ratingBefore));
    return html`<p role="status">
      <a href=${addressOf({ name: 'library', id: 'rating' })}>Your rating</a>:
      <strong>${step.rating}</strong> (${change}) <span class="muted" title="Its uncertainty">± ${2 * step.deviation}</span>
    </p>`;
  }
}
