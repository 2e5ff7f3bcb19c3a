import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Row } from './compare.ts';
import { measureMatch, measurePerft, measureSearch } from './engine.ts';
import { measurePgn } from './pgn.ts';
import { measurePuzzles } from './puzzles.ts';
import { measureCrowd, measureMcp } from './relay.ts';
import { measureSize } from './size.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { pairs: { type: 'string', default: '20' }, every: { type: 'string', default: '6' } },
});

const MEASURES = new Map<string, () => Row[] | Promise<Row[]>>([
  ['perft', measurePerft],
  ['search', measureSearch],
  ['pgn', measurePgn],
  ['size', measureSize],
  ['puzzles', () => measurePuzzles(Number(values.every))],
  ['mcp', measureMcp],
  ['crowd', measureCrowd],
  ['match', () => measureMatch(values.pairs)],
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
