export interface Row {
  measure: string;
  ours: string;
  peer: string;
  result: string;
  target: string;
  met: boolean;
}

/** Does some work, and says how much. */
export type Trial = () => Promise<number> | number;

const ROUNDS = 7;

export function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}

const median = (values: number[]) => quantile(values, 0.5);

/** `most` is the largest ratio that meets the target, if there is one. */
export function ratioRow(
  measure: string,
  unit: string,
  ours: number,
  peer: number,
  most?: number,
): Row {
  return {
    measure,
    ours: `${ours.toPrecision(3)} ${unit}`,
    peer: `${peer.toPrecision(3)} ${unit}`,
    result: `${(ours / peer).toFixed(2)}x`,
    target: most ? `at most ${most}x` : 'none',
    met: !most || ours / peer <= most,
  };
}

async function rateOf(trial: Trial): Promise<number> {
  const start = performance.now();
  const amount = await trial();
  return amount / ((performance.now() - start) / 1000);
}

/** Ours and the peer take turns, so that a machine that changes its pace slows both alike. */
export async function compareRates(
  measure: string,
  target: number,
  ours: Trial,
  peer: Trial,
): Promise<Row> {
  await ours();
  await peer();
  const rounds: { ours: number; peer: number }[] = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ ours: await rateOf(ours), peer: await rateOf(peer) });
  const ratios = rounds.map((round) => round.ours / round.peer);
  const millions = (who: 'ours' | 'peer') =>
    `${(median(rounds.map((round) => round[who])) / 1e6).toPrecision(3)} M/s`;
  const [low, middle, high] = [Math.min(...ratios), median(ratios), Math.max(...ratios)].map(
    (ratio) => ratio.toFixed(2),
  );
  return {
    measure,
    ours: millions('ours'),
    peer: millions('peer'),
    result: `${middle}x (${low} to ${high})`,
    target: `${target}x`,
    met: median(ratios) >= target,
  };
}
