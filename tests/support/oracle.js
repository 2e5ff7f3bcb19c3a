// What chessops, an independent implementation, says about positions and games.

import { Chess } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { makeSan, makeSanAndPlay, parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';

export const positionOf = (fen) => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
export const fenOf = (position) => makeFen(position.toSetup());
export const uciOf = (fen, san) => makeUci(parseSan(positionOf(fen), san));

export function legalMoves(position) {
  return [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) =>
      position.board.getRole(from) === 'pawn' && (to < 8 || to >= 56)
        ? ['queen', 'rook', 'bishop', 'knight'].map((promotion) => ({ from, to, promotion }))
        : [{ from, to }],
    ),
  );
}

export const legalSans = (position) => legalMoves(position).map((move) => makeSan(position, move));

/** Each game's main line and last position; null where chessops cannot replay it. */
export function replayPgn(text) {
  return parsePgn(text).map((game) => {
    const start = startingPosition(game.headers);
    if (start.isErr || start.value.rules !== 'chess') return null;
    const san = [];
    for (const node of game.moves.mainline()) {
      const move = parseSan(start.value, node.san);
      if (!move) return null;
      san.push(makeSanAndPlay(start.value, move));
    }
    return { san, finalFen: fenOf(start.value) };
  });
}
