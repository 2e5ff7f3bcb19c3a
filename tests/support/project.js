import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DATA, fromRoot } from '../../tools/lib/paths.ts';

export { DATA, fromRoot };

/** Holds wasm/ and site/, which either Emscripten may have built. */
export const BUILD = fromRoot(process.env.ROOKERY_BUILD ?? 'build');
export const ROOKERY = resolve(fromRoot(''), process.env.ROOKERY_BIN ?? 'build/bin/rookery');
export const IS_UNDER_WINE = ROOKERY.endsWith('under-wine');
/** The system that the program was built for. */
export const PLATFORM = IS_UNDER_WINE ? 'win32' : process.platform;
export const IS_SANITIZED = ROOKERY.includes('/cmake/sanitize/');
export const ENGINES = {
  native: [ROOKERY, 'uci'],
  WASM: [process.execPath, `${BUILD}/wasm/uci.js`],
};
export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** The options of a test that reads the public test data. */
export const needsData = { skip: !existsSync(DATA) && `skipped: no test data in ${DATA}` };

export const loadLibrary = () => import(pathToFileURL(`${BUILD}/wasm/node.js`));

/** The WASM toolbox, closed when the test ends. */
export async function openToolbox(test, options) {
  const toolbox = await (await loadLibrary()).openToolbox(options);
  test.after(() => toolbox.close());
  return toolbox;
}

/** Returns a function that picks from a list, the same way for the same seed. */
export function seededPicker(seed) {
  let state = seed + 1;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[(state >> 4) % items.length];
  };
}
