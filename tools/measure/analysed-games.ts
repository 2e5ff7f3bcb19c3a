// People's games with Lichess's evaluation of every move.

import { readFileSync } from 'node:fs';
import { type Evaluation, isPawns, parseComment, parsePgn } from 'chessops/pgn';
import { DATA } from '../lib/paths.ts';

export interface AnalysedGame {
  sans: string[];
  /** Whether each move is a mistake or a blunder. Unset where an evaluation is missing. */
  errors: (boolean | undefined)[];
}

const START: Evaluation = { pawns: 0.15 };
const MISTAKE = 0.2;
/** A mate that is lost or allowed beyond this margin, in pawns, is only an inaccuracy. */
const DECIDED = 9.99;

/** Lichess's winning chances, from -1 to 1. */
export const chances = (pawns: number) => 2 / (1 + Math.exp(-0.368208 * pawns)) - 1;

/** By Lichess's rules of today, since its marks in the older games follow other thresholds. */
function isError(before: Evaluation, after: Evaluation, sign: number): boolean {
  const forMover = (score: Evaluation) =>
    sign * (isPawns(score) ? score.pawns : score.mate * Infinity);
  const [best, played] = [forMover(before), forMover(after)];
  if (played >= best) return false;
  if (played === -Infinity) return best >= -DECIDED;
  return best === Infinity ? played <= DECIDED : chances(best) - chances(played) >= MISTAKE;
}

function analysedGames(): AnalysedGame[] {
  return parsePgn(readFileSync(`${DATA}/human/analysed.pgn`, 'utf8')).map((game) => {
    const moves = [...game.moves.mainline()];
    const scores = moves.map(({ comments = [] }) => parseComment(comments.join(' ')).evaluation);
    const errors = scores.map((after, ply) => {
      const before = ply === 0 ? START : scores[ply - 1];
      return before && after && isError(before, after, ply % 2 === 0 ? 1 : -1);
    });
    return { sans: moves.map(({ san }) => san), errors };
  });
}

/** The reviewer was tuned on every fourth game, counting from the first. */
export function heldOutGames(every: number): AnalysedGame[] {
  return analysedGames()
    .filter((_, index) => index % 4 !== 0)
    .filter((_, index) => index % every === 0);
}
