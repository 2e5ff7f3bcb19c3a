import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { PlanView, StatisticsView } from '#core/types.ts';
import { explorer } from './explorer.ts';
import { LearnElement } from './learn-element.ts';
import { counted } from './wording.ts';

const PLAN_PARTS = {
  plans: 'Plans',
  pawnBreaks: 'Pawn breaks',
  piecePlacements: 'Where the pieces go',
  commonMistakes: 'Common mistakes',
} as const;
const RESULTS = { white: 'White wins', draws: 'Draws', black: 'Black wins' } as const;
/** Below this there is no room for the number. */
const SMALLEST_LABELLED_PERCENT = 12;

const credit = (...parts: string[]) => parts.filter(Boolean).join(' · ');

function renderStatistics(statistics: StatisticsView) {
  const { white, draws, black, population, source, date } = statistics;
  const games = white + draws + black;
  const shares = (Object.keys(RESULTS) as (keyof typeof RESULTS)[]).map((result) => ({
    result,
    percent: Math.round((100 * statistics[result]) / Math.max(games, 1)),
  }));
  const summary = shares.map(({ result, percent }) => `${RESULTS[result]} ${percent}%`).join(', ');
  return html`
    <div class="results" role="img" aria-label=${summary} title=${summary}>
      ${shares.map(({ result, percent }) => html`<span class=${result} .style=${`flex: ${statistics[result]}`}>${percent >= SMALLEST_LABELLED_PERCENT ? `${percent}%` : ''}</span>`)}
    </div>
    <p class="muted">${credit(counted(games, 'game'), population, source, date)}</p>
  `;
}

function renderPlan(plan: PlanView) {
  const parts = (Object.keys(PLAN_PARTS) as (keyof typeof PLAN_PARTS)[]).filter(
    (part) => plan[part].length > 0,
  );
  return html`
    <article class="panel stack tight" tabindex="0" aria-label="Advice: ${plan.name}">
      <div class="row"><h2 class="grow">${plan.name}</h2><span class="badge">Advice</span></div>
      ${parts.map(
        (part) => html`<h3 class="caption">${PLAN_PARTS[part]}</h3>
          <ul>${plan[part].map((words) => html`<li>${words}</li>`)}</ul>`,
      )}
      <p class="muted">${plan.note}<br />${credit(plan.source, plan.version && `version ${plan.version}`, plan.date)}</p>
    </article>
  `;
}

/** How games from the explorer's position have ended, and what is advised there. */
@customElement('rk-opening-facts')
export class OpeningFacts extends LearnElement {
  static override styles = css`
    ul {
      padding-left: 1.1em;
      font-size: 0.875rem;
      list-style: disc;
    }
    .badge {
      padding: 1px 8px;
      border: 1px solid currentColor;
      border-radius: 10px;
      color: var(--mistake);
      font-size: 0.75rem;
    }
    .results {
      display: flex;
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: 4px;
      font-size: 0.8rem;
      line-height: 22px;
      text-align: center;
      forced-color-adjust: none;
    }
    .white {
      background: #f2f0ec;
      color: #292724;
    }
    .draws {
      background: #b9b4ab;
      color: #161512;
    }
    .black {
      background: #403d39;
      color: #fff;
    }
  `;

  override render() {
    const { plans = [], statistics = [] } = explorer.report ?? {};
    return html`
      <div class="stack">
        ${
          statistics.length > 0
            ? html`<section class="panel stack tight" aria-label="Statistics"><h2>Results</h2>${statistics.map(renderStatistics)}</section>`
            : nothing
        }
        ${plans.map(renderPlan)}
        ${plans.length === 0 ? html`<section class="panel muted">Plans appear here for the common openings, and for those that you import.</section>` : nothing}
      </div>
    `;
  }
}
