// How nearly the model of human play does what people do.

import { availableParallelism } from 'node:os';
import { Chess, castlingSide } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';
import { kingCastlesTo, makeUci } from 'chessops/util';
import type { ToolboxClient } from '#core/client.ts';
import { isFailure, type LikelyMoves } from '#core/types.ts';
import { importBuiltCore } from '../lib/built-core.ts';
import { UciProcess } from '../lib/uci-process.ts';
import { chances } from './analysed-games.ts';
import { playArena, standingOf } from './arena.ts';
import { quantile, type Row } from './compare.ts';
import { type Decision, fractionFor, heldOutDecisions } from './rated-games.ts';

const BAND_EDGES = [600, 1000, 1400, 1800, 2100, 2401];
const FIRST_PLY = 10;
const LEAST_MATCH = 0.46;
const TOLERANCE = 0.15;
const LONGEST_MS = 50;
const JUDGE_DEPTH = 10;
/** As Lichess counts them: no score passes ten pawns, and a blunder loses 0.3 of winning chances. */
const DECIDED = 1000;
const BLUNDER = 0.3;

interface Loss {
  centipawns: number;
  isBlunder: boolean;
}

interface Trial {
  isMatch: boolean;
  ours: Loss;
  theirs: Loss;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

async function predict(toolbox: ToolboxClient, { rating, before }: Decision) {
  const input = { moves: before, rating, limit: 300 };
  const answer = await toolbox.call<LikelyMoves>('predict_move', input);
  if (isFailure(answer)) throw new Error(answer.message);
  return answer;
}

function uciOf(fen: string, san: string): string {
  const position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
  const move = parseSan(position, san);
  if (!move) throw new Error(`${san} is no move in ${fen}.`);
  const wing = castlingSide(position, move);
  return makeUci(wing ? { ...move, to: kingCastlesTo(position.turn, wing) } : move);
}

/** By Stockfish, which searches each of the moves as deeply as its own choice. */
async function lossesOf(judge: UciProcess, fen: string, moves: string[]): Promise<Loss[]> {
  const scores = new Map<string, number>();
  const search = async (only: string) => {
    const lines = await judge.ask(`go depth ${JUDGE_DEPTH}${only}`, /^bestmove/);
    const [, unit, amount, move = ''] =
      /score (cp|mate) (-?\d+).* pv (\S+)/.exec(lines.at(-2) ?? '') ?? [];
    const centipawns = Number(amount) * (unit === 'mate' ? DECIDED : 1);
    scores.set(move, Math.min(Math.max(centipawns, -DECIDED), DECIDED));
  };
  judge.send(`position fen ${fen}`);
  await search('');
  // Sorted, so that neither side's move is always the one that finds the hash table fuller.
  for (const move of [...moves].sort()) if (!scores.has(move)) await search(` searchmoves ${move}`);
  const best = Math.max(...scores.values());
  return moves.map((move) => {
    const score = scores.get(move) ?? Number.NaN;
    return {
      centipawns: best - score,
      isBlunder: chances(best / 100) - chances(score / 100) >= BLUNDER,
    };
  });
}

async function tryAll(decisions: Decision[]): Promise<Trial[]> {
  const toolbox = await (await importBuiltCore()).openToolbox({ searchWidth: 1 });
  const judge = new UciProcess(['stockfish']);
  const trials: Trial[] = [];
  for (const decision of decisions) {
    const { fen, moves } = await predict(toolbox, decision);
    let roll = fractionFor(fen);
    const drawn = moves.find(({ probability }) => {
      roll -= probability;
      return roll < 0;
    });
    const played = uciOf(fen, decision.played);
    const likeliest = moves[0]?.uci ?? '';
    const [ours, theirs] = await lossesOf(judge, fen, [drawn?.uci ?? likeliest, played]);
    if (ours && theirs) trials.push({ isMatch: likeliest === played, ours, theirs });
  }
  toolbox.close();
  judge.close();
  return trials;
}

function lossRow(measure: string, trials: Trial[], of: (loss: Loss) => number, unit: string): Row {
  const [ours, theirs] = [
    mean(trials.map((trial) => of(trial.ours))),
    mean(trials.map((trial) => of(trial.theirs))),
  ];
  const ratio = ours / theirs;
  const residuals = trials.map((trial) => (of(trial.ours) - ratio * of(trial.theirs)) ** 2);
  const margin = (1.96 * Math.sqrt(mean(residuals) / trials.length)) / theirs;
  return {
    measure,
    ours: `${ours.toFixed(1)}${unit}`,
    peer: `${theirs.toFixed(1)}${unit}`,
    result: `${ratio.toFixed(2)}x ± ${margin.toFixed(2)}`,
    target: `within ${100 * TOLERANCE}%`,
    met: Math.abs(ratio - 1) <= TOLERANCE,
  };
}

function matchRow(whose: string, trials: Trial[]): Row {
  const share = mean(trials.map(({ isMatch }) => Number(isMatch)));
  return {
    measure: `The likeliest move is the one played, ${whose}`,
    ours: `${trials.length} positions`,
    peer: '',
    result: percent(share),
    target: percent(LEAST_MATCH),
    met: share >= LEAST_MATCH,
  };
}

async function timeRow(decisions: Decision[]): Promise<Row> {
  const toolbox = await (await importBuiltCore()).openToolbox({ searchWidth: 1 });
  const times: number[] = [];
  for (const decision of decisions) {
    const start = performance.now();
    await predict(toolbox, decision);
    times.push(performance.now() - start);
  }
  toolbox.close();
  const slow = quantile(times, 0.99);
  return {
    measure: 'A prediction in WASM: the median, and the slowest in a hundred',
    ours: `${quantile(times, 0.5).toFixed(0)} ms`,
    peer: '',
    result: `${slow.toFixed(0)} ms`,
    target: `${LONGEST_MS} ms`,
    met: slow <= LONGEST_MS,
  };
}

/** The peers are the people themselves, in the same positions. */
export async function measurePeople(positionsPerBand: number): Promise<Row[]> {
  const decisions = heldOutDecisions(FIRST_PLY);
  const inBand = (low: number, end: number) =>
    decisions.filter(({ rating }) => rating >= low && rating < end).slice(0, positionsPerBand);
  const rows = [await timeRow(inBand(600, 2401).slice(0, 500))];
  const all: Trial[] = [];
  for (const [index, end] of BAND_EDGES.slice(1).entries()) {
    const low = BAND_EDGES[index] ?? 0;
    const band = inBand(low, end);
    const width = availableParallelism();
    const shares = Array.from({ length: width }, (_, part) =>
      band.filter((_decision, place) => place % width === part),
    );
    const trials = (await Promise.all(shares.map(tryAll))).flat();
    const name = `${low} to ${end - 1}`;
    rows.push(
      matchRow(name, trials),
      lossRow(`Mean loss, ${name}`, trials, ({ centipawns }) => centipawns, ' cp'),
      lossRow(`Blunders, ${name}`, trials, ({ isBlunder }) => 100 * Number(isBlunder), '%'),
    );
    all.push(...trials);
  }
  return [...rows, matchRow('in all bands', all)];
}

export function measureLadder(pairs: string): Row[] {
  return Array.from({ length: 9 }, (_, step) => {
    const [lower, higher] = [600 + 200 * step, 800 + 200 * step];
    const results = playArena([`Higher=rated:${higher}`, `rated:${lower}`, '--pairs', pairs]);
    const { wins, draws, losses } = standingOf(results, 'Higher');
    const score = (wins + draws / 2) / (wins + draws + losses);
    return {
      measure: `Rated ${higher} against ${lower}`,
      ours: `+${wins} =${draws} -${losses}`,
      peer: '',
      result: percent(score),
      target: 'over 50%',
      met: score > 0.5,
    };
  });
}
