import { instantiateCore } from './core.ts';
import { MemoryStore } from './memory-store.ts';
import { askSite } from './sites.ts';

/** For a program that only calls tools: everything in memory, no pauses, and nobody listening. */
export async function plainOptions(module: WebAssembly.Module) {
  const tools = JSON.parse((await instantiateCore(module)).describeTools());
  return {
    module,
    tools,
    store: new MemoryStore(),
    askSite,
    moveDelay: 0,
    onEvent() {},
    onCrash() {},
  };
}
