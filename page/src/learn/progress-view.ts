import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LearnerProgress } from '#core/types.ts';
import { WHOLE } from '../shared/usage.ts';
import { table } from '../ui/table.ts';
import { card, cardStyles, totals } from './cards.ts';
import { LearnElement } from './learn-element.ts';
import { barPlot, plotStyles, ratingPlot } from './plots.ts';
import { practice } from './practice.ts';
import { progressStore } from './progress.ts';
import { section } from './section.ts';
import { counted, daysAfter, dueDay } from './wording.ts';

const DAYS_PLOTTED = 30;
const REVIEWS_SHOWN = 10;

function start(...requests: Parameters<typeof practice.start>): Promise<void> {
  section.show('practice');
  return practice.start(...requests);
}

function renderTotals({ puzzleRating, days, due }: LearnerProgress) {
  const sum = (field: 'attempts' | 'independent') =>
    days.reduce((total, day) => total + day[field], 0);
  const attempts = sum('attempts');
  return totals([
    [Math.round(puzzleRating.rating), `Puzzle rating, ± ${Math.round(puzzleRating.deviation)}`],
    [WHOLE.format(attempts), 'Exercises tried'],
    [
      attempts > 0 ? `${Math.round((100 * sum('independent')) / attempts)}%` : '–',
      'Solved unaided',
    ],
    [due.total, 'Due today'],
  ]);
}

function renderAttempts({ days, today }: LearnerProgress) {
  const bars = Array.from({ length: DAYS_PLOTTED }, (_, index) => {
    const date = daysAfter(today, index + 1 - DAYS_PLOTTED);
    const { attempts = 0, independent = 0 } = days.find((day) => day.date === date) ?? {};
    const words = `${attempts} tried, ${independent} unaided`;
    return { date, total: attempts, strong: independent, words };
  });
  return html`${barPlot('Exercises a day', bars)}
    <p class="key row muted"><span class="strong"></span>Unaided <span class="weak"></span>With a hint or a wrong move</p>`;
}

function renderUpcoming({ upcoming, today, due }: LearnerProgress) {
  const bars = [{ date: today, count: due.total }, ...upcoming].map(({ date, count }) => ({
    date,
    total: count,
    strong: count,
    words: counted(count, 'review'),
  }));
  return barPlot('Reviews to come', bars);
}

/** A learner's history, and what lies ahead. */
@customElement('rk-progress-view')
export class ProgressView extends LearnElement {
  static override styles = [
    cardStyles,
    plotStyles,
    css`
      .key span {
        flex: none;
        width: 10px;
        height: 10px;
      }
      .share {
        display: inline-flex;
        width: 56px;
        height: 8px;
        margin-left: 6px;
      }
    `,
  ];

  override render() {
    const { progress } = progressStore;
    if (!progress) return nothing;
    const isRated = progress.puzzleRating.puzzles > 0 && progress.days.length > 0;
    return html`
      ${renderTotals(progress)}
      ${card('Puzzle rating', isRated ? ratingPlot(progress.days) : html`<p class="muted">It starts with the first puzzle that you answer before taking a hint.</p>`)}
      ${card('Exercises a day', renderAttempts(progress))}
      ${card('Reviews to come', html`${renderUpcoming(progress)} ${this.#renderReviews(progress)}`)}
      ${card('Ideas, the weakest first', this.#renderConcepts(progress))}
    `;
  }

  #renderReviews({ reviews, today }: LearnerProgress) {
    if (reviews.length === 0) return nothing;
    return table(
      ['Next up', 'Due', 'Tries', 'Practice'],
      reviews.slice(0, REVIEWS_SHOWN).map(
        ({ id, title, due, reviews: tries }) => html`<tr>
          <th scope="row">${title}</th><td>${dueDay(due, today)}</td><td>${tries}</td>
          <td><button aria-label="Try now: ${title}" @click=${() => start({ id }, { due: true })}>Try now</button></td>
        </tr>`,
      ),
    );
  }

  #renderConcepts({ concepts, themes }: LearnerProgress) {
    if (concepts.length === 0)
      return html`<p class="muted">Forks, pins, mates and the rest appear here as you meet them.</p>`;
    const row = ({
      concept,
      name,
      attempts,
      independent,
    }: LearnerProgress['concepts'][number]) => html`<tr>
      <th scope="row">${name}</th>
      <td>${independent} of ${attempts}<span class="share weak"><span class="strong" .style=${`width: ${(100 * independent) / attempts}%`}></span></span></td>
      <td>${
        themes.some(({ theme }) => theme === concept)
          ? html`<button aria-label="Puzzles: ${name}" @click=${() => start({ kind: 'puzzle', theme: concept })}>Puzzles</button>`
          : nothing
      }</td>
    </tr>`;
    return table(['Idea', 'Unaided', 'Practice'], concepts.map(row));
  }
}
