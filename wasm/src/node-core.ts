import { readFile } from 'node:fs/promises';
import type { AssetName } from './assets.ts';
import { inflateNet } from './late-net.ts';

export async function compile(name: 'core' | 'play' | 'vision'): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(new URL(`${name}.wasm`, import.meta.url)));
}

export function readAsset(name: AssetName): Promise<string> {
  return readFile(new URL(`${name}.txt`, import.meta.url), 'utf8');
}

export async function readNet(name: 'net' | 'policy' = 'net'): Promise<Uint8Array> {
  return inflateNet(await readFile(new URL(`${name}.bin`, import.meta.url)));
}
