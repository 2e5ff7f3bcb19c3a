import { readdirSync, readFileSync } from 'node:fs';
import { parsePgn } from 'chessops/pgn';
import type { JobView } from '#core/types.ts';
import { importBuiltCore } from '../lib/built-core.ts';
import { STOCKFISH_LITE } from '../lib/engines.ts';
import { DATA } from '../lib/paths.ts';
import { UciProcess } from '../lib/uci-process.ts';
import { quantile, type Row } from './compare.ts';

const F1_TARGET = 0.78;
const TIMED_PLIES = 80;
const TIMED_GAMES = 5;
const MISTAKE_NAG = 2;
const BLUNDER_NAG = 4;

function analysedGames() {
  const folder = `${DATA}/pgn/analysed`;
  return readdirSync(folder).flatMap((name) => parsePgn(readFileSync(`${folder}/${name}`, 'utf8')));
}

/** On one worker, and with none of Lichess's notes left in the moves. */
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

export async function measureReviewLabels(): Promise<Row[]> {
  const reviewer = await openReviewer();
  let [ours, theirs, agreed] = [0, 0, 0];
  for (const game of analysedGames()) {
    const labelled = [...game.moves.mainline()];
    const reviewed = await reviewer.review(labelled.map(({ san }) => san));
    for (const [index, { nags = [] }] of labelled.entries()) {
      const isOurs = ['mistake', 'blunder'].includes(reviewed[index]?.classification ?? '');
      const isTheirs = nags.includes(MISTAKE_NAG) || nags.includes(BLUNDER_NAG);
      ours += Number(isOurs);
      theirs += Number(isTheirs);
      agreed += Number(isOurs && isTheirs);
    }
  }
  reviewer.close();
  const f1 = (2 * agreed) / (ours + theirs);
  return [
    {
      measure: "F1 of a review's mistakes and blunders",
      ours: `${ours} found, ${agreed} of them agreed`,
      peer: `${theirs} on Lichess`,
      result: f1.toFixed(3),
      target: String(F1_TARGET),
      met: f1 >= F1_TARGET,
    },
  ];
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
  const games = analysedGames()
    .map((game) => [...game.moves.mainline()].map(({ san }) => san))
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
