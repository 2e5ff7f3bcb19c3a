import { join } from 'node:path';
import { build, type Platform } from 'esbuild';
import { COMMON } from './bundler.ts';

/** Tells the bundler where the scripts are that Emscripten wrote. */
export function withCore(wasmFolder: string, module = 'core') {
  return {
    alias: {
      'rookery-core': join(wasmFolder, `${module}.js`),
      'rookery-vision': join(wasmFolder, 'vision.js'),
    },
  };
}

/** Writes each named module of wasm/src as one script. */
export async function bundleEntries(
  names: string[],
  platform: Platform,
  wasmFolder: string,
  outdir: string,
  module = 'core',
): Promise<void> {
  const entryPoints = names.map((name) => `wasm/src/${name}.ts`);
  await build({ ...COMMON, ...withCore(wasmFolder, module), entryPoints, platform, outdir });
}

export async function bundleNodeEntries(wasmFolder: string, outdir = wasmFolder): Promise<void> {
  await bundleEntries(['node', 'node-worker', 'node-vision-worker'], 'node', wasmFolder, outdir);
  await bundleEntries(['uci'], 'node', wasmFolder, outdir, 'play');
}
