// A large library: its import, and a search or a step in its tree, in Chromium and on a relay.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { chromium, type Page } from 'playwright-core';
import { CHROMIUM, QUIET_FLAGS } from '../lib/chromium.ts';
import { DATA } from '../lib/paths.ts';
import { quantile, type Row, ratioRow } from './compare.ts';
import { startRelay } from './servers.ts';

const FEW = 10_000;
const MANY = 100_000;
const GAMES_A_CALL = 5000;
const ROUNDS = 7;

const QUESTIONS: [tool: string, input: object][] = [
  ['find_games', { text: 'rival 17', limit: 25 }],
  ['find_games', { color: 'black', result: 'loss', speed: 'rapid', limit: 25 }],
  ['find_games', { opening: 'sicilian', since: '2024-01-01', limit: 25 }],
  ['explore_games', {}],
  ['explore_games', { moves: ['e4', 'c5'], color: 'white' }],
  ['explore_games', { moves: ['e4', 'e5', 'Nf3', 'Nc6', 'Bc4', 'Bc5'] }],
  ['find_games', { fen: '8/5pk1/6p1/3r4/8/1R4P1/5PK1/8 w - - 0 40', limit: 25 }],
];

type Ask = (tool: string, input: object) => Promise<unknown>;

/** The test data's 2,000 games again and again, against other opponents. */
function gamesOfOnePlayer(count: number): string[] {
  const games = readFileSync(`${DATA}/human/one_player.pgn`, 'utf8').split(/(?=\[Event )/);
  return Array.from({ length: count }, (_, index) =>
    `${games[index % games.length]}`.replace('"Opponent"', `"Rival ${index}"`),
  );
}

async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The median milliseconds of the question that takes longest. */
async function slowestQuestion(ask: Ask): Promise<number> {
  const medians: number[] = [];
  for (const [tool, input] of QUESTIONS) {
    const times: number[] = [];
    while (times.length < ROUNDS) times.push(1000 * (await secondsOf(() => ask(tool, input))));
    medians.push(quantile(times, 0.5));
  }
  return Math.max(...medians);
}

function replayWithChessops(pgn: string): void {
  for (const game of parsePgn(pgn)) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (move) position.play(move);
    }
  }
}

async function measureRelay(count: number) {
  const relay = await startRelay({ CHESS_LIBRARY_REVIEWS: '0' });
  const ask: Ask = (tool, input) => relay.send('POST', `/api/tools/${tool}`, input);
  const games = gamesOfOnePlayer(count);
  const seconds = await secondsOf(async () => {
    for (let first = 0; first < count; first += GAMES_A_CALL)
      await ask('import_games', { pgn: games.slice(first, first + GAMES_A_CALL).join('') });
  });
  const found = { seconds, question: await slowestQuestion(ask), megabytes: relay.megabytes() };
  relay.stop();
  return found;
}

/** Resolves to a function that gives the longest time for which the page has not drawn since. */
async function watchFrames(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(`{
    let last = performance.now();
    window.longestFrame = 0;
    const draw = (now) => {
      window.longestFrame = Math.max(window.longestFrame, now - last);
      last = now;
      requestAnimationFrame(draw);
    };
    requestAnimationFrame(draw);
  }`);
  return () => page.evaluate('window.longestFrame');
}

/** As a person would: the file is chosen in the Library view, and the reviews then begin. */
async function measurePage(file: string) {
  const relay = await startRelay();
  const args = [...QUIET_FLAGS, '--enable-features=WebMCP'];
  const context = await chromium.launchPersistentContext(`${file}.profile`, {
    executablePath: CHROMIUM,
    args,
  });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(`http://127.0.0.1:${relay.port}/#/library`);
    await page.getByRole('button', { name: 'Get my games' }).waitFor();
    const longestFrame = await watchFrames(page);
    const seconds = await secondsOf(async () => {
      await page.locator('input[type=file]').setInputFiles(file);
      await page.getByText('10,000 added').waitFor();
    });
    const frame = await longestFrame();
    await page.getByText('games to go').waitFor();
    const question = await slowestQuestion((tool, input) =>
      page.webmcp.callTool(`chess-${tool.replace('_', '-')}`, input),
    );
    const reopening = await secondsOf(async () => {
      await page.reload();
      await page.getByRole('heading', { name: '10,000 games' }).waitFor();
    });
    return { seconds, frame, question, reopening };
  } finally {
    await context.close();
    relay.stop();
  }
}

function limited(row: Row, value: number, most: number, unit: string): Row {
  return { ...row, target: `at most ${most} ${unit}`, met: value <= most };
}

export async function measureLibrary(): Promise<Row[]> {
  if (!existsSync(DATA)) {
    console.error(`Skipped the library: there is no test data in ${DATA}.`);
    return [];
  }
  const folder = mkdtempSync(join(tmpdir(), 'rookery-bench-'));
  const [file, pgn] = [join(folder, 'games.pgn'), gamesOfOnePlayer(FEW).join('')];
  writeFileSync(file, pgn);
  const page = await measurePage(file).finally(() =>
    rmSync(folder, { recursive: true, force: true }),
  );
  const chessops = await secondsOf(() => replayWithChessops(pgn));
  const [few, many] = [await measureRelay(FEW), await measureRelay(MANY)];
  const scale = MANY / FEW;
  return [
    limited(
      ratioRow(
        '10,000 games into the page, beside chessops replaying them',
        's',
        page.seconds,
        chessops,
      ),
      page.seconds,
      30,
      's',
    ),
    limited(
      ratioRow('The longest frame meanwhile, beside one at 60 Hz', 'ms', page.frame, 1000 / 60),
      page.frame,
      200,
      'ms',
    ),
    limited(
      ratioRow(
        'The slowest search or step there, beside a relay',
        'ms',
        page.question,
        few.question,
      ),
      page.question,
      50,
      'ms',
    ),
    ratioRow('Opening that library again, beside its import', 's', page.reopening, page.seconds),
    limited(
      ratioRow('100,000 games into a relay, beside 10,000', 's', many.seconds, few.seconds),
      many.seconds,
      30 * scale,
      's',
    ),
    limited(
      ratioRow(
        'The slowest search or step there, beside 10,000',
        'ms',
        many.question,
        few.question,
      ),
      many.question,
      50 * scale,
      'ms',
    ),
    ratioRow("The relay's memory, beside 10,000", 'MB', many.megabytes, few.megabytes, scale),
  ];
}
