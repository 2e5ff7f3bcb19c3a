import { readFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.ts';
import { bundle, pageSource, virtualModules } from './bundler.ts';
import { cutPieces } from './pieces.ts';

/** A page with its script, styles and pieces inside it. */
async function makeSingleFile(page: string, script: string): Promise<string> {
  const read = (path: string) => readFile(fromRoot(path), 'utf8');
  const pieces = [...(await cutPieces())].map(([letter, svg]) => [
    letter,
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
  ]);
  const addresses = virtualModules({
    'rookery-pieces': `export default ${JSON.stringify({ classic: Object.fromEntries(pieces) })};`,
  });
  const parts: Record<string, string> = {
    notices: `<!--\n${await read('LICENSE')}\nLit:\n${await read('node_modules/lit/LICENSE')}\nsignal-polyfill:\n${await read('node_modules/signal-polyfill/LICENSE')}\n-->`,
    theme: `<style>${await bundle('page/src/theme.css')}</style>`,
    script: `<script type="module">${await bundle(script, { plugins: [addresses, pageSource] })}</script>`,
  };
  return (await read(page)).replace(/<!-- (\w+) -->/g, (_, name) => parts[name] ?? '');
}

/** The board for chats, whose policy lets it fetch nothing. */
export const makePanel = () => makeSingleFile('page/panel.html', 'page/src/panel/main.ts');

/** An arena's report, into which the relay puts the data. */
export const makeReport = () => makeSingleFile('page/report.html', 'page/src/arena/report-main.ts');
