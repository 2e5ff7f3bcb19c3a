import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureIntervals, measureScale } from './arena.ts';
import type { Row } from './compare.ts';
import { measureEndings, measureEndingVerdicts } from './endings.ts';
import { measurePerft, measureSearch } from './engine.ts';
import { measureLibrary } from './library.ts';
import { measureLoads } from './loads.ts';
import { measureLadder, measurePeople } from './people.ts';
import { measurePgn } from './pgn.ts';
import { measurePictures } from './pictures.ts';
import { measurePuzzles } from './puzzles.ts';
import { measureCrowd, measureLength, measureMcp } from './relay.ts';
import { measureReviews } from './review.ts';
import { measureReviewSpeed } from './review-speed.ts';
import { measureSize } from './size.ts';
import { measureSoak } from './soak.ts';
import {
  measureEthereal,
  measureGlaurung,
  measureOdds,
  measureStockfish,
  measureSuites,
  measureThreads,
} from './strength.ts';
import { measureStudy } from './study.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pairs: { type: 'string', default: '20' },
    every: { type: 'string', default: '6' },
    odds: { type: 'string', default: '8' },
    positions: { type: 'string', default: '8000' },
  },
});

const MEASURES = new Map<string, () => Row[] | Promise<Row[]>>([
  ['perft', measurePerft],
  ['search', measureSearch],
  ['pgn', measurePgn],
  ['size', measureSize],
  ['puzzles', () => measurePuzzles(Number(values.every))],
  ['review', () => measureReviews(Number(values.every))],
  ['review-speed', measureReviewSpeed],
  ['people', () => measurePeople(Number(values.positions))],
  ['ladder', () => measureLadder(values.pairs)],
  ['scale', () => measureScale(values.pairs)],
  ['intervals', measureIntervals],
  ['pictures', measurePictures],
  ['study', measureStudy],
  ['library', measureLibrary],
  ['mcp', measureMcp],
  ['length', measureLength],
  ['crowd', measureCrowd],
  ['loads', measureLoads],
  ['soak', measureSoak],
  ['suites', measureSuites],
  ['endings', measureEndings],
  ['ending-verdicts', measureEndingVerdicts],
  ['stockfish', () => measureStockfish(values.pairs)],
  ['match', () => measureGlaurung(values.pairs)],
  ['ethereal', () => measureEthereal(values.pairs)],
  ['odds', () => measureOdds(values.pairs, values.odds)],
  ['threads', () => measureThreads(values.pairs)],
]);

const unknown = positionals.find((name) => !MEASURES.has(name));
if (unknown) {
  console.error(
    `Error: There is no measure "${unknown}". They are: ${[...MEASURES.keys()].join(', ')}.`,
  );
  process.exit(1);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}\n`);
console.log('| Measure | Rookery | Peer | Result | Target |\n|---|---|---|---|---|');
for (const [name, run] of MEASURES) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for (const { measure, ours, peer, result, target, met } of await run()) {
    console.log(
      `| ${measure} | ${ours} | ${peer} | ${result} | ${target}${met ? '' : ', missed'} |`,
    );
    if (!met) process.exitCode = 1;
  }
}
