import { readFile } from 'node:fs/promises';
import type { Supplies } from './study-types.ts';
import { SUPPLY_FILES } from './supply-files.ts';

export async function compile(name: 'core' | 'vision'): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(new URL(`${name}.wasm`, import.meta.url)));
}

export async function readSupplies(): Promise<Supplies> {
  const texts = SUPPLY_FILES.map((name) => readFile(new URL(name, import.meta.url), 'utf8'));
  return (await Promise.all(texts)) as Supplies;
}
