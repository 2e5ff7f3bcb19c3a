// Each file's address is spelled out, because that is how an application's bundler finds it.

import { compile, download, spawner } from './browser-core.ts';
import { type ClientOptions, ToolboxClient } from './client.ts';
import { instantiateCore, loadNet } from './core.ts';
import type { Core } from './core-types.ts';
import { plainOptions } from './defaults.ts';
import { inflateNet } from './late-net.ts';

export * from './library.ts';

const compileCore = () => compile(new URL('./core.wasm', import.meta.url));
const readNet = async () => inflateNet(await download(new URL('./net.bin', import.meta.url)));

const ASSET_URLS = {
  openings: new URL('./openings.txt', import.meta.url),
  puzzles: new URL('./puzzles.txt', import.meta.url),
  primer: new URL('./primer.txt', import.meta.url),
};

/** The same toolbox that the page runs. Close it to end its workers. */
export async function openToolbox(options: Partial<ClientOptions> = {}): Promise<ToolboxClient> {
  return new ToolboxClient({
    ...(await plainOptions(await compileCore())),
    spawn: spawner(
      () => new Worker(new URL('./browser-worker.js', import.meta.url), { type: 'module' }),
    ),
    vision: {
      compile: () => compile(new URL('./vision.wasm', import.meta.url)),
      spawn: spawner(
        () =>
          new Worker(new URL('./browser-vision-worker.js', import.meta.url), { type: 'module' }),
      ),
    },
    readAsset: async (name) => new TextDecoder().decode(await download(ASSET_URLS[name])),
    readNet,
    readPolicy: async () => inflateNet(await download(new URL('./policy.bin', import.meta.url))),
    searchWidth: navigator.hardwareConcurrency,
    ...options,
  });
}

/** The bare module, on the calling thread. */
export async function loadCore(): Promise<Core> {
  return loadNet(await instantiateCore(await compileCore()), await readNet());
}
