// Rasterises the pieces and the coordinates for engine/picture: `art.ts OUTPUT.cpp`.

import { readFile } from 'node:fs/promises';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { fromRoot } from '../lib/paths.ts';
import { cutPieces } from '../site/pieces.ts';
import { stringView, writeSource } from './cpp-source.ts';

// As large as in the largest picture.
const PIECE_PIXELS = 230;
const LABEL_PIXELS = 104;

await initWasm(readFile(fromRoot('node_modules/@resvg/resvg-wasm/index_bg.wasm')));
const font = await readFile(fromRoot('node_modules/dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'));

function rasterise(svg: string, pixels: number): Uint8Array {
  return new Resvg(svg, { fitTo: { mode: 'width', value: pixels }, font: { fontBuffers: [font] } })
    .render()
    .asPng();
}

function labelSvg(label: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><text x="16" y="23" fill="#edebe7"
    font-family="DejaVu Sans" font-weight="bold" font-size="20" text-anchor="middle">${label}</text></svg>`;
}

function lookup(name: string, entries: [string, string | Uint8Array][]): string {
  const cases = entries.map(([key, content]) => `case '${key}': return ${stringView(content)};`);
  return `std::string_view rookery::art::${name}(char key) {\nswitch (key) {\n${cases.join('\n')}\ndefault: return {};\n}\n}\n`;
}

const pieces = [...(await cutPieces())];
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
      [...'abcdefgh12345678'].map((label) => [label, rasterise(labelSvg(label), LABEL_PIXELS)]),
    ),
  ].join('\n'),
);
