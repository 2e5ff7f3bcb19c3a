import { readFile } from 'node:fs/promises';

export async function compileCore(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(new URL('core.wasm', import.meta.url)));
}
