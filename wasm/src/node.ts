import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type ClientOptions, ToolboxClient } from './client.ts';
import { instantiateCore, loadNet } from './core.ts';
import type { Core } from './core-types.ts';
import { plainOptions } from './defaults.ts';
import { compile, readAsset, readNet } from './node-core.ts';
import type { Spawn } from './protocol.ts';

export * from './library.ts';

const spawner =
  (script: string): Spawn =>
  (onMessage) => {
    const worker = new Worker(new URL(script, import.meta.url));
    worker.on('message', onMessage);
    worker.on('error', (error) => onMessage({ kind: 'crashed', reason: String(error) }));
    return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  };

/** The same toolbox that the page runs. Close it to let the process end. */
export async function openToolbox(options: Partial<ClientOptions> = {}): Promise<ToolboxClient> {
  return new ToolboxClient({
    ...(await plainOptions(await compile('core'))),
    spawn: spawner('node-worker.js'),
    vision: { compile: () => compile('vision'), spawn: spawner('node-vision-worker.js') },
    readAsset,
    readNet,
    readPolicy: () => readNet('policy'),
    searchWidth: availableParallelism(),
    ...options,
  });
}

/** The bare module, on the calling thread. */
export async function loadCore(): Promise<Core> {
  return loadNet(await instantiateCore(await compile('core')), await readNet());
}
