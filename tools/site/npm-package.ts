// Lays out the npm package from a built core: `npm-package.ts FOLDER`.

import { execFileSync } from 'node:child_process';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { ASSET_NAMES } from '#core/assets.ts';
import { fromRoot } from '../lib/paths.ts';
import { bundleEntries, bundleNodeEntries } from './entries.ts';

const folder = resolve(process.argv[2] ?? 'build/npm');
const wasmFolder = fromRoot('build/wasm');

await bundleNodeEntries(wasmFolder, folder);
await bundleEntries(
  ['browser', 'browser-worker', 'browser-vision-worker'],
  'browser',
  wasmFolder,
  folder,
);
execFileSync(
  fromRoot('node_modules/.bin/tsc'),
  ['--project', fromRoot('wasm/tsconfig.declarations.json'), '--outDir', join(folder, 'types')],
  { stdio: 'inherit' },
);

const built = [
  'core.wasm',
  'play.wasm',
  'net.bin',
  'policy.bin',
  'vision.wasm',
  ...ASSET_NAMES.map((name) => `${name}.txt`),
].map((name) => join(wasmFolder, name));
for (const path of [...built, ...['LICENSE', 'THIRD_PARTY_NOTICES.md'].map(fromRoot)])
  await cp(path, join(folder, basename(path)));
await cp(fromRoot('docs/library.md'), join(folder, 'README.md'));

const { name, version, license, engines } = JSON.parse(
  await readFile(fromRoot('package.json'), 'utf8'),
);
const entry = (host: string) => ({ types: `./types/${host}.d.ts`, default: `./${host}.js` });
const manifest = {
  name,
  version,
  description: "Rookery's chess engine and tools as WASM, for Node.js and browsers",
  license,
  engines,
  type: 'module',
  exports: {
    '.': { node: entry('node'), default: entry('browser') },
    './node': entry('node'),
    './browser': entry('browser'),
  },
  bin: { 'rookery-uci': 'uci.js' },
};
await writeFile(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
