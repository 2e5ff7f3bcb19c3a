// Chooses the arena's puzzle suite from the starter puzzles, and writes it to standard output.
// Each puzzle gets the chance that random play, and each of some rated opponents, finds its first move.

import { readFileSync } from 'node:fs';
import { isFailure, type LikelyMoves } from '#core/types.ts';
import { importBuiltCore } from '../../lib/built-core.ts';
import { fromRoot } from '../../lib/paths.ts';

/** As `kSuiteRatings`. */
const RATINGS = [0, 600, 1000, 1400, 1800, 2100, 2400];
const SUITE_SIZE = 600;
/** After ten plies without progress, a rated opponent that is winning lets the engine move. */
const LONGEST_QUIET = 8;

interface Puzzle {
  cells: string[];
  /** In a thousand, by rating. */
  chances: number[];
}

const toolbox = await (await importBuiltCore()).openToolbox({ searchWidth: 1 });

async function chanceOf(fen: string, move: string, solution: string, rating: number) {
  const input = { fen, moves: move, rating: rating || 600, limit: 300 };
  const answer = await toolbox.call<LikelyMoves>('predict_move', input);
  if (isFailure(answer)) throw new Error(answer.message);
  const right = answer.moves.filter(({ uci, san }) => uci === solution || san.endsWith('#'));
  const chance = rating
    ? right.reduce((sum, { probability }) => sum + probability, 0)
    : right.length / answer.moves.length;
  return Math.min(Math.max(Math.round(1000 * chance), 1), 999);
}

/** How well an answer tells a rating from the next: the Hellinger distance of their chances. */
function telling({ chances }: Puzzle, step: number): number {
  const angle = (place: number) => Math.asin(Math.sqrt((chances[place] ?? 0) / 1000));
  return angle(step + 1) - angle(step);
}

const candidates: Puzzle[] = [];
const table = readFileSync(fromRoot('engine/study/starter/puzzles.csv'), 'utf8');
for (const row of table.trim().split('\n').slice(1)) {
  const [, fen = '', line = ''] = row.split(',');
  const [move = '', solution = ''] = line.split(' ');
  if (Number(fen.split(' ')[4]) > LONGEST_QUIET) continue;
  const chances: number[] = [];
  for (const rating of RATINGS) chances.push(await chanceOf(fen, move, solution, rating));
  const rises = chances.every((chance, place) => chance >= (chances[place - 1] ?? 0));
  if (rises) candidates.push({ cells: [fen, move, solution], chances });
}
toolbox.close();

// The steps of the scale take turns, so that each gets the puzzles that tell most about it.
console.log(['FEN', 'Move', 'Solution', ...RATINGS].join(','));
for (let chosen = 0; chosen < SUITE_SIZE; chosen++) {
  const step = chosen % (RATINGS.length - 1);
  const best = candidates.sort((a, b) => telling(a, step) - telling(b, step)).pop();
  if (best) console.log([...best.cells, ...best.chances].join(','));
}
