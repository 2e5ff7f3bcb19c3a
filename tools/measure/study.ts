import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DATA, fromRoot } from '../lib/paths.ts';
import { quantile, type Row, ratioRow } from './compare.ts';
import { startRelay } from './servers.ts';

const FEW = 10_000;
const MANY = 1_000_000;
const THEMES = ['fork', 'pin', 'mateIn2', 'deflection', 'endgame', 'skewer'];

/** The test data's puzzles again and again, under new ids. */
function writePuzzles(file: string, count: number): void {
  const text = readFileSync(`${DATA}/puzzles/lichess_puzzles.csv`, 'utf8');
  const [header, ...rows] = text.trim().split('\n');
  appendFileSync(file, `${header}\n`);
  for (let copy = 0; copy * rows.length < count; copy++) {
    const some = rows.slice(0, count - copy * rows.length);
    appendFileSync(file, some.map((row) => `${copy}-${row}\n`).join(''));
  }
}

async function timeCommand(program: string, args: string[]) {
  const start = performance.now();
  const child = spawn(program, args, { stdio: 'ignore' });
  let megabytes = 0;
  const watch = setInterval(() => {
    const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
    megabytes = Math.max(megabytes, (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) * 1024) / 1e6);
  }, 20);
  const [status] = await once(child, 'exit');
  clearInterval(watch);
  if (status !== 0) throw new Error(`${program} ended with ${status}.`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

async function medianPick(database: string): Promise<number> {
  const relay = await startRelay({ CHESS_DB: database, CHESS_RATE_LIMIT: '0' });
  const times: number[] = [];
  for (let pick = 0; pick < 300; pick++) {
    const wish = { theme: THEMES[pick % THEMES.length], rating: 800 + 5 * pick };
    const start = performance.now();
    await relay.send('POST', '/api/tools/start_exercise', wish);
    times.push(performance.now() - start);
  }
  relay.stop();
  return quantile(times, 0.5);
}

async function importAndPick(folder: string, count: number) {
  const [file, database] = [join(folder, `${count}.csv`), join(folder, `${count}.db`)];
  writePuzzles(file, count);
  const cost = await timeCommand(fromRoot('build/bin/rookery'), ['import', file, '--db', database]);
  return { file, ...cost, pick: await medianPick(database) };
}

export async function measureStudy(): Promise<Row[]> {
  if (!existsSync(DATA)) {
    console.error(`Skipped the puzzle import: there is no test data in ${DATA}.`);
    return [];
  }
  const folder = mkdtempSync(join(tmpdir(), 'rookery-bench-'));
  try {
    const few = await importAndPick(folder, FEW);
    const many = await importAndPick(folder, MANY);
    const plain = [join(folder, 'plain.db'), `.import --csv "${many.file}" puzzles`];
    const { seconds } = await timeCommand('sqlite3', plain);
    return [
      ratioRow("A million puzzles, beside sqlite3's unchecked .import", 's', many.seconds, seconds),
      ratioRow('Its peak memory, beside 10,000 puzzles', 'MB', many.megabytes, few.megabytes, 2),
      ratioRow('A pick by theme and rating, beside 10,000 puzzles', 'ms', many.pick, few.pick, 3),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
