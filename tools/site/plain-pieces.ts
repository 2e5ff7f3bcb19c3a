// Rookery's own piece set: flat shapes on a square of 40, which stay clear on a small board.

const BASE = 'M11.5 31h17a2 2 0 0 1 2 2v2.5h-21V33a2 2 0 0 1 2-2z';

/** Each piece's filled shapes, the hindmost first, and then the lines that are drawn on them. */
const DRAWINGS: Record<string, { shapes: string[]; lines?: string }> = {
  p: {
    shapes: [
      'M17.2 20h5.6c0 5 1.7 8.5 4.2 11H13c2.5-2.5 4.2-6 4.2-11z',
      'M20 9.5a4.8 4.8 0 1 0 .01 0z',
      'M15.5 18.5h9a1.4 1.4 0 0 1 0 2.8h-9a1.4 1.4 0 0 1 0-2.8z',
      'M13 31h14a2 2 0 0 1 2 2v2.5H11V33a2 2 0 0 1 2-2z',
    ],
  },
  r: {
    shapes: ['M14.5 16h11L27 31H13z', 'M11 7h4v3.5h3V7h4v3.5h3V7h4v7l-3 3H14l-3-3z', BASE],
  },
  n: {
    shapes: [
      'M12.5 31c0-5 4.5-7 6.5-11.5l-4.5 1.5-3 2.5-4-3.5L15 9.5l.5-4.5 4 3c8 .5 11 9 9.5 23z',
      BASE,
    ],
    lines: 'M16.3 13.2l-.8 1',
  },
  b: {
    shapes: [
      'M16.5 25h7l3 6h-13z',
      'M20 8c4.5 3.5 7.5 7.5 7.5 11.5 0 3-1.5 5-3.5 6.5h-8c-2-1.5-3.5-3.5-3.5-6.5C12.5 15.5 15.5 11.5 20 8z',
      'M20 4.2a2.2 2.2 0 1 0 .01 0z',
      BASE,
    ],
    lines: 'M23 14.5l-3.5 5',
  },
  q: {
    shapes: [
      'M12.5 31L6.5 13l7.3 7 .7-11.5 5.5 10 5.5-10 .7 11.5 7.3-7-6 18z',
      ...['6.5 10', '14.5 5.5', '25.5 5.5', '33.5 10'].map((top) => `M${top}a2 2 0 1 0 .01 0z`),
      BASE,
    ],
    lines: 'M14.5 27h11',
  },
  k: {
    shapes: [
      'M18.5 3.5h3v3h3v3h-3V17h-3V9.5h-3v-3h3z',
      'M13 31c-1-4-6-6.5-6-11.5 0-6 9-8 13-2.5 4-5.5 13-3.5 13 2.5 0 5-5 7.5-6 11.5z',
      BASE,
    ],
    lines: 'M20 19.5V27M14.5 27h11',
  },
};

const INKS = {
  white: { fill: '#fbfaf7', outline: '#26231f', lines: '#26231f' },
  black: { fill: '#3b3833', outline: '#141210', lines: '#e6e2da' },
};

/** An SVG file for each piece, by its FEN letter. */
export function plainPieces(): Map<string, string> {
  const pieces = new Map<string, string>();
  for (const [role, { shapes, lines = '' }] of Object.entries(DRAWINGS)) {
    for (const [side, ink] of Object.entries(INKS)) {
      const paths = shapes.map((shape) => `<path d="${shape}"/>`).join('');
      pieces.set(
        side === 'white' ? role.toUpperCase() : role,
        `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" viewBox="0 0 40 40" fill="${ink.fill}" stroke="${ink.outline}" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">${paths}<path d="${lines}" fill="none" stroke="${ink.lines}"/></svg>`,
      );
    }
  }
  return pieces;
}
