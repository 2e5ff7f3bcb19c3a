import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { ExampleMove, HabitCost, InsightReport, Phase } from '#core/types.ts';
import { PHASES } from '../analysis/review-panel.ts';
import { card, cardStyles, totals } from '../learn/cards.ts';
import { LearnElement } from '../learn/learn-element.ts';
import { mistakes } from '../learn/mistakes.ts';
import { plotStyles } from '../learn/plots.ts';
import { practice } from '../learn/practice.ts';
import { section } from '../learn/section.ts';
import { counted } from '../learn/wording.ts';
import { SIDE_NAMES } from '../shared/sides.ts';
import { WHOLE } from '../shared/usage.ts';
import { LibraryQuery } from '../state/library-query.ts';
import { router } from '../state/router.ts';
import { fieldValue } from '../ui/events.ts';
import { options } from '../ui/options.ts';
import { scoreOf } from '../ui/results-bar.ts';
import { percent } from '../ui/verdicts.ts';
import { accuracyBar, accuracyPlot, barChart, chartStyles } from './charts.ts';
import { library } from './library.ts';
import { CLOCK_SHARES } from './wording.ts';

const HABITS_SHOWN = 3;
const HABITS_CHARTED = 8;
const LESSONS_AT_ONCE = 10;
const PERIODS = [20, 50, 200, 1000].map((count): [string, string] => [
  `${count}`,
  `My latest ${WHOLE.format(count)} games`,
]);

function train({ habit }: HabitCost): void {
  router.visit({ name: 'learn' });
  void mistakes.learnFrom({ habit, latest: library.reviews.latest, limit: LESSONS_AT_ONCE });
}

function solvePuzzles({ theme }: HabitCost): void {
  router.visit({ name: 'learn' });
  section.show('practice');
  void practice.start({ kind: 'puzzle', theme });
}

function renderExamples(examples: ExampleMove[]) {
  return html`<ul class="choices">
    ${examples.map(
      ({
        gameId,
        ply,
        move,
        opponent,
        why,
      }) => html`<li><button class="plain" @click=${() => library.openGame(gameId, ply)}>
        <strong>${move}</strong> ${opponent && `against ${opponent}`}<span class="muted">${why ? `${why}.` : 'You were still winning here.'}</span>
      </button></li>`,
    )}
  </ul>`;
}

function renderHabit(habit: HabitCost, rank: number) {
  const { name, advice, times, games, pointsLost, examples } = habit;
  return html`<section class="habit panel stack" aria-label=${name}>
    <div>
      <h2>${rank + 1}. ${name}</h2>
      <p class="muted"><strong class="cost">${pointsLost.toFixed(1)} points</strong> lost, by ${counted(times, 'move')} in ${counted(games, 'game')}</p>
    </div>
    <p>${advice}</p>
    ${renderExamples(examples)}
    <div class="row">
      <button class="primary grow" aria-label="Train on my positions: ${name}" @click=${() => train(habit)}>Train on my positions</button>
      ${habit.theme && html`<button aria-label="Puzzles: ${name}" @click=${() => solvePuzzles(habit)}>Puzzles</button>`}
    </div>
  </section>`;
}

function renderCosts({ habits }: InsightReport) {
  const most = Math.max(...habits.map(({ pointsLost }) => pointsLost));
  const bars = habits.slice(0, HABITS_CHARTED).map(({ name, pointsLost }) => ({
    name,
    length: pointsLost / most,
    value: pointsLost.toFixed(1),
  }));
  return html`${barChart(bars)}<p class="muted">A point is a win. A mistake or a blunder costs the share of one that it gives away.</p>`;
}

function renderClocks({ byClock }: InsightReport) {
  if (byClock.length === 0) return html`<p class="muted">These games have no clock times.</p>`;
  return barChart(
    byClock.map(({ timeLeft, accuracy, moves, errors }) =>
      accuracyBar(
        CLOCK_SHARES[timeLeft],
        accuracy,
        `${counted(errors, 'error')} in ${counted(moves, 'move')}`,
      ),
    ),
  );
}

function renderOpenings({ byOpening }: InsightReport) {
  return barChart(
    byOpening.map((row) =>
      accuracyBar(
        row.opening,
        row.accuracy,
        `As ${SIDE_NAMES[row.color]} you scored ${scoreOf(row)} in ${counted(row.games, 'game')}`,
      ),
    ),
  );
}

function renderNotWon({ winningPositions: { games, notWon, examples } }: InsightReport) {
  if (games === 0) return html`<p class="muted">You had no winning position in these games.</p>`;
  return html`<p>You stood to win ${counted(games, 'game')}, and won ${notWon === 0 ? 'them all' : games - notWon}.</p>${renderExamples(examples)}`;
}

/** What the reviews of the person's latest games add up to. */
@customElement('rk-insights-section')
export class InsightsSection extends LearnElement {
  static override styles = [
    cardStyles,
    plotStyles,
    chartStyles,
    css`
      :host {
        max-width: 1100px;
      }
      .habits {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
        gap: 12px;
      }
      section.habit {
        grid-template-rows: auto auto 1fr auto;
        align-content: stretch;
      }
      .cost {
        color: var(--danger);
      }
      .choices button,
      .choices span {
        display: block;
      }
      .period select {
        background: var(--panel);
      }
    `,
  ];

  readonly #insights = new LibraryQuery('library.insights');

  override render() {
    const { latest } = library.reviews;
    const report = this.#insights.read({ limit: latest });
    const choose = (event: Event) => library.setReviews({ latest: Number(fieldValue(event)) });
    return html`
      <div class="period whole row wrap">
        <select aria-label="Games to count" @change=${choose}>${options(PERIODS, `${latest}`)}</select>
        <p class="error" role="alert">${this.#insights.problem}</p>
        ${report?.unreviewed ? html`<p class="muted">${WHOLE.format(report.games)} reviewed so far. The rest are added as they come.</p>` : nothing}
      </div>
      ${report?.games ? this.#renderReport(report) : nothing}
    `;
  }

  #renderReport(report: InsightReport) {
    const { games, accuracy, habits, byPhase, overTime = [], winningPositions: winning } = report;
    const phases = (Object.keys(PHASES) as Phase[]).map((phase) =>
      accuracyBar(PHASES[phase], byPhase[phase]),
    );
    return html`
      ${totals([
        [WHOLE.format(games), 'Games reviewed'],
        [scoreOf(report), `Score: +${report.wins} =${report.draws} −${report.losses}`],
        [percent(accuracy), 'Accuracy'],
        [`${winning.games - winning.notWon} of ${winning.games}`, 'Winning positions won'],
      ])}
      <div class="habits whole">
        ${habits.length === 0 ? card('No costly habit', html`<p class="muted">These games have no mistake or blunder that mattered.</p>`) : nothing}
        ${habits.slice(0, HABITS_SHOWN).map(renderHabit)}
      </div>
      ${overTime.length > 0 ? card('Accuracy over time', html`${accuracyPlot(overTime)}<h3>By phase</h3>${barChart(phases)}`) : nothing}
      ${habits.length > 0 ? card('Where the points go', renderCosts(report)) : nothing}
      ${card('Accuracy by clock left', renderClocks(report))}
      ${card('Winning positions not won', renderNotWon(report))}
      ${report.byOpening.length > 0 ? html`<div class="whole">${card('Accuracy by opening', renderOpenings(report))}</div>` : nothing}
    `;
  }
}
