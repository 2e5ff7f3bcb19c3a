// Compares the verdicts on moves in an ending exercise with those of Syzygy's tables or Stockfish.

import { existsSync } from 'node:fs';
import { Chess, type NormalMove } from 'chessops';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { SYZYGY, scoreOf } from './small-endings.ts';
import { UciProcess } from './uci-process.ts';

const MOST_MEN_IN_TABLES = 4;
// In centipawns. Between the two, Stockfish's score is taken for no result.
const DRAWN = 30;
const WON = 250;

export interface EndingExercise {
  fen: string;
  goal: 'win' | 'hold';
  state: string;
  verdict?: string;
  text?: string;
}

export class EndingOracle {
  readonly #stockfish = new UciProcess(['stockfish']);
  readonly #hasTables = existsSync(SYZYGY);
  readonly #nodes: number;

  constructor(nodes: number) {
    this.#nodes = nodes;
    if (this.#hasTables) this.#stockfish.send(`setoption name SyzygyPath value ${SYZYGY}`);
  }

  /** For the side to move: 1 wins, 0 draws and -1 loses. Unset where Stockfish is not sure. */
  async resultOf(position: Chess): Promise<number | undefined> {
    if (position.isEnd()) return position.isCheckmate() ? -1 : 0;
    const fen = makeFen({ ...position.toSetup(), halfmoves: 0 });
    if (this.#hasTables && position.board.occupied.size() <= MOST_MEN_IN_TABLES)
      return Math.sign(await scoreOf(this.#stockfish, fen, 'depth 1'));
    const score = await scoreOf(this.#stockfish, fen, `nodes ${this.#nodes}`);
    if (Math.abs(score) <= DRAWN) return 0;
    return Math.abs(score) >= WON ? Math.sign(score) : undefined;
  }

  close(): void {
    this.#stockfish.close();
  }
}

export const positionIn = ({ fen }: EndingExercise): Chess =>
  Chess.fromSetup(parseFen(fen).unwrap()).unwrap();

function movesIn(position: Chess, below: (bound: number) => number): NormalMove[] {
  const shuffled: NormalMove[] = [];
  for (const [from, targets] of position.allDests()) {
    for (const to of targets) {
      const promotes = position.board.getRole(from) === 'pawn' && (to < 8 || to >= 56);
      shuffled.splice(below(shuffled.length + 1), 0, {
        from,
        to,
        promotion: promotes ? 'queen' : undefined,
      });
    }
  }
  return shuffled;
}

export interface Walk {
  oracle: EndingOracle;
  submit(move: string): Promise<EndingExercise>;
  below(bound: number): number;
  /** So many right moves are played at most, each after at most two wrong ones. */
  moves: number;
}

export interface Verdicts {
  right: number;
  wrong: number;
  disagreements: string[];
}

/** Plays moves at random, and ends at the first verdict that the oracle does not share. */
export async function compareVerdicts(start: EndingExercise, walk: Walk): Promise<Verdicts> {
  const verdicts: Verdicts = { right: 0, wrong: 0, disagreements: [] };
  const least = start.goal === 'win' ? 1 : 0;
  let exercise = start;
  for (let played = 0; played < walk.moves && exercise.state === 'open'; played++) {
    const position = positionIn(exercise);
    let wrongMoves = 0;
    for (const move of movesIn(position, walk.below)) {
      const after = position.clone();
      after.play(move);
      const result = await walk.oracle.resultOf(after);
      const keeps = result !== undefined && -result >= least;
      if (result === undefined || (!keeps && ++wrongMoves > 2)) continue;
      const { fen } = exercise;
      exercise = await walk.submit(makeSan(position, move));
      // Neither the tables nor Stockfish have been told of the moves before.
      if (exercise.text?.includes('repetition')) return verdicts;
      verdicts[keeps ? 'right' : 'wrong']++;
      if (exercise.verdict !== (keeps ? 'correct' : 'wrong'))
        return { ...verdicts, disagreements: [`${fen}: ${exercise.text}`] };
      if (keeps) break;
    }
  }
  return verdicts;
}
