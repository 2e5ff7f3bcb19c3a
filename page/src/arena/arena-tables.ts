import { css, html, nothing } from 'lit';
import type { Scoreline, StandingView } from '#core/types.ts';
import { intervalOf } from '../shared/arena-wording.ts';
import { MONEY, WHOLE } from '../shared/usage.ts';

export const tableStyles = css`
  .scroller {
    overflow-x: auto;
  }
  table {
    white-space: nowrap;
  }
  th,
  td {
    padding: 6px 8px;
    text-align: right;
  }
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
  thead th {
    color: var(--muted);
    font-weight: normal;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .cross td,
  .cross thead th:not(:first-child) {
    text-align: center;
  }
  .ahead {
    background: var(--accent-wash);
  }
  .behind {
    background: var(--danger-wash);
  }
`;

const COLUMNS: [string, (standing: StandingView) => string | number][] = [
  ['Elo', ({ elo }) => elo ?? ''],
  ['95% interval', intervalOf],
  ['Won', ({ wins }) => wins],
  ['Drawn', ({ draws }) => draws],
  ['Lost', ({ losses }) => losses],
  ['Forfeited', ({ forfeits }) => forfeits],
  ['Won by forfeit', ({ winsByForfeit }) => winsByForfeit],
  ['Illegal tries', ({ usage }) => usage.illegalTries],
  ['Tokens a game', ({ tokensPerGame }) => WHOLE.format(tokensPerGame)],
  ['Cost', ({ usage }) => (usage.cost === null ? '' : MONEY.format(usage.cost))],
];

function table(name: string, look: string, headings: unknown[], rows: [string, unknown][]) {
  return html`
    <div class="scroller" role="group" aria-label=${name} tabindex="0">
      <table class=${look}>
        <thead><tr><th scope="col">Player</th>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${rows.map(([player, cells]) => html`<tr><th scope="row">${player}</th>${cells}</tr>`)}</tbody>
      </table>
    </div>
  `;
}

export function standingsTable(standings: StandingView[]) {
  const cells = (standing: StandingView) =>
    COLUMNS.map(([, figureOf]) => html`<td>${figureOf(standing)}</td>`);
  return table(
    'Standings',
    '',
    COLUMNS.map(([heading]) => heading),
    standings.map((standing) => [standing.name, cells(standing)]),
  );
}

function scoreCell({ wins, draws, losses }: Scoreline) {
  if (wins + draws + losses === 0) return html`<td></td>`;
  const look = wins > losses ? 'ahead' : wins < losses ? 'behind' : nothing;
  return html`<td class=${look} title="+${wins} =${draws} -${losses}">${wins + draws / 2} – ${losses + draws / 2}</td>`;
}

export function crossTable(standings: StandingView[]) {
  return table(
    'Cross table',
    'cross',
    standings.map((_, place) => place + 1),
    standings.map(({ name, against }, place) => [`${place + 1}. ${name}`, against.map(scoreCell)]),
  );
}
