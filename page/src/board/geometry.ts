import type { Color } from '#core/types.ts';

/** Where squares lie on the screen. Units are squares, from the top left corner. */

export interface Point {
  x: number;
  y: number;
}

const FILES = 'abcdefgh';
export const LINES = [0, 1, 2, 3, 4, 5, 6, 7] as const;

/** As pictures have them. On the page, theme.css colours the squares. */
export const SQUARE_COLORS = {
  light: '#f0d9b5',
  dark: '#b58863',
  lastMove: 'rgb(155 199 0 / 0.41)',
};

export function cornerOf(square: string, bottom: Color): Point {
  const file = FILES.indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  return bottom === 'white' ? { x: file, y: 7 - rank } : { x: 7 - file, y: rank };
}

/** Empty beyond the board's edge. */
export function squareAt({ x, y }: Point, bottom: Color): string {
  if (x < 0 || x >= 8 || y < 0 || y >= 8) return '';
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return bottom === 'white' ? `${FILES[column]}${8 - row}` : `${FILES[7 - column]}${row + 1}`;
}

export function isDark({ x, y }: Point): boolean {
  return (x + y) % 2 === 1;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
