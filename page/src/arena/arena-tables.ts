import { css, html, nothing } from 'lit';
import type { EndedGame, Phase, Scoreline, StandingView } from '#core/types.ts';
import { endingOf, intervalOf } from '../shared/arena-wording.ts';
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
    position: sticky;
    left: 0;
    padding-left: 0;
    background: var(--panel);
    text-align: left;
  }
  th:first-child > span {
    display: block;
    width: max-content;
    max-width: 34vw;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .games :is(th, td):is(:nth-child(2), :nth-child(3)) {
    text-align: left;
    white-space: normal;
  }
  thead th {
    color: var(--muted);
    font-weight: normal;
    vertical-align: bottom;
  }
  @media (width > 700px) {
    thead th {
      white-space: normal;
    }
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .cross td,
  .cross thead th:not(:first-child) {
    text-align: center;
  }
  .ahead,
  tr:has([aria-current="true"]) td {
    background: var(--accent-wash);
  }
  .behind {
    background: var(--danger-wash);
  }
`;

type Column = [heading: string, figureOf: (standing: StandingView) => string | number];

const RATING: Column[] = [
  ['Elo', ({ elo }) => elo ?? ''],
  ['95% interval', intervalOf],
];
const FORFEITS: Column = ['Forfeited', ({ forfeits }) => forfeits];
const GAME_RESULTS: Column[] = [
  ['Won', ({ wins }) => wins],
  ['Drawn', ({ draws }) => draws],
  ['Lost', ({ losses }) => losses],
  FORFEITS,
  ['Won by forfeit', ({ winsByForfeit }) => winsByForfeit],
];
const PUZZLE_RESULTS: Column[] = [
  ['Solved', ({ wins }) => wins],
  ['Failed', ({ draws, losses }) => draws + losses],
  FORFEITS,
];
const PHASES: Record<Phase, string> = {
  opening: 'Opening',
  middlegame: 'Middlegame',
  endgame: 'Endgame',
};

const decimal = (figure: number | null) => figure?.toFixed(1) ?? '';
const withMargin = (figure: number | null, margin: number | null, scale = 1) =>
  decimal(figure && scale * figure) + (margin === null ? '' : ` ± ${decimal(scale * margin)}`);

const QUALITY: Column[] = [
  ['Accuracy', ({ accuracy, accuracyMargin }) => withMargin(accuracy, accuracyMargin)],
  [
    'Blunders in 100',
    ({ blunderRate, blunderMargin }) => withMargin(blunderRate, blunderMargin, 100),
  ],
  [
    'False claims',
    ({ claimsFalse, claimsChecked }) =>
      claimsChecked > 0 ? `${claimsFalse} of ${claimsChecked}` : '',
  ],
  ['Moves', ({ movesJudged }) => WHOLE.format(movesJudged)],
  ...Object.entries(PHASES).map(
    ([phase, heading]): Column => [
      `${heading}: accuracy, blunders`,
      ({ byPhase }) => {
        const { accuracy, blunderRate } = byPhase[phase as Phase];
        return blunderRate === null ? '' : `${decimal(accuracy)}, ${decimal(100 * blunderRate)}`;
      },
    ],
  ),
];

function table(name: string, look: string, headings: unknown[], rows: [unknown, unknown][]) {
  return html`
    <div class="scroller" role="group" aria-label=${name} tabindex="0">
      <table class=${look}>
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${rows.map(([subject, cells]) => html`<tr><th scope="row"><span>${subject}</span></th>${cells}</tr>`)}</tbody>
      </table>
    </div>
  `;
}

/** A column in which nobody has a figure is left out. */
function playersTable(name: string, standings: StandingView[], columns: Column[]) {
  const shown = columns.filter(([, figureOf]) =>
    standings.some((standing) => figureOf(standing) !== ''),
  );
  const cells = (standing: StandingView) =>
    shown.map(([, figureOf]) => html`<td>${figureOf(standing)}</td>`);
  return table(
    name,
    '',
    ['Player', ...shown.map(([heading]) => heading)],
    standings.map((standing) => [standing.name, cells(standing)]),
  );
}

export function standingsTable(standings: StandingView[], hasPuzzles: boolean) {
  return playersTable('Standings', standings, [
    ...RATING,
    ...(hasPuzzles ? PUZZLE_RESULTS : GAME_RESULTS),
    ['Illegal tries', ({ usage }) => usage.illegalTries],
    [
      hasPuzzles ? 'Tokens a puzzle' : 'Tokens a game',
      ({ tokensPerGame }) => (tokensPerGame > 0 ? WHOLE.format(tokensPerGame) : ''),
    ],
    ['Cost', ({ usage }) => (usage.cost === null ? '' : MONEY.format(usage.cost))],
  ]);
}

export function qualityTable(standings: StandingView[]) {
  return playersTable('Move quality', standings, QUALITY);
}

export function gamesTable(
  games: EndedGame[],
  linkTo: (game: EndedGame) => string,
  current?: EndedGame,
) {
  const row = (game: EndedGame): [unknown, unknown] => {
    const { round, white, black, plies, accuracy } = game;
    const accuracies = [accuracy.white, accuracy.black].filter((figure) => figure !== null);
    const cells = [
      `${white} – ${black}`,
      endingOf(game),
      Math.ceil(plies / 2),
      accuracies.map(Math.round).join(' – '),
    ];
    return [
      html`<a href=${linkTo(game)} aria-current=${game === current}>Game ${round}</a>`,
      cells.map((cell) => html`<td>${cell}</td>`),
    ];
  };
  return table(
    'Games',
    'games',
    ['Game', 'Players', 'Result', 'Moves', 'Accuracy'],
    games.map(row),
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
    ['Player', ...standings.map((_, place) => place + 1)],
    standings.map(({ name, against }, place) => [`${place + 1}. ${name}`, against.map(scoreCell)]),
  );
}
