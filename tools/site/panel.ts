import { readFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.ts';
import { bundle, pageSource, virtualModules } from './bundler.ts';
import { cutPieces } from './pieces.ts';

/** The board for chats, as one file: their policy lets it fetch nothing. */
export async function makePanel(): Promise<string> {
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
    script: `<script type="module">${await bundle('page/src/panel/main.ts', { plugins: [addresses, pageSource] })}</script>`,
  };
  return (await read('page/panel.html')).replace(/<!-- (\w+) -->/g, (_, name) => parts[name] ?? '');
}
