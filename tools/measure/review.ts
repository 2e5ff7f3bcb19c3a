import { execFileSync } from 'node:child_process';
import type { JobView, ReviewedMoveView } from '#core/types.ts';
import { fromRoot } from '../lib/paths.ts';
import { UciProcess } from '../lib/uci-process.ts';
import { type AnalysedGame, heldOutGames } from './analysed-games.ts';
import type { Row } from './compare.ts';
import { isBorneOut } from './reason-check.ts';

const F1_TARGET = 0.79;

const isGrave = ({ classification }: ReviewedMoveView) =>
  classification === 'mistake' || classification === 'blunder';

/** Natively and on every core, which gives the same reviews as the page. */
function review(games: AnalysedGame[]): ReviewedMoveView[] {
  const output = execFileSync(fromRoot('build/bin/rookery'), ['review', '-', '--json'], {
    input: games.map(({ sans }) => `1. ${sans.join(' ')} *`).join('\n\n'),
    env: {},
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const reviews = output.trim().split('\n');
  return reviews.flatMap((line) => (JSON.parse(line) as Required<JobView>).moves);
}

function agreement(games: AnalysedGame[], moves: ReviewedMoveView[]): Row {
  const labels = games.flatMap(({ errors }) => errors);
  const found = labels.filter(
    (label, index) => label !== undefined && isGrave(moves[index] as ReviewedMoveView),
  );
  const [agreed = 0, theirs = 0] = [found, labels].map((list) => list.filter(Boolean).length);
  const f1 = (2 * agreed) / (found.length + theirs);
  return {
    measure: `F1 of the mistakes and blunders in ${games.length} games`,
    ours: `${found.length} found, ${agreed} of them agreed`,
    peer: `${theirs} on Lichess`,
    result: f1.toFixed(3),
    target: `at least ${F1_TARGET}`,
    met: f1 >= F1_TARGET,
  };
}

function share(
  measure: string,
  part: unknown[],
  whole: unknown[],
  bound: 'least' | 'most',
  percent: number,
): Row {
  const result = (100 * part.length) / whole.length;
  return {
    measure,
    ours: `${part.length} of ${whole.length}`,
    peer: '',
    result: `${result.toFixed(1)}%`,
    target: `at ${bound} ${percent}%`,
    met: bound === 'least' ? result >= percent : result <= percent,
  };
}

export async function measureReviews(every: number): Promise<Row[]> {
  const games = heldOutGames(every);
  const moves = review(games);
  const errors = moves.filter(isGrave);
  const concrete = errors.filter(({ reason }) => /^(allows|misses|loses)/.test(reason?.kind ?? ''));
  const stockfish = new UciProcess(['stockfish']);
  const borneOut: ReviewedMoveView[] = [];
  for (const move of concrete) {
    if (move.reason && (await isBorneOut(stockfish, move.fenBefore ?? '', move.reason)))
      borneOut.push(move);
  }
  stockfish.close();
  const unexplained = errors.filter(({ reason }) => reason?.kind === 'unexplained');
  const uncertain = errors.filter((move) => move.uncertain);
  return [
    agreement(games, moves),
    share('Those with a mate, material or a draw as the reason', concrete, errors, 'least', 65),
    share('Such reasons that Stockfish bears out', borneOut, concrete, 'least', 95),
    share('Mistakes and blunders that are unexplained', unexplained, errors, 'most', 10),
    share('Mistakes and blunders that stay uncertain', uncertain, errors, 'most', 10),
  ];
}
