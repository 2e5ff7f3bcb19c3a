import assert from 'node:assert/strict';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { expectAccessible, openTab } from '../support/browser.js';
import { puzzleCsv } from '../support/material.js';
import {
  encoded,
  gameOf,
  gzipBomb,
  packedGames,
  SAVED_NAMES,
  zip,
  zstd,
} from '../support/saved-files.js';

/** Waits until the file of that name is read, and its second game is listed under that player. */
async function expectSecondPlayer(tab, file, player) {
  const panel = tab.page.getByRole('region', { name: 'File', exact: true });
  await panel.getByRole('heading', { name: file, exact: true }).waitFor();
  await panel.getByRole('button', { name: `2. ${player} – ?` }).waitFor();
}

it('reads names in the encoding that they were saved in, however late they come', async (test) => {
  const tab = await openTab(test);
  const plain = gameOf('Ada', 'Some words.\n'.repeat(30_000));
  for (const [index, [name, comment, encoding]] of SAVED_NAMES.entries()) {
    await tab.drop(`${index}.pgn`, encoded(plain + gameOf(name, comment), encoding));
    await expectSecondPlayer(tab, `${index}.pgn`, name);
  }
});

it('reads a file again in the encoding that the user chooses', async (test) => {
  const tab = await openTab(test);
  await tab.drop('a.pgn', encoded(gameOf('Ada') + gameOf('Gligorić'), 'windows-1250'));
  await tab.page
    .getByRole('region', { name: 'File', exact: true })
    .getByLabel('File encoding')
    .selectOption('windows-1250');
  await expectSecondPlayer(tab, 'a.pgn', 'Gligorić');
});

it('opens packed games, and says why it cannot', async (test) => {
  const tab = await openTab(test);
  for (const [name, content] of Object.entries(packedGames())) {
    await tab.drop(name, content);
    await expectSecondPlayer(tab, name, 'Ben');
    await tab.expectText('2 games');
  }
  for (const [content, cause] of [
    [gzipSync(gameOf('Ada')).subarray(0, 40), 'damaged or cut short'],
    [zip({ 'xl/workbook.xml': '<a/>' }), 'holds no file that ends in .pgn'],
    [gzipBomb(), 'unpacks to more than 200 times its size'],
  ]) {
    await tab.drop('bad', content);
    await tab.expectText(cause);
  }
});

it('imports packed puzzles, and each file of an archive', async (test) => {
  const tab = await openTab(test);
  await tab.button('Learn').click();
  await tab.button('Material').click();
  await tab.drop('puzzles.csv.zst', zstd(puzzleCsv()));
  await tab.expectText('Puzzles: 3 added.');
  await tab.drop('all.zip', zip({ 'a.tsv': 'eco\tpgn\nA00\t1. a3', 'b.pgn': '1. e4 } e5 2. Sf3' }));
  await tab.expectText('no column "name"');
  await tab.expectText('Study: 3 added.');
  await tab.expectText('a stray character');
  await expectAccessible(tab, 'the library after an archive');
  assert.deepEqual(
    (await tab.call('import-material')).coverage.map(({ source }) => source).slice(-2),
    ['puzzles.csv.zst', 'b.pgn'],
  );
});
