/** What the package exports, in Node and in browsers alike. */

export type * from './analysis-types.ts';
export type { ClientOptions, ToolboxClient } from './client.ts';
export type { Core, UciEngine } from './core-types.ts';
export { MemoryArchive } from './memory-archive.ts';
export { MemoryNotebook } from './memory-notebook.ts';
export { MemoryStore } from './memory-store.ts';
export type * from './study-types.ts';
export * from './types.ts';
