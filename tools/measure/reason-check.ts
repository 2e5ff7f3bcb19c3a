// Has Stockfish play on from the end of a reason's line.

import { Chess, type Color, makeUci, opposite, parseUci } from 'chessops';
import { parseFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';
import type { ReasonView } from '#core/types.ts';
import type { UciProcess } from '../lib/uci-process.ts';

const PAWNS = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };
const NODES = 150_000;
const PLIES_ON = 6;
const LEVEL_CENTIPAWNS = 50;

function lead({ board }: Chess, side: Color): number {
  let sum = 0;
  for (const [, { color, role }] of board) sum += color === side ? PAWNS[role] : -PAWNS[role];
  return sum;
}

async function search(stockfish: UciProcess, fen: string, moves: string[]) {
  stockfish.send(`position fen ${fen} moves ${moves.join(' ')}`);
  const output = await stockfish.ask(`go nodes ${NODES}`, /^bestmove/);
  const last = output.findLast((line) => / pv /.test(line) && !/bound/.test(line)) ?? '';
  const [, centipawns] = / score cp (-?\d+)/.exec(last) ?? [];
  return { centipawns: Number(centipawns), line: last.split(' pv ')[1]?.split(' ') ?? [] };
}

/** Follows a line for three moves, and then until its captures and checks have ended. */
function playOn(position: Chess, line: string[]): void {
  for (const [ply, uci] of line.entries()) {
    const move = parseUci(uci);
    const forces = move && position.board[opposite(position.turn)].has(move.to);
    if (!move || (ply >= PLIES_ON && !forces && uci.length === 4 && !position.isCheck())) return;
    position.play(move);
  }
}

/**
 * A mate has to stand on the board, and a draw has to be one or be scored as level. Material has to
 * be just what the reason says, and at least half of it has to last or to end in mate.
 */
export async function isBorneOut(
  stockfish: UciProcess,
  fen: string,
  { kind, line, pawns = 0 }: ReasonView,
) {
  const position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
  const winner = kind.startsWith('misses') ? position.turn : opposite(position.turn);
  const start = lead(position, winner);
  const moves: string[] = [];
  for (const san of line) {
    const move = parseSan(position, san);
    if (!move) return false;
    // Stockfish wants the king's two steps, and chessops gives the rook's square.
    const uci = makeUci(move);
    moves.push(san.startsWith('O-O') ? uci.replace('h', 'g').replace('a', 'c') : uci);
    position.play(move);
  }
  const hasMated = () => position.outcome()?.winner === winner;
  if (kind.endsWith('Mate')) return hasMated();
  if (position.isEnd()) return kind === 'allowsDraw' && !position.isCheckmate();
  const sequel = await search(stockfish, fen, moves);
  if (kind === 'allowsDraw') return Math.abs(sequel.centipawns) <= LEVEL_CENTIPAWNS;
  if (lead(position, winner) - start !== pawns) return false;
  playOn(position, sequel.line);
  return hasMated() || 2 * (lead(position, winner) - start) >= pawns;
}
