// Bundles the TypeScript round a built core: `bundle.ts WASM_FOLDER [SITE_FOLDER]`.

import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { ToolDescription } from '#core/types.ts';
import { fromRoot } from '../lib/paths.ts';
import { rasterise } from '../lib/rasterise.ts';
import { deflatedNet, gatherAssets } from './assets.ts';
import { bundle, COMMON, pageSource, virtualModules } from './bundler.ts';
import { bundleNodeEntries, withCore } from './entries.ts';
import { LATE_PREFIX } from './late-assets.ts';
import { cutPieces } from './pieces.ts';
import { plainPieces } from './plain-pieces.ts';
import { makePanel, makeReport } from './single-files.ts';
import { packStockfish } from './stockfish.ts';

type Content = string | Uint8Array;

const [wasmFolder = fromRoot('build/wasm'), siteFolder] = process.argv
  .slice(2)
  .map((path) => resolve(path));

const assets = await gatherAssets(wasmFolder);
const net = await deflatedNet('net');
const policy = await deflatedNet('policy');

const NOTICES = [
  'LICENSE',
  'THIRD_PARTY_NOTICES.md',
  'node_modules/lit/LICENSE',
  'node_modules/signal-polyfill/LICENSE',
  'node_modules/idb/LICENSE',
  'node_modules/fflate/LICENSE',
  'node_modules/fzstd/LICENSE',
];
const WITH_CORE = withCore(wasmFolder);

function digest(...contents: Content[]): string {
  const hash = createHash('sha256');
  for (const content of contents) hash.update(content);
  return hash.digest('hex').slice(0, 10);
}

/** The page's code, cut into its start, the modules that come later, and what they share. */
async function bundlePage(addresses: Plugin) {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    ...WITH_CORE,
    entryPoints: ['page/src/main.ts'],
    plugins: [addresses, pageSource],
    outdir: 'assets',
    entryNames: '[name]-[hash]',
    chunkNames: '[name]-[hash]',
    splitting: true,
    metafile: true,
    charset: 'utf8',
    // notices.txt has the licences.
    legalComments: 'none',
    minify: true,
    write: false,
  });
  const [main = ''] = Object.keys(metafile.outputs).filter((path) => path.includes('/main-'));
  const shared = (metafile.outputs[main]?.imports ?? [])
    .filter(({ kind }) => kind === 'import-statement')
    .map(({ path }) => path);
  // A chunk that only late modules share is late too.
  const markLate = (text: string) =>
    text.replace(/\bchunk-\w{8}\.js/g, (name) =>
      shared.includes(`assets/${name}`) ? name : LATE_PREFIX + name,
    );
  const scripts = outputFiles.map(
    ({ path, text }) => [markLate(`assets/${basename(path)}`), markLate(text)] as const,
  );
  return { scripts, main, shared };
}

async function bundleForNode(): Promise<void> {
  await bundleNodeEntries(wasmFolder);
  await writeFile(join(wasmFolder, 'net.bin'), net);
  await writeFile(join(wasmFolder, 'policy.bin'), policy);
  await writeFile(join(wasmFolder, 'package.json'), '{ "type": "module" }\n');
  for (const [name, text] of assets) await writeFile(join(wasmFolder, name), text);
}

/** The page offers a view's tools at once, also those whose module it has not fetched yet. */
async function describePageTools(): Promise<ToolDescription[]> {
  const { loadCore } = await import(pathToFileURL(join(wasmFolder, 'node.js')).href);
  return JSON.parse((await loadCore()).describeTools());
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
  const optionalFiles = new Map<string, Content>();
  const add = (name: string, content: Content, to = files) => {
    const path = `assets/${name.replace('.', `-${digest(content)}.`)}`;
    to.set(path, content);
    return path;
  };
  const addPieces = (name: string, set: Map<string, string>) =>
    Object.fromEntries([...set].map(([letter, svg]) => [letter, add(name, svg)]));
  const pieces = {
    classic: addPieces('piece.svg', await cutPieces()),
    plain: addPieces(`${LATE_PREFIX}piece.svg`, plainPieces()),
  };
  const addModule = async (module: string, name: string, entry: string, to = files) => ({
    wasmUrl: add(`${name}.wasm`, await readFile(join(wasmFolder, `${module}.wasm`)), to),
    workerUrl: add(
      `${name}.js`,
      await bundle(`wasm/src/${entry}.ts`, withCore(wasmFolder, module)),
      to,
    ),
  });
  const stockfish = process.env.ROOKERY_WITH_STOCKFISH
    ? await packStockfish(await bundle('page/src/backend/stockfish-worker.ts', { format: 'iife' }))
    : undefined;
  for (const [path, content] of stockfish?.files ?? []) optionalFiles.set(path, content);
  const tools = await describePageTools();
  const toolsOf = (isBoard: boolean) =>
    JSON.stringify(tools.filter(({ sets }) => sets.includes('board') === isBoard));
  const supplied = {
    play: await addModule('play', 'play', 'browser-worker'),
    core: await addModule('core', `${LATE_PREFIX}core`, 'browser-worker'),
    vision: await addModule(
      'vision',
      `${LATE_PREFIX}vision`,
      'browser-vision-worker',
      optionalFiles,
    ),
    netUrl: add(`${LATE_PREFIX}net.bin`, net),
    policyUrl: add(`${LATE_PREFIX}policy.bin`, policy),
    toolUrls: {
      board: add('tools.json', toolsOf(true)),
      others: add(`${LATE_PREFIX}tools.json`, toolsOf(false)),
    },
    assetUrls: Object.fromEntries(
      [...assets].map(([name, text]) => [basename(name, '.txt'), add(LATE_PREFIX + name, text)]),
    ),
    stockfish: stockfish?.description,
  };
  const addresses = virtualModules({
    'rookery-assets': `export const { ${Object.keys(supplied)} } = ${JSON.stringify(supplied)};`,
    'rookery-pieces': `export default ${JSON.stringify(pieces)};`,
  });
  const { scripts, main, shared } = await bundlePage(addresses);
  // The detector is larger than all the rest, and few files need it.
  for (const [path, text] of scripts)
    (path.includes('encoding-detector') ? optionalFiles : files).set(path, text);
  return {
    files,
    optionalFiles,
    main,
    shared,
    theme: add('theme.css', await bundle('page/src/theme.css')),
  };
}

async function makeSite(): Promise<Map<string, Content>> {
  const read = (path: string) => readFile(fromRoot(path), 'utf8');
  const { files, optionalFiles, main, shared, theme } = await makeAssets();
  const preloads = shared.map((path) => `<link rel="modulepreload" href="${path}" />`);
  const page = (await read('page/index.html'))
    .replace('<!-- origin trial -->', originTrialTag())
    .replace('<!-- modules -->', preloads.join(''))
    .replace('%main%', main)
    .replace('%theme%', theme);
  const version = digest(page);
  const define = {
    VERSION: JSON.stringify(version),
    ASSETS: JSON.stringify([...files.keys(), 'icon.svg', 'manifest.webmanifest']),
    OPTIONAL_ASSETS: JSON.stringify([...optionalFiles.keys()]),
  };
  const icon = await read('page/icon.svg');
  files.set('icon.svg', icon);
  for (const size of [192, 512]) files.set(`icon-${size}.png`, rasterise(icon, size));
  return new Map([...files, ...optionalFiles])
    .set('manifest.webmanifest', await read('page/manifest.webmanifest'))
    .set('notices.txt', (await Promise.all(NOTICES.map(read))).join('\n\n'))
    .set('panel.html', await makePanel())
    .set('report.html', await makeReport())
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
