import type { JobView } from '#core/types.ts';
import { importBuiltCore } from '../lib/built-core.ts';
import { STOCKFISH_LITE } from '../lib/engines.ts';
import { UciProcess } from '../lib/uci-process.ts';
import { heldOutGames } from './analysed-games.ts';
import { quantile, type Row } from './compare.ts';

const TIMED_PLIES = 80;
const TIMED_GAMES = 9;

/** In WASM, on one worker. */
async function openReviewer() {
  const toolbox = await (await importBuiltCore()).openToolbox({ searchWidth: 1 });
  const review = async (sans: string[]) => {
    let answer = (await toolbox.call('review_game', {
      pgn: `1. ${sans.join(' ')}`,
    })) as Required<JobView>;
    while (answer.state === 'running')
      answer = (await toolbox.call('analysis_job', { jobId: answer.jobId })) as Required<JobView>;
    return answer.moves;
  };
  return { review, close: () => toolbox.close() };
}

async function secondsFor<Value>(work: () => Promise<Value>): Promise<[number, Value]> {
  const start = performance.now();
  const value = await work();
  return [(performance.now() - start) / 1000, value];
}

/** The two take turns, on the first 40 moves of games that have as many. */
export async function measureReviewSpeed(): Promise<Row[]> {
  const reviewer = await openReviewer();
  const stockfish = new UciProcess(STOCKFISH_LITE);
  await stockfish.ask('go nodes 100000', /^bestmove/);
  await reviewer.review(['e4', 'e5']);
  const games = heldOutGames(1)
    .map(({ sans }) => sans)
    .filter((sans) => sans.length >= TIMED_PLIES);
  const rounds: { ours: number; peer: number }[] = [];
  for (const sans of games.slice(0, TIMED_GAMES)) {
    const [ours, moves] = await secondsFor(() => reviewer.review(sans.slice(0, TIMED_PLIES)));
    const [peer] = await secondsFor(async () => {
      for (let plies = moves.length; plies >= 0; plies--) {
        const played = moves.slice(0, plies).map(({ uci }) => uci);
        stockfish.send(`position startpos moves ${played.join(' ')}`);
        await stockfish.ask('go nodes 100000', /^bestmove/);
      }
    });
    rounds.push({ ours, peer });
  }
  reviewer.close();
  stockfish.close();
  const ratios = rounds.map(({ ours, peer }) => ours / peer);
  const seconds = (who: 'ours' | 'peer') =>
    `${quantile(
      rounds.map((round) => round[who]),
      0.5,
    ).toFixed(1)} s`;
  const ratio = quantile(ratios, 0.5);
  return [
    {
      measure: 'A 40-move review, beside Stockfish 19 lite at 100,000 nodes a position',
      ours: seconds('ours'),
      peer: seconds('peer'),
      result: `${ratio.toFixed(2)}x (${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`,
      target: 'at most 0.5x',
      met: ratio <= 0.5,
    },
  ];
}
