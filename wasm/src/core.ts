import createCore from 'rookery-core';
import type { Core } from './core-types.ts';
import { instantiate } from './instantiate.ts';

export function instantiateCore(module: WebAssembly.Module): Promise<Core> {
  return instantiate(createCore, module);
}

export function loadNet(core: Core, bytes: Uint8Array): Core {
  if (!core.loadNet(bytes)) throw new Error("The engine's net is of another version.");
  return core;
}

/** As many random bits as a number holds exactly. */
export function randomSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}
