import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.ts';

const read = (path: string) => readFile(fromRoot(`node_modules/stockfish/${path}`));

/** npm's single-threaded lite build, unchanged, with the notice that its licence asks for. */
export async function packStockfish(starter: string) {
  const { version } = JSON.parse(String(await read('package.json'))) as { version: string };
  const major = Number.parseInt(version, 10);
  const build = `bin/stockfish-${major}-lite-single`;
  const wasm = await read(`${build}.wasm`);
  const digest = createHash('sha256').update(wasm).digest('hex');
  const stem = `assets/stockfish-${createHash('sha256')
    .update(digest + starter)
    .digest('hex')
    .slice(0, 10)}`;
  const notice = `Stockfish.js ${version}, by Chess.com and the Stockfish developers, is a separate program under
the GNU General Public License, version 3. This site holds it unchanged, and speaks to it over UCI.
Its source: https://github.com/nmrugg/stockfish.js and https://github.com/official-stockfish/Stockfish

${await read('Copying.txt')}`;
  return {
    description: {
      name: `Stockfish ${major} lite`,
      digest,
      url: `${stem}.js`,
      noticeUrl: `${stem}.txt`,
    },
    files: new Map<string, string | Uint8Array>([
      [`${stem}.js`, starter],
      [`${stem}-engine.js`, await read(`${build}.js`)],
      [`${stem}.wasm`, wasm],
      [`${stem}.txt`, notice],
    ]),
  };
}
