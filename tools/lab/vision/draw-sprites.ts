// Rasterises what the picture model's trainer paints with: `draw-sprites.ts FOLDER`.
// Each file is FOLDER/KIND/STYLE/CODE.png, where CODE is the character code of its letter.

import { mkdir, writeFile } from 'node:fs/promises';
import { HELD_OUT_SETS, pieceSetNames, readPieceSet } from '../../lib/piece-sets.ts';
import { rasterise, readFont } from '../../lib/rasterise.ts';
import { cutPieces } from '../../site/pieces.ts';

const PIECE_PIXELS = 96;
const LABEL_PIXELS = 48;
const LABEL_FONTS = ['Sans', 'SansCondensed', 'SansMono', 'Serif', 'SerifCondensed'].flatMap(
  (family) => [`DejaVu${family}`, `DejaVu${family}-Bold`],
);

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder for the sprites.');

async function draw(style: string, art: Map<string, string>, pixels: number, fontName: string) {
  const font = await readFont(fontName);
  await mkdir(`${folder}/${style}`, { recursive: true });
  for (const [letter, svg] of art)
    await writeFile(`${folder}/${style}/${letter.charCodeAt(0)}.png`, rasterise(svg, pixels, font));
}

function glyph(character: string, size: number, baseline: number, fill = '#000'): string {
  return `<text x="50" y="${baseline}" font-size="${size}" text-anchor="middle" fill="${fill}">${character}</text>`;
}

function svgOf(content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${content}</svg>`;
}

/** A font's own pieces, as in print. Its white ones are hollow, so the black ones fill them. */
function fontPieces(): Map<string, string> {
  return new Map(
    [...'KQRBNPkqrbnp'].map((letter, index) => {
      const figure = (at: number) => String.fromCodePoint(0x2654 + at);
      const body = glyph(figure(6 + (index % 6)), 110, 90, '#fff');
      const hollow = glyph(figure(index % 6), 110, 90, '#fff');
      return [letter, svgOf(body + hollow + glyph(figure(index), 110, 90))];
    }),
  );
}

const sets = new Map([
  ['cburnett-ours', await cutPieces()],
  ['dejavu', fontPieces()],
]);
for (const name of await pieceSetNames())
  if (!HELD_OUT_SETS.includes(name)) sets.set(name, await readPieceSet(name));
for (const [name, art] of sets) await draw(`pieces/${name}`, art, PIECE_PIXELS, 'DejaVuSans');

// A digit is half as high as its sprite.
const labels = new Map(
  [...'12345678abcdefghABCDEFGH'].map((one) => [one, svgOf(glyph(one, 68, 75))]),
);
for (const font of LABEL_FONTS) await draw(`labels/${font}`, labels, LABEL_PIXELS, font);
