import { readdirSync } from 'node:fs';
import { Board, Chess, COLORS, charToRole, defaultSetup, SquareSet } from 'chessops';
import { makeFen } from 'chessops/fen';
import { DATA } from './paths.ts';
import { UciProcess } from './uci-process.ts';

export const SYZYGY = `${DATA}/syzygy`;

export interface Ending {
  fen: string;
  /** For the side to move: 1 wins, 0 draws and -1 loses. */
  result: number;
}

/** Searches from nothing, and returns centipawns for the side to move. A mate is infinite. */
export async function scoreOf(engine: UciProcess, fen: string, limit: string): Promise<number> {
  engine.send('ucinewgame', `position fen ${fen}`);
  const lines = await engine.ask(`go ${limit}`, /^bestmove/);
  const [, unit, amount] = [...lines.join().matchAll(/ score (cp|mate) (-?\d+)/g)].at(-1) ?? [];
  return Number(amount) * (unit === 'mate' ? Infinity : 1);
}

/** Gives whole numbers below a bound, the same ones for the same seed. */
export function seededDraws(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return (state >> 8) % bound;
  };
}

/** The pieces of a table such as KRvKP on random squares, if that makes a game that goes on. */
function place(table: string, below: (bound: number) => number): string | undefined {
  const board = Board.empty();
  const first = below(2);
  for (const [side, letters] of table.split('v').entries()) {
    for (const letter of letters) {
      const role = charToRole(letter) ?? 'king';
      if (board.set(below(64), { role, color: COLORS[side ^ first] ?? 'white' })) return undefined;
    }
  }
  const turn = COLORS[below(2)] ?? 'white';
  const setup = { ...defaultSetup(), board, turn, castlingRights: SquareSet.empty() };
  const position = Chess.fromSetup(setup);
  return position.isOk && position.value.hasDests() ? makeFen(setup) : undefined;
}

/** From each table of three and four men in turn. Stockfish reads their results from the tables. */
export async function randomEndings(count: number, seed = 1): Promise<Ending[]> {
  const tables = readdirSync(SYZYGY)
    .filter((name) => name.endsWith('.rtbw'))
    .map((name) => name.replace('.rtbw', ''));
  const below = seededDraws(seed);
  const oracle = new UciProcess(['stockfish']);
  oracle.send('setoption name Hash value 1', `setoption name SyzygyPath value ${SYZYGY}`);
  const endings: Ending[] = [];
  while (endings.length < count) {
    const fen = place(tables[endings.length % tables.length] ?? '', below);
    if (fen) endings.push({ fen, result: Math.sign(await scoreOf(oracle, fen, 'depth 1')) });
  }
  oracle.close();
  return endings;
}

/** A draw that is scored beyond 1.5 pawns, or a win that is not. */
export async function misjudged(engine: UciProcess, endings: Ending[]): Promise<string[]> {
  const wrong: string[] = [];
  for (const { fen, result } of endings) {
    const score = await scoreOf(engine, fen, 'nodes 100000');
    if ((Math.abs(score) > 150 ? Math.sign(score) : 0) !== result) wrong.push(`${fen}: ${score}`);
  }
  return wrong;
}
