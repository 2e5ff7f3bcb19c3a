import { PNG } from 'pngjs';
import { lettersOf } from '../../tools/lib/pictures.ts';
import { rasterise } from '../../tools/lib/rasterise.ts';
import { cutPieces } from '../../tools/site/pieces.ts';

export const ITALIAN = 'r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R';

const pieces = await cutPieces();

/** SVG for a chequer of 40-unit squares, with a placement on its first eight ranks and files. */
export function chequer(placement, { files = 8, ranks = 8, dark = '#b58863' } = {}) {
  const squares = Array.from({ length: files * ranks }, (_, at) => {
    const [x, y] = [at % files, Math.floor(at / files)];
    return `<rect x="${40 * x}" y="${40 * y}" width="40" height="40" fill="${(x + y) % 2 ? dark : '#f0d9b5'}"/>`;
  });
  const figures = lettersOf(placement).map((letter, at) =>
    (pieces.get(letter) ?? '').replace('<svg', `<svg x="${40 * (at % 8)}" y="${40 * (at >> 3)}"`),
  );
  return [...squares, ...figures].join('');
}

/** A PNG with a transparent background, of SVG in a box of so many units. */
export function diagram(content, { units = [320, 320], pixels = units[0] } = {}) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${units.join(' ')}">${content}</svg>`;
  return Buffer.from(rasterise(svg, pixels));
}

export const resaved = (png, options) => PNG.sync.write(PNG.sync.read(png), options);
