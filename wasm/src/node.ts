import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Core } from 'rookery-core';
import { type ClientOptions, ToolboxClient } from './client.ts';
import { instantiateCore } from './core.ts';
import { MemoryStore } from './memory-store.ts';
import { compileCore } from './node-core.ts';
import type { Spawn } from './protocol.ts';

export { MemoryStore } from './memory-store.ts';
export * from './types.ts';

const spawn: Spawn = (onMessage) => {
  const worker = new Worker(new URL('node-worker.js', import.meta.url));
  worker.on('message', onMessage);
  worker.on('error', (error) => onMessage({ kind: 'crashed', reason: String(error) }));
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
};

/** The same toolbox that the page runs. Close it to let the process end. */
export async function openToolbox(options: Partial<ClientOptions> = {}): Promise<ToolboxClient> {
  return new ToolboxClient({
    module: await compileCore(),
    spawn,
    store: new MemoryStore(),
    searchWidth: availableParallelism(),
    moveDelay: 0,
    onEvent() {},
    onCrash() {},
    ...options,
  });
}

/** The bare module, on the calling thread. */
export async function loadCore(): Promise<Core> {
  return instantiateCore(await compileCore());
}
