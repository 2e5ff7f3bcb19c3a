import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { RatingStep } from '#core/types.ts';
import { card, cardStyles, totals } from '../learn/cards.ts';
import { LearnElement } from '../learn/learn-element.ts';
import { plotFrame, plotStyles } from '../learn/plots.ts';
import { opponentFor } from '../shared/ratings.ts';
import { ticksAround } from '../shared/ticks.ts';
import { myRating } from '../state/my-rating.ts';
import { preferences } from '../state/preferences.ts';
import { emit } from '../ui/events.ts';
import { MY_LEVEL } from '../ui/presets.ts';
import { library } from './library.ts';
import { longDate } from './wording.ts';

const GAMES_LISTED = 10;

const dateOf = (step?: RatingStep) =>
  longDate(new Date(step?.playedAt ?? 0).toLocaleDateString('en-CA'));

const resultOf = ({ score, opponent }: RatingStep) =>
  `${['Lost to', 'Drew with', 'Beat'][2 * score]} ${opponent}`;

/** The rating after each game, inside the band where the true one is likely to lie. */
function historyPlot(history: RatingStep[]): TemplateResult {
  const bound = ({ rating, deviation }: RatingStep, sign: number) => rating + 2 * sign * deviation;
  const ticks = ticksAround(history.flatMap((step) => [bound(step, -1), bound(step, 1)]));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  // A single game is drawn as a level line.
  const steps = history.length > 1 ? history : [...history, ...history];
  const points = (sign: number) =>
    steps.map(
      (step, index) =>
        `${(100 * index) / (steps.length - 1)},${(100 * (high - bound(step, sign))) / (high - low)}`,
    );
  return plotFrame(
    `Your rating, from ${history[0]?.rating} after the first game to ${history.at(-1)?.rating} after the last.`,
    ticks,
    [history[0], history.at(-1)].map(dateOf),
    html`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon points=${[...points(1), ...points(-1).reverse()].join(' ')} />
      <polyline points=${points(0).join(' ')} />
    </svg>`,
  );
}

function renderGames(history: RatingStep[]) {
  const latest = history.slice(-GAMES_LISTED).reverse();
  return html`<table><tbody>
    ${latest.map(
      (step) => html`<tr>
        <th scope="row"><button class="plain" @click=${() => library.openGame(step.gameId)}>${resultOf(step)}</button></th>
        <td class="muted">${dateOf(step)}</td>
        <td>${step.rating}</td>
      </tr>`,
    )}
  </tbody></table>`;
}

/**
 * The person's rating, how sure it is, and how it got there.
 *
 * @fires new-game-asked
 */
@customElement('rk-rating-section')
export class RatingSection extends LearnElement {
  static override styles = [
    cardStyles,
    plotStyles,
    css`
      polygon {
        fill: var(--accent-text);
        stroke: none;
        opacity: 0.15;
      }
      .plot {
        grid-template-rows: 220px auto;
      }
    `,
  ];

  protected override firstUpdated(): void {
    void myRating.refresh();
  }

  override render() {
    if (!myRating.latest) return nothing;
    const { deviation, history } = myRating.latest;
    const { rating } = preferences;
    const figures = totals([
      [rating ?? '?', history.length > 0 ? 'your rating' : 'a first guess'],
      [`± ${2 * deviation}`, 'its uncertainty'],
      [history.length, history.length === 1 ? 'rated game' : 'rated games'],
    ]);
    return html`
      ${figures}
      ${history.length > 0 ? [card('Game by game', historyPlot(history)), card('Latest games', renderGames(history))] : nothing}
      <section class="panel stack whole" aria-label="About the rating">
        <p class="muted">
          A game against a rated opponent counts, unless you take a move back, show the evaluation or start from a set position.
          The scale imitates Lichess's rapid ratings. It was never measured against people.
        </p>
        <div><button class="primary" @click=${() => emit(this, 'new-game-asked', MY_LEVEL)}>Play an opponent rated ${opponentFor(rating)}</button></div>
      </section>
    `;
  }
}
