// Lays out the npm package from a built core: `npm-library.ts FOLDER`.

import { execFileSync } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { ASSET_NAMES } from '#core/assets.ts';
import { fromRoot } from '../lib/paths.ts';
import { COMMON } from '../site/bundler.ts';
import { bundleEntries, bundleNodeEntries } from '../site/entries.ts';
import { packageFor } from './platform.ts';
import { PLATFORMS, PROJECT, writeJson } from './project.ts';

const folder = resolve(process.argv[2] ?? 'build/npm');
const wasmFolder = fromRoot('build/wasm');

await bundleNodeEntries(wasmFolder, folder);
await bundleEntries(
  ['browser', 'browser-worker', 'browser-vision-worker'],
  'browser',
  wasmFolder,
  folder,
);
await build({
  ...COMMON,
  entryPoints: ['tools/packaging/launcher.ts'],
  platform: 'node',
  banner: { js: '#!/usr/bin/env node' },
  outdir: folder,
});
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

const { name, version, description, license, engines } = PROJECT;
const entry = (host: string) => ({ types: `./types/${host}.d.ts`, default: `./${host}.js` });
await writeJson(join(folder, 'package.json'), {
  name,
  version,
  description,
  license,
  engines,
  type: 'module',
  exports: {
    '.': { node: entry('node'), default: entry('browser') },
    './node': entry('node'),
    './browser': entry('browser'),
  },
  bin: { rookery: 'launcher.js', 'rookery-uci': 'uci.js' },
  // npm installs only the one that fits the machine.
  optionalDependencies: Object.fromEntries(
    PLATFORMS.map((platform) => [packageFor(platform), version]),
  ),
});
