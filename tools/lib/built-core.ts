import { pathToFileURL } from 'node:url';
import { fromRoot } from './paths.ts';

/** The WASM module's Node entry point, as last built. */
export function importBuiltCore(): Promise<typeof import('#core/node.ts')> {
  return import(pathToFileURL(fromRoot('build/wasm/node.js')).href);
}
