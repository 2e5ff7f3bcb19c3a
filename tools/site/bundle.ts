// Bundles the TypeScript round a built core: `bundle.ts WASM_FOLDER [SITE_FOLDER]`.

import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { fromRoot } from '../lib/paths.ts';
import { cutPieces } from './pieces.ts';

type Content = string | Uint8Array;

const [wasmFolder = fromRoot('build/wasm'), siteFolder] = process.argv
  .slice(2)
  .map((path) => resolve(path));

const NOTICES = [
  'LICENSE',
  'THIRD_PARTY_NOTICES.md',
  'node_modules/lit/LICENSE',
  'node_modules/idb/LICENSE',
];
const COMMON: BuildOptions = {
  absWorkingDir: fromRoot(''),
  alias: { 'rookery-core': join(wasmFolder, 'core.js') },
  bundle: true,
  format: 'esm',
  target: 'es2022',
};

function digest(...contents: Content[]): string {
  const hash = createHash('sha256');
  for (const content of contents) hash.update(content);
  return hash.digest('hex').slice(0, 10);
}

function virtualModules(sources: Record<string, string>): Plugin {
  return {
    name: 'virtual modules',
    setup(bundler) {
      bundler.onResolve({ filter: /^rookery-/ }, ({ path }) =>
        path in sources ? { path, namespace: 'virtual' } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({
        contents: sources[path],
      }));
    },
  };
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles = [] } = await build({
    ...COMMON,
    ...options,
    entryPoints: [entry],
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

async function bundleForNode(): Promise<void> {
  const entryPoints = ['node', 'node-worker', 'uci'].map((name) => `wasm/src/${name}.ts`);
  await build({ ...COMMON, entryPoints, platform: 'node', outdir: wasmFolder });
  await writeFile(join(wasmFolder, 'package.json'), '{ "type": "module" }\n');
}

function originTrialTag(token = process.env.ROOKERY_ORIGIN_TRIAL?.trim()): string {
  if (!token) return '';
  if (!/^[A-Za-z0-9+/]+=*$/.test(token))
    throw new Error('ROOKERY_ORIGIN_TRIAL is not a base64 token.');
  return `<meta http-equiv="origin-trial" content="${token}" />`;
}

/** The files that the page runs on. A name holds its content's hash, so it can be cached for ever. */
async function makeAssets() {
  const files = new Map<string, Content>();
  const add = (name: string, content: Content) => {
    const path = `assets/${name.replace('.', `-${digest(content)}.`)}`;
    files.set(path, content);
    return path;
  };
  const pieces = [...(await cutPieces())].map(([letter, svg]) => [letter, add('piece.svg', svg)]);
  const wasm = add('core.wasm', await readFile(join(wasmFolder, 'core.wasm')));
  const worker = add('worker.js', await bundle('wasm/src/browser-worker.ts'));
  const addresses = virtualModules({
    'rookery-assets': `export const wasmUrl = '${wasm}', workerUrl = '${worker}';`,
    'rookery-pieces': `export default ${JSON.stringify(Object.fromEntries(pieces))};`,
  });
  const main = add('main.js', await bundle('page/src/main.ts', { plugins: [addresses] }));
  return { files, main, theme: add('theme.css', await bundle('page/src/theme.css')) };
}

async function makeSite(): Promise<Map<string, Content>> {
  const read = (path: string) => readFile(fromRoot(path), 'utf8');
  const { files, main, theme } = await makeAssets();
  const page = (await read('page/index.html'))
    .replace('<!-- origin trial -->', originTrialTag())
    .replace('%main%', main)
    .replace('%theme%', theme);
  const version = digest(page);
  const define = {
    VERSION: JSON.stringify(version),
    ASSETS: JSON.stringify([...files.keys(), 'icon.svg', 'manifest.webmanifest']),
  };
  const icon = await read('page/icon.svg');
  files.set('icon.svg', icon);
  await initWasm(readFile(fromRoot('node_modules/@resvg/resvg-wasm/index_bg.wasm')));
  for (const size of [192, 512]) {
    files.set(
      `icon-${size}.png`,
      new Resvg(icon, { fitTo: { mode: 'width', value: size } }).render().asPng(),
    );
  }
  return files
    .set('manifest.webmanifest', await read('page/manifest.webmanifest'))
    .set('notices.txt', (await Promise.all(NOTICES.map(read))).join('\n\n'))
    .set('sw.js', await bundle('page/service-worker/sw.ts', { define, format: 'iife' }))
    .set('index.html', page.replace('%version%', version));
}

await bundleForNode();
if (siteFolder) {
  const files = await makeSite();
  await rm(join(siteFolder, 'assets'), { recursive: true, force: true });
  for (const [path, content] of files) {
    await mkdir(dirname(join(siteFolder, path)), { recursive: true });
    await writeFile(join(siteFolder, path), content);
  }
}
