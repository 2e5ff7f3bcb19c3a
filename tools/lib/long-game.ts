import { Chess, makeUci, type NormalMove } from 'chessops';

/** Fewer than the 150 plies after which a game is drawn. */
const QUIET_PLIES = 120;

function* movesIn(position: Chess): Generator<NormalMove> {
  for (const [from, targets] of position.allDests()) for (const to of targets) yield { from, to };
}

/** A legal game, in UCI, in which pieces wander and now and then a pawn moves or one is taken. */
export function longGame(plies: number): string[] {
  const position = Chess.default();
  const moves: string[] = [];
  for (let seed = 1; moves.length < plies; ) {
    const { board, halfmoves } = position;
    const choices = [...movesIn(position)].filter((move) => {
      const after = position.clone();
      after.play(move);
      const promotes = board.pawn.has(move.from) && (move.to < 8 || move.to > 55);
      return !promotes && !after.isEnd() && !after.isCheck();
    });
    const wanted = choices.filter(
      ({ from, to }) =>
        (board.pawn.has(from) || board.occupied.has(to)) === halfmoves > QUIET_PLIES,
    );
    const pool = wanted.length > 0 ? wanted : choices;
    seed = (seed * 48271) % 2147483647;
    const move = pool[seed % pool.length];
    if (!move) throw new Error(`The game has ended after ${moves.length} plies.`);
    position.play(move);
    moves.push(makeUci(move));
  }
  return moves;
}
