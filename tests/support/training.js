// A learner who knows their answers from outside the product: from their files, or from Stockfish.

import { readFileSync } from 'node:fs';
import { parsePgn, startingPosition, walk } from 'chessops/pgn';
import { makeSan, parseSan } from 'chessops/san';
import { parseUci } from 'chessops/util';
import { fenOf, positionOf } from './oracle.js';
import { DATA } from './project.js';

export const fault = (name) => readFileSync(`${DATA}/faults/${name}`, 'utf8');
export const study = (name) =>
  readFileSync(`${DATA}/pgn/studies/lichess_study_${name}.pgn`, 'utf8');

export const placeOf = (fen) => fen.split(' ', 3).join(' ');
export const sanIn = (fen, uci) => makeSan(positionOf(fen), parseUci(uci));

/** By position, the move that a PGN gives first there. */
export function mainMoves(pgn) {
  const moves = new Map();
  for (const game of parsePgn(pgn)) {
    walk(game.moves, startingPosition(game.headers).unwrap(), (position, { san }) => {
      const place = placeOf(fenOf(position));
      if (!moves.has(place)) moves.set(place, san);
      position.play(parseSan(position, san));
    });
  }
  return moves;
}

export async function bestMove(stockfish, fen) {
  stockfish.send(`position fen ${fen}`);
  return (await stockfish.ask('go nodes 80000', /^bestmove/)).at(-1).split(' ')[1];
}

/** Plays each move that the third hint shows. `call` takes a tool's name and its arguments. */
export async function solveWithHints(call, exercise) {
  const { exerciseId } = exercise;
  let now = exercise;
  while (now.state === 'open') {
    let hint;
    do hint = await call('get_hint', { exerciseId });
    while (hint.level < 3);
    now = await call('submit_answer', { exerciseId, move: hint.move });
    if (now.verdict !== 'correct') throw new Error(`The hint was refused: ${JSON.stringify(now)}`);
  }
  return now;
}
