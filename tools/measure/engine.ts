import { OURS, STOCKFISH_LITE } from '../lib/engines.ts';
import { UciProcess } from '../lib/uci-process.ts';
import { compareRates, type Row } from './compare.ts';

const PERFTS = [
  ['start', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 6, 119_060_324],
  [
    'Kiwipete',
    'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    5,
    193_690_690,
  ],
] as const;
const MIDDLEGAMES = [
  'r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2NBPN2/PP3PPP/R1BQ1RK1 w - - 0 8',
  'r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10',
  'r1bq1r1k/1pp1n1pp/1p1p4/4p2Q/4Pp2/1BNP4/PPP2PPP/3R1RK1 w - - 2 14',
];

async function besideStockfish(
  measure: string,
  target: number,
  trial: (engine: UciProcess) => Promise<number>,
) {
  const [ours, peer] = [new UciProcess(OURS), new UciProcess(STOCKFISH_LITE)];
  try {
    for (const engine of [ours, peer]) await engine.ask('uci', /^uciok/);
    return await compareRates(
      `${measure}, beside Stockfish 19 lite`,
      target,
      () => trial(ours),
      () => trial(peer),
    );
  } finally {
    ours.close();
    peer.close();
  }
}

export async function measurePerft(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, fen, depth, leaves] of PERFTS) {
    const count = async (engine: UciProcess) => {
      if ((await engine.perft(fen, depth)) !== leaves)
        throw new Error(`A wrong count for ${name}.`);
      return leaves;
    };
    rows.push(await besideStockfish(`Perft leaves, ${name}`, 0.6, count));
  }
  return rows;
}

export async function measureSearch(): Promise<Row[]> {
  const search = async (engine: UciProcess) => {
    let nodes = 0;
    engine.send('ucinewgame');
    for (const fen of MIDDLEGAMES) {
      engine.send(`position fen ${fen}`);
      const lines = await engine.ask('go movetime 1000', /^bestmove/);
      nodes += Number(/ nodes (\d+)/.exec(lines.at(-2) ?? '')?.[1]);
    }
    return nodes;
  };
  return [await besideStockfish('Search nodes', 3, search)];
}
