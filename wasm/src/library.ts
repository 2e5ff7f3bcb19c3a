/** What the package exports, in Node and in browsers alike. */

export type { ClientOptions, ToolboxClient } from './client.ts';
export type { Core, UciEngine } from './core-types.ts';
export { MemoryStore } from './memory-store.ts';
export type * from './store.ts';
export * from './types.ts';
