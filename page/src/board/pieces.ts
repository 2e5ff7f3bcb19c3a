import { cornerOf, distanceBetween, LINES, squareAt } from './geometry.ts';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export interface Piece {
  /** Lasts while the piece moves, so that its picture glides instead of being replaced. */
  id: number;
  letter: string;
  square: string;
}

const ROLE_NAMES: Record<string, string> = {
  p: 'pawn',
  n: 'knight',
  b: 'bishop',
  r: 'rook',
  q: 'queen',
  k: 'king',
};

export function roleName(letter: string): string {
  return ROLE_NAMES[letter.toLowerCase()] ?? '';
}

export function pieceName(letter: string): string {
  return `${letter === letter.toLowerCase() ? 'black' : 'white'} ${roleName(letter)}`;
}

/** Piece letters by square. */
export function placementOf(fen: string): Map<string, string> {
  const [ranks = ''] = fen.split(' ');
  const cells = ranks.replaceAll('/', '').replace(/\d/g, (run) => ' '.repeat(Number(run)));
  const placement = new Map<string, string>();
  for (const [index, letter] of [...cells].entries()) {
    if (letter !== ' ') placement.set(squareAt({ x: index % 8, y: index / 8 }, 'white'), letter);
  }
  return placement;
}

/** The reverse: a FEN's first field. */
export function placementText(placement: Map<string, string>): string {
  const rank = (y: number) =>
    LINES.map((x) => placement.get(squareAt({ x, y }, 'white')) ?? ' ').join('');
  return LINES.map(rank)
    .join('/')
    .replace(/ +/g, (run) => String(run.length));
}

/** The pieces of a new position, each taking the id of the nearest like one that has left. */
export function followPieces(before: Piece[], fen: string): Piece[] {
  const arrivals = placementOf(fen);
  const pieces = before.filter(
    ({ square, letter }) => arrivals.get(square) === letter && arrivals.delete(square),
  );
  const departed = new Set(before.filter((piece) => !pieces.includes(piece)));
  let lastId = Math.max(0, ...before.map(({ id }) => id));
  for (const [square, letter] of arrivals) {
    const away = (piece: Piece) =>
      distanceBetween(cornerOf(piece.square, 'white'), cornerOf(square, 'white'));
    const [nearest] = [...departed]
      .filter((piece) => piece.letter === letter)
      .sort((a, b) => away(a) - away(b));
    if (nearest) departed.delete(nearest);
    pieces.push({ id: nearest?.id ?? ++lastId, letter, square });
  }
  return pieces.sort((a, b) => a.id - b.id);
}
