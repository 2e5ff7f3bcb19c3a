// Rasterises the pieces, the discs and the coordinates for engine/picture: `art.ts OUTPUT.cpp`.

import { rasterise, readFont } from '../lib/rasterise.ts';
import { cutPieces } from '../site/pieces.ts';
import { stringView, writeSource } from './cpp-source.ts';

// As large as in the largest picture.
const PIECE_PIXELS = 230;
const LABEL_PIXELS = 104;

const font = await readFont('DejaVuSans-Bold');

function labelSvg(label: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><text x="16" y="23" fill="#edebe7"
    font-family="DejaVu Sans" font-weight="bold" font-size="20" text-anchor="middle">${label}</text></svg>`;
}

function discSvg(fill: string, rim: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><circle cx="20" cy="20" r="16" fill="${fill}" stroke="${rim}" stroke-width="2"/></svg>`;
}

function lookup(name: string, entries: [string, string | Uint8Array][]): string {
  const cases = entries.map(([key, content]) => `case '${key}': return ${stringView(content)};`);
  return `std::string_view rookery::art::${name}(char key) {\nswitch (key) {\n${cases.join('\n')}\ndefault: return {};\n}\n}\n`;
}

const pieces: [string, string][] = [
  ...(await cutPieces()),
  ['x', discSvg('#d8342c', '#8f1a14')],
  ['o', discSvg('#f6c915', '#a88400')],
  ['.', discSvg('#edebe7', '#183c80')],
];
await writeSource(
  [
    '#include "picture/art.hpp"\n',
    lookup(
      'piece_svg',
      pieces.map(([letter, svg]) => [letter, svg.replace(/^<svg[^>]*>|<\/svg>$/g, '')]),
    ),
    lookup(
      'piece_png',
      pieces.map(([letter, svg]) => [letter, rasterise(svg, PIECE_PIXELS)]),
    ),
    lookup(
      'label_png',
      [...'abcdefgh12345678'].map((label) => [
        label,
        rasterise(labelSvg(label), LABEL_PIXELS, font),
      ]),
    ),
  ].join('\n'),
);
