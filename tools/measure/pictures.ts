import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import type { ToolboxClient } from '#core/client.ts';
import type { Color, RecognizedBoard } from '#core/types.ts';
import { importBuiltCore } from '../lib/built-core.ts';
import { CHROMIUM, QUIET_FLAGS } from '../lib/chromium.ts';
import { DATA } from '../lib/paths.ts';
import { type KnownPicture, realPictures, wrongSquares } from '../lib/pictures.ts';
import { HELD_OUT_SETS } from '../lib/piece-sets.ts';
import { captureScreen } from '../lib/screens.ts';
import { quantile, type Row } from './compare.ts';

const SCREENS_OF_A_KIND = 60;
const KINDS: [Color, number | undefined][] = [
  ['white', undefined],
  ['black', undefined],
  ['white', 60],
  ['black', 60],
];

interface Reading {
  wrong: string[];
  flagged: number;
  isTurned: boolean;
  milliseconds: number;
}

async function read(
  toolbox: ToolboxClient,
  picture: KnownPicture,
  bottom: Color = 'white',
): Promise<Reading> {
  const image = picture.bytes.toString('base64');
  const start = performance.now();
  const answer = await toolbox.call<RecognizedBoard>('recognize_board', { image });
  const milliseconds = performance.now() - start;
  const seen = 'placement' in answer ? answer : undefined;
  const wrong = wrongSquares(picture.placement ?? '', seen?.placement);
  const flagged = wrong.filter((square) => seen?.uncertain.includes(square)).length;
  return { wrong, flagged, isTurned: seen?.orientation !== bottom, milliseconds };
}

function accuracy(
  measure: string,
  readings: Reading[],
  target?: { boards?: number; squares?: number },
): Row {
  const sum = (count: (reading: Reading) => number) =>
    readings.reduce((total, one) => total + count(one), 0);
  const exact = sum(({ wrong }) => Number(wrong.length === 0));
  const wrong = sum((reading) => reading.wrong.length);
  const squares = 100 - (100 * wrong) / (64 * readings.length);
  const { boards: leastBoards = 0, squares: leastSquares = 0 } = target ?? {};
  return {
    measure,
    ours: `${exact} of ${readings.length} boards, ${squares.toFixed(2)}% of squares`,
    peer: 'none',
    result: `${sum(({ flagged }) => flagged)} of ${wrong} wrong squares flagged, ${sum(({ isTurned }) => Number(isTurned))} boards turned`,
    target: target
      ? `${leastBoards || leastSquares}% of ${leastBoards ? 'boards' : 'squares'}`
      : 'none',
    met: (100 * exact) / readings.length >= leastBoards && squares >= leastSquares,
  };
}

async function measureReal(toolbox: ToolboxClient): Promise<Row[]> {
  const [screens, books]: [Reading[], Reading[]] = [[], []];
  for (const picture of realPictures().filter(({ placement }) => placement))
    (picture.isBook ? books : screens).push(await read(toolbox, picture));
  const times = [...screens, ...books].map(({ milliseconds }) => Math.round(milliseconds));
  return [
    accuracy('Captured screens', screens, { boards: 90 }),
    accuracy('Book diagrams', books, { squares: 97 }),
    {
      measure: 'Time for one of those in WASM, with the start of its worker',
      ours: `median ${quantile(times, 0.5)} ms`,
      peer: 'none',
      result: `at most ${Math.max(...times)} ms`,
      target: '1000 ms',
      met: Math.max(...times) < 1000,
    },
  ];
}

async function measureGenerated(toolbox: ToolboxClient): Promise<Row[]> {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: QUIET_FLAGS });
  const page = await browser.newPage();
  const rows: Row[] = [];
  for (const [bottom, jpegQuality] of KINDS) {
    const readings: Reading[] = [];
    for (let number = 0; number < SCREENS_OF_A_KIND; number++) {
      const set =
        HELD_OUT_SETS[Math.floor((number * HELD_OUT_SETS.length) / SCREENS_OF_A_KIND)] ?? '';
      const picture = await captureScreen(page, { number, set, bottom, jpegQuality });
      readings.push(await read(toolbox, picture, bottom));
    }
    rows.push(accuracy(`Unseen sets, ${bottom} below, ${jpegQuality ? 'JPEG' : 'PNG'}`, readings));
  }
  await browser.close();
  return rows;
}

export async function measurePictures(): Promise<Row[]> {
  if (!existsSync(DATA)) {
    console.error(`Skipped the pictures: there is no test data in ${DATA}.`);
    return [];
  }
  const toolbox = await (await importBuiltCore()).openToolbox();
  try {
    return [...(await measureReal(toolbox)), ...(await measureGenerated(toolbox))];
  } finally {
    toolbox.close();
  }
}
