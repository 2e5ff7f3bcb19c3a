// Chess sites that do not exist, as Chromium draws them. They share no code with the trainer.

import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Color } from '#core/types.ts';
import { DATA } from './paths.ts';
import { type KnownPicture, lettersOf } from './pictures.ts';
import { readPieceSet } from './piece-sets.ts';

export interface Screen {
  /** Picks the position, the colours, the size and the marks. */
  number: number;
  set: string;
  bottom: Color;
  /** Without one, a PNG. */
  jpegQuality?: number;
}

const THEMES = [
  ['#f0d9b5', '#b58863'],
  ['#ebecd0', '#739552'],
  ['#dee3e6', '#8ca2ad'],
  ['#d9d9d9', '#8b8b8b'],
  ['#9f90b0', '#7d4a8d'],
  ['#eae9d2', '#4b7399'],
  ['#f5dbc3', '#bb5746'],
] as const;
const LINES = [0, 1, 2, 3, 4, 5, 6, 7];

let placements: string[] | undefined;

function placementNumber(number: number): string {
  placements ??=
    readFileSync(`${DATA}/puzzles/lichess_puzzles.csv`, 'utf8').match(/(\w+\/){7}\w+(?= )/g) ?? [];
  return placements[(number * 97) % placements.length] ?? '';
}

/** In the squares' corners, in one of two ways; beside the board; or none. */
function coordinates(style: number, bottom: Color, colours: readonly string[]): string[] {
  const text = (x: number, y: number, size: number, fill: string | undefined, label: unknown) =>
    `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" font-weight="${style === 2 ? 400 : 600}" text-anchor="middle">${label}</text>`;
  return LINES.flatMap((line) => {
    const [rank, file] =
      bottom === 'white' ? [8 - line, 'abcdefgh'[line]] : [line + 1, 'hgfedcba'[line]];
    const [same, other, at] = [colours[line % 2], colours[(line + 1) % 2], 100 * line];
    return (
      [
        [text(11, at + 25, 22, other, rank), text(at + 87, 793, 22, same, file)],
        [text(790, at + 18, 16, same, rank), text(at + 11, 794, 16, same, file)],
        [text(-22, at + 60, 28, '#888', rank), text(at + 50, 834, 28, '#888', file)],
      ][style] ?? []
    );
  });
}

function boardSvg({ number, bottom }: Screen, pieces: Map<string, string>, pixels: number): string {
  const colours = THEMES[number % THEMES.length] ?? THEMES[0];
  const letters = lettersOf(placementNumber(number));
  if (bottom === 'black') letters.reverse();
  const box = (at: number) =>
    `x="${(at % 8) * 100}" y="${(at >> 3) * 100}" width="100" height="100"`;
  const squares = letters.map(
    (_, at) => `<rect ${box(at)} fill="${colours[(at + (at >> 3)) % 2]}"/>`,
  );
  const lit = [11, 29].map(
    (step) => `<rect ${box((number * step) % 64)} fill="#ff3" opacity=".45"/>`,
  );
  const figures = letters.map((letter, at) => {
    const svg = pieces.get(letter);
    return svg
      ? `<image ${box(at)} href="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}"/>`
      : '';
  });
  const arrow = `<path d="M0-8h190v-22l45 30-45 30v-22H0z" fill="${number % 3 ? '#15781b' : '#fa0'}" opacity=".65"
    transform="translate(${250 + (number % 4) * 100} ${250 + (number % 3) * 100}) rotate(${(number % 5) * 45})"/>`;
  const parts = [
    ...squares,
    ...lit,
    ...coordinates(number % 4, bottom, colours),
    ...figures,
    arrow,
  ];
  return `<svg width="${pixels}" viewBox="-50 -50 900 900">${parts.join('')}</svg>`;
}

/** A page with some text, the board, and a smaller board beside it. */
export async function captureScreen(page: Page, screen: Screen): Promise<KnownPicture> {
  const { number, set, bottom, jpegQuality } = screen;
  const pieces = await readPieceSet(set);
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.setContent(`<body style="display: flex; gap: 20px; align-items: start; font: 15px sans-serif;
      ${number % 3 ? 'background: #262421; color: #bbb' : ''}">
    <p style="width: ${120 + (number % 9) * 13}px">${'1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 '.repeat(12)}</p>
    ${boardSvg(screen, pieces, 330 + ((number * 61) % 540))}
    ${boardSvg({ ...screen, number: number + 1 }, pieces, 240)}`);
  return {
    name: `${set} ${number} from ${bottom}${jpegQuality ? `, JPEG ${jpegQuality}` : ''}`,
    bytes: await page.screenshot(jpegQuality ? { type: 'jpeg', quality: jpegQuality } : {}),
    placement: placementNumber(number),
  };
}
