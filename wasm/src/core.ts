import createCore from 'rookery-core';
import type { Core } from './core-types.ts';
import { instantiate } from './instantiate.ts';

export function instantiateCore(module: WebAssembly.Module): Promise<Core> {
  return instantiate(createCore, module);
}

/** As many random bits as a number holds exactly. */
export function randomSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}
