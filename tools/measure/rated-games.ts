// People's games from after 2019 that the model of human play has not seen.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { DATA } from '../lib/paths.ts';

export interface Decision {
  /** The mover's. */
  rating: number;
  /** In SAN. */
  before: string[];
  played: string;
}

const FIRST_LATER_YEAR = 2020;
/** As in tools/lab/human/rated_games.cpp, where the first of so many is left for the benchmark. */
const GAMES_PER_BENCHMARK_GAME = 20;

/** A number from 0 to 1 that looks random, and is always the same for the same text. */
export function fractionFor(text: string): number {
  return createHash('sha256').update(text).digest().readUInt32BE() / 2 ** 32;
}

/** Every move from `firstPly` on, shuffled. */
export function heldOutDecisions(firstPly: number): Decision[] {
  const [heads = [], ...rows] = gunzipSync(readFileSync(`${DATA}/human/games.tsv.gz`))
    .toString()
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const cell = (row: string[], name: string) => row[heads.indexOf(name)] ?? '';
  return rows
    .filter((row) => Number(cell(row, 'year')) >= FIRST_LATER_YEAR)
    .filter((_, index) => index % GAMES_PER_BENCHMARK_GAME === 0)
    .flatMap((row, game) =>
      cell(row, 'moves')
        .split(' ')
        .map((played, ply, sans) => ({
          rating: Number(cell(row, ply % 2 === 0 ? 'white_elo' : 'black_elo')),
          before: sans.slice(0, ply),
          played,
          place: fractionFor(`${game} ${ply}`),
        }))
        .slice(firstPly),
    )
    .sort((a, b) => a.place - b.place);
}
