import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import { OURS, STOCKFISH_LITE } from '../lib/engines.ts';
import { DATA, fromRoot } from '../lib/paths.ts';
import { UciProcess } from '../lib/uci-process.ts';
import type { Row } from './compare.ts';

const NATIVE = [fromRoot('build/bin/rookery'), 'uci'];
const BOOK = `${DATA}/book/8moves_v3.2000.pgn`;

interface Match {
  name: string;
  first?: string[];
  second: string[];
  movetime: number;
  flags?: string[];
  /** Of the engine that takes most. */
  threads?: number;
  target?: number;
}

function play(
  pairs: string,
  { name, first = OURS, second, movetime, flags = [], threads = 1, target }: Match,
): Row {
  const quoted = (words: string[]) => words.map((word) => `"${word}"`).join(' ');
  const concurrency = Math.max(Math.floor(availableParallelism() / threads), 1);
  const summary = execFileSync(
    fromRoot('build/bin/rookery-lab'),
    [
      ...['match', '--first', quoted(first), '--second', quoted(second), '--pairs', pairs],
      ...['--movetime', `${movetime}`, '--concurrency', `${concurrency}`, ...flags],
      ...(existsSync(BOOK) ? ['--openings', BOOK] : []),
    ],
    { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const [, games = '', record = '', score = '', elo = ''] =
    /: (.+?), (.+?), (.+?)%, (.+)/.exec(summary) ?? [];
  return {
    measure: `${games} ${name}, ${movetime} ms a move`,
    ours: record,
    peer: '',
    result: `${score}%, ${elo}`,
    target: target ? `${target}%` : '',
    met: Number(score) >= (target ?? 0),
  };
}

export function measureStockfish(pairs: string): Row[] {
  const name = 'against Stockfish 19 lite';
  return [play(pairs, { name, second: STOCKFISH_LITE, movetime: 100, target: 30 })];
}

export function measureGlaurung(pairs: string): Row[] {
  const flags = ['--second-option', 'Threads=1', 'OwnBook=false', 'Ponder=false', 'Hash=16'];
  return [
    play(pairs, {
      name: 'against Glaurung 2.2',
      second: ['glaurung'],
      movetime: 100,
      flags,
      target: 80,
    }),
  ];
}

export function measureEthereal(pairs: string): Row[] {
  return [play(pairs, { name: 'against Ethereal 12', second: ['ethereal-chess'], movetime: 100 })];
}

export function measureOdds(pairs: string, odds: string): Row[] {
  const name = `against Stockfish 19 lite, with ${odds} times its time`;
  return [
    play(pairs, { name, second: STOCKFISH_LITE, movetime: 10, flags: ['--time-odds', odds] }),
  ];
}

export function measureThreads(pairs: string): Row[] {
  const flags = ['--first-option', 'Threads=2'];
  return [
    play(pairs, {
      name: 'of two threads against one',
      first: NATIVE,
      second: NATIVE,
      movetime: 10,
      flags,
      threads: 2,
    }),
  ];
}

async function solve(engine: UciProcess, name: string, file: string): Promise<Row> {
  const problems = [
    ...readFileSync(`${DATA}/epd/${file}`, 'utf8').matchAll(/^((?:\S+ ){4}).*?bm ([^;]+);/gm),
  ];
  let solved = 0;
  for (const [, fen = '', best = ''] of problems) {
    const position = Chess.fromSetup(parseFen(fen.trim()).unwrap()).unwrap();
    const answers = best.split(' ').map((san) => parseSan(position, san));
    engine.send('ucinewgame', 'setoption name UCI_Chess960 value true', `position fen ${fen}`);
    const played = (await engine.ask('go movetime 100', /^bestmove/)).at(-1)?.split(' ')[1];
    solved += Number(answers.some((move) => move && makeUci(move) === played));
  }
  const result = `${((100 * solved) / problems.length).toFixed(1)}%`;
  return {
    measure: `${name}, 100 ms a position`,
    ours: `${solved} of ${problems.length}`,
    peer: '',
    result,
    target: '',
    met: true,
  };
}

export async function measureSuites(): Promise<Row[]> {
  const engine = new UciProcess(OURS);
  const rows = [
    await solve(engine, 'Win at Chess', 'wacnew.epd'),
    await solve(engine, 'Strategic Test Suite', 'STS1-STS15_LAN_v3.epd'),
  ];
  engine.close();
  return rows;
}
