import { execFileSync } from 'node:child_process';
import { fromRoot } from '../lib/paths.ts';
import { MortalRelay, soak } from '../lib/soak.ts';
import { quantile, type Row } from './compare.ts';

const ROUND = { games: 200, plies: 40 };
const ROUNDS = 12;
/** The first third warms the caches up, and the last is compared with the second. */
const THIRD = ROUNDS / 3;
const KILLS = 20;
const MOST_GROWTH = 1.05;
const LEAST_PACE = 0.8;

function megabytesOf(pid: number): number {
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) * 1024) / 1e6;
}

function driftOf(values: number[], unit: string, digits: number) {
  const [early, late] = [values.slice(THIRD, -THIRD), values.slice(-THIRD)];
  const ratio = quantile(late, 0.5) / quantile(early, 0.5);
  const listed = (some: number[]) =>
    `${some.map((value) => value.toFixed(digits)).join(', ')} ${unit}`;
  return {
    ratio,
    cells: { ours: listed(late), peer: listed(early), result: `${ratio.toFixed(2)}x` },
  };
}

async function measureDrift(relay: MortalRelay): Promise<Row[]> {
  const megabytes: number[] = [];
  const rates: number[] = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const start = performance.now();
    const { moves } = await soak(relay, { ...ROUND, seed, kills: 0 });
    rates.push(moves / ((performance.now() - start) / 1000));
    megabytes.push(megabytesOf(await relay.pid()));
  }
  const [memory, pace] = [driftOf(megabytes, 'MB', 1), driftOf(rates, 'a second', 0)];
  const rounds = `the last ${THIRD} of ${ROUNDS} rounds of ${ROUND.games} games, beside the ${THIRD} before`;
  return [
    {
      measure: `Memory after ${rounds}`,
      ...memory.cells,
      target: `under ${MOST_GROWTH}x`,
      met: memory.ratio < MOST_GROWTH,
    },
    {
      measure: `Moves in ${rounds}`,
      ...pace.cells,
      target: `${LEAST_PACE}x`,
      met: pace.ratio >= LEAST_PACE,
    },
  ];
}

/** A move that is lost or doubled ends the measure with an error. */
async function measureKills(relay: MortalRelay): Promise<Row> {
  const { moves, kills, retries } = await soak(relay, { ...ROUND, seed: 0, kills: KILLS });
  return {
    measure: `Acknowledged moves kept through ${kills} kills`,
    ours: `${moves}, with ${retries} requests sent again`,
    peer: '',
    result: 'all',
    target: 'all',
    met: true,
  };
}

export async function measureSoak(): Promise<Row[]> {
  const relay = new MortalRelay(fromRoot('build/bin/rookery'));
  try {
    return [...(await measureDrift(relay)), await measureKills(relay)];
  } finally {
    await relay.close();
  }
}
