import { readFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.ts';

const SPRITE = 'node_modules/cm-chessboard/assets/pieces/standard.svg';
const CREDIT = '<!-- Cburnett and Rfc1394, changed by shaack; CC BY-SA 3.0 -->';

/** Cuts the packaged sprite into one SVG file for each piece, by its FEN letter. */
export async function cutPieces(): Promise<Map<string, string>> {
  const sprite = await readFile(fromRoot(SPRITE), 'utf8');
  const groups = sprite
    .replace(/<\/svg>\s*$/, '')
    .split(/(?=<g id="[wb][kqrbnp]")/)
    .slice(1);
  if (groups.length !== 12) throw new Error(`${SPRITE} does not hold twelve pieces.`);
  return new Map(
    groups.map((group) => {
      const [, color, role = ''] = /id="(.)(.)"/.exec(group) ?? [];
      const drawing = group
        .replace(/ id="[^"]*"/g, '')
        .replace(/(\.\d{3})\d+/g, '$1')
        .replace(/\s+/g, ' ');
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" viewBox="0 0 40 40">${CREDIT}${drawing}</svg>`;
      return [color === 'w' ? role.toUpperCase() : role, svg];
    }),
  );
}
