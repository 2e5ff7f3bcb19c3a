import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fromRoot } from '../lib/paths.ts';
import type { Row } from './compare.ts';

const LIMIT_KB = 500;

function gzippedKilobytes(paths: string[]): number {
  const bytes = paths.reduce(
    (sum, path) => sum + gzipSync(readFileSync(path), { level: 9 }).length,
    0,
  );
  return Math.round(bytes / 1000);
}

export function measureSize(): Row[] {
  const site = fromRoot('build/site');
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).map((name) =>
    join(site, name),
  );
  const ours = gzippedKilobytes(files.filter((path) => statSync(path).isFile()));
  const peer = gzippedKilobytes(
    ['js', 'wasm'].map((type) =>
      fromRoot(`node_modules/stockfish/bin/stockfish-19-lite-single.${type}`),
    ),
  );
  return [
    {
      measure: 'The whole site gzipped, beside Stockfish 19 lite alone',
      ours: `${ours} KB`,
      peer: `${peer} KB`,
      result: `${(ours / peer).toFixed(2)}x`,
      target: `${LIMIT_KB} KB`,
      met: ours <= LIMIT_KB,
    },
  ];
}
