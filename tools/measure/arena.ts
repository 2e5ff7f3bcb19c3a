// Whether the arena's ratings are true of players whose strength is known.

import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { ArenaView, StandingView } from '#core/types.ts';
import { fromRoot } from '../lib/paths.ts';
import type { Row } from './compare.ts';

/** Each player that anchors the scale, and the ratings that it is measured against. */
const ANCHORS: [string, number[]][] = [
  ['random', [600]],
  ['engine:1', [600]],
  ['engine:2', [600, 800]],
  ['engine:3', [1000, 1200]],
  ['engine:4', [1400, 1800]],
  ['engine:5', [1800, 2200]],
  ['engine:6', [2200, 2400]],
  ['rated:1000', [600]],
  ['rated:1600', [1200]],
  ['rated:2400', [2000]],
];
/** None of these is an opponent in `--rate`, or a rating at which the puzzles' chances are known. */
const UNKNOWN_RATINGS = Array.from({ length: 16 }, (_, step) => 650 + 110 * step + (step % 2) * 7);
const LEAST_INSIDE = 0.85;

/** Natively, since the numbers are the same there. `file` is an arena's file. */
export function playArena(args: string[], file?: string): ArenaView {
  const options = [
    '--concurrency',
    `${availableParallelism()}`,
    '--db',
    ':memory:',
    '--review',
    'none',
  ];
  const results = execFileSync(
    fromRoot('build/bin/rookery'),
    ['arena', ...args, ...options, '--json', '-', ...(file ? ['--file', '-'] : [])],
    { encoding: 'utf8', input: file ?? '', stdio: ['pipe', 'pipe', 'ignore'], maxBuffer: 2 ** 28 },
  );
  return JSON.parse(results);
}

export function standingOf({ standings }: ArenaView, name: string): StandingView {
  const standing = standings.find((row) => row.name === name);
  if (!standing) throw new Error(`${name} has not played.`);
  return standing;
}

const holds = ({ low, high }: StandingView, rating: number) =>
  (low ?? -Infinity) <= rating && rating <= (high ?? Infinity);

/** Plays each anchor as an unknown player, and compares its rating with the one that it is given. */
export function measureScale(pairs: string): Row[] {
  return ANCHORS.map(([player, ratings]) => {
    const given = standingOf(playArena([`It=${player}`, 'random', '--pairs', '1']), 'It').elo ?? 0;
    const opponents = ratings.map((rating) => `rated:${rating}`);
    const found = standingOf(
      playArena(
        [...opponents, '--format', 'gauntlet', '--pairs', pairs],
        `players = [{name = "It", player = "${player}", anchor = false}]`,
      ),
      'It',
    );
    return {
      measure: `${player} against ${ratings.join(' and ')}`,
      ours: `+${found.wins} =${found.draws} -${found.losses}`,
      peer: '',
      result: `${found.elo} (${found.low ?? ''} to ${found.high ?? ''})`,
      target: `${given}`,
      met: holds(found, given),
    };
  });
}

function coverageRow(measure: string, standings: StandingView[]): Row {
  const mean = (of: (standing: StandingView) => number) =>
    standings.reduce((sum, standing) => sum + of(standing), 0) / standings.length;
  const inside = standings.filter((standing) => holds(standing, Number(standing.name))).length;
  const reach = mean(({ low, high }) => ((high ?? Number.NaN) - (low ?? Number.NaN)) / 2);
  const results = mean(({ wins, draws, losses }) => wins + draws + losses);
  return {
    measure: `Rated opponents inside their intervals, ${measure}`,
    ours: `${results.toFixed(0)} each, ± ${reach.toFixed(0)}, off by ${mean(({ elo, name }) => (elo ?? 0) - Number(name)).toFixed(0)} on average`,
    peer: '',
    result: `${inside} of ${standings.length}`,
    target: `${100 * LEAST_INSIDE}%`,
    met: inside >= LEAST_INSIDE * standings.length,
  };
}

export function measureIntervals(): Row[] {
  const players = UNKNOWN_RATINGS.map((rating) => `${rating}=rated:${rating}`);
  const seeds = ['1', '2'];
  const byGames = seeds.flatMap((seed) =>
    UNKNOWN_RATINGS.map((rating) =>
      standingOf(playArena(['--rate', `${rating}=rated:${rating}`, '--seed', seed]), `${rating}`),
    ),
  );
  const byPuzzles = seeds.flatMap(
    (seed) => playArena([...players, '--puzzles', '300', '--seed', seed]).standings,
  );
  return [coverageRow('by games', byGames), coverageRow('by puzzles', byPuzzles)];
}
