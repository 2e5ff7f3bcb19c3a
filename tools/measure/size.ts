import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fromRoot } from '../lib/paths.ts';
import { isLate } from '../site/late-assets.ts';
import type { Row } from './compare.ts';

const LIMIT_KB = 350;
const ENGINE_LIMIT_KB = 800;
const POLICY_LIMIT_KB = 300;
/** Only a link, or installing the app, fetches these. */
const ON_REQUEST = ['notices.txt', 'icon-512.png'];

function gzippedKilobytes(paths: string[]): number {
  const bytes = paths.reduce(
    (sum, path) => sum + gzipSync(readFileSync(path), { level: 9 }).length,
    0,
  );
  return Math.round(bytes / 1000);
}

export function measureSize(): Row[] {
  const site = fromRoot('build/site');
  const names = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(site, name)).isFile(),
  );
  const sizeOf = (files: string[]) => gzippedKilobytes(files.map((name) => join(site, name)));
  const first = sizeOf(names.filter((name) => !isLate(name) && !ON_REQUEST.includes(name)));
  const engine = sizeOf(names.filter((name) => /^assets\/(play|late-net)-/.test(name)));
  const policy = sizeOf(names.filter((name) => name.startsWith('assets/late-policy-')));
  const peer = gzippedKilobytes(
    ['js', 'wasm'].map((type) =>
      fromRoot(`node_modules/stockfish/bin/stockfish-19-lite-single.${type}`),
    ),
  );
  const row = (what: string, ours: number, limit: number): Row => ({
    measure: `${what} gzipped, beside Stockfish 19 lite alone`,
    ours: `${ours} KB`,
    peer: `${peer} KB`,
    result: `${(ours / peer).toFixed(2)}x`,
    target: `${limit} KB`,
    met: ours <= limit,
  });
  return [
    row('What the first move needs', first, LIMIT_KB),
    row('The engine with its large net', engine, ENGINE_LIMIT_KB),
    row('The model of human play', policy, POLICY_LIMIT_KB),
    row('The whole site', sizeOf(names), peer),
  ];
}
