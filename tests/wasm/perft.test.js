import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { UciProcess } from '../../tools/lib/uci-process.ts';
import { DATA, ENGINES, needsData } from '../support/project.js';

// The whole set comes to 4.9 million million leaves, so an ordinary run takes the smaller counts.
const MOST_LEAVES = Number(process.env.ROOKERY_PERFT_LEAVES ?? 300_000);
const CACHED_FROM = 2_000_000;

function readCounts(text) {
  let fen;
  return text.split('\n').flatMap((line) => {
    fen = (/^epd (.+)/.exec(line) ?? /^([^#;]+); D/.exec(line))?.[1] ?? fen;
    const counts = line.matchAll(/(?:^perft |; D)(\d+) (\d+)/g);
    return [...counts].map(([, depth, leaves]) => ({
      fen,
      depth: Number(depth),
      leaves: Number(leaves),
    }));
  });
}

for (const [name, command] of Object.entries(ENGINES)) {
  describe(`perft, ${name}`, () => {
    it('matches the published counts', needsData, async (test) => {
      const engine = new UciProcess(command);
      test.after(() => engine.close());
      const files = readdirSync(`${DATA}/perft`).filter((file) => !file.startsWith('LICENSE'));
      const all = files.flatMap((file) =>
        readCounts(readFileSync(`${DATA}/perft/${file}`, 'utf8')),
      );
      const counts = all.filter(({ leaves }) => leaves <= MOST_LEAVES);
      assert.ok(counts.length > 20_000);
      for (const { fen, depth, leaves } of counts) {
        const megabytes = Math.min(Math.ceil(leaves / 10e6), 256);
        const cache = leaves > CACHED_FROM ? ` cache ${megabytes}` : '';
        assert.equal(await engine.perft(fen, depth, cache), leaves, `${fen}, depth ${depth}`);
      }
      test.diagnostic(
        `${counts.length} of ${all.length} counts; ROOKERY_PERFT_LEAVES raises the limit`,
      );
    });
  });
}
