import { readFile } from 'node:fs/promises';
import type { AssetName } from './assets.ts';

export async function compile(name: 'core' | 'vision'): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(new URL(`${name}.wasm`, import.meta.url)));
}

export function readAsset(name: AssetName): Promise<string> {
  return readFile(new URL(`${name}.txt`, import.meta.url), 'utf8');
}
