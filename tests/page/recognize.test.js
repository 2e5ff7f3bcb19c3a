import assert from 'node:assert/strict';
import { it } from 'node:test';
import { wrongSquares } from '../../tools/lib/pictures.ts';
import { HELD_OUT_SETS } from '../../tools/lib/piece-sets.ts';
import { captureScreen } from '../../tools/lib/screens.ts';
import { expectAccessible, openContext, openTab } from '../support/browser.js';
import { chequer, diagram, ITALIAN } from '../support/diagrams.js';
import { needsData, openToolbox } from '../support/project.js';
import { eventually } from '../support/waiting.js';

const PNG = diagram(chequer(ITALIAN));

/** Through the real clipboard, as after a screenshot. */
async function paste({ page }, png) {
  await page.evaluate(
    (bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    },
    [...png],
  );
  await page.keyboard.press('Control+V');
}

/** As the browser saves it. */
async function converted(page, png, type) {
  const url = await page.evaluate(
    async ({ bytes, type }) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement('canvas'), {
        width: bitmap.width,
        height: bitmap.height,
      });
      canvas.getContext('2d').drawImage(bitmap, 0, 0);
      return canvas.toDataURL(type, 0.8);
    },
    { bytes: [...png], type },
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

const expectFen = (tab, fen) =>
  eventually(async () =>
    assert.equal(
      await tab.page.getByRole('textbox', { name: 'FEN', exact: true }).inputValue(),
      fen,
    ),
  );

it('shows a pasted picture beside the editor, where its doubts are mended', async (test) => {
  const tab = await openTab(test, { permissions: ['clipboard-read', 'clipboard-write'] });
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  const downloads = () => tab.host.requests.filter(({ name }) => name.includes('vision')).length;
  assert.equal(downloads(), 0);
  // A white bishop and a black knight, each half faded, share c4.
  const blend = `${chequer(ITALIAN)}<g opacity=".5">${chequer(ITALIAN.replace('2B1P3', '2n1P3'))}</g>`;
  await paste(tab, diagram(blend));
  await tab.page.getByRole('img', { name: 'The board in your picture' }).waitFor();
  await tab.expectText('Check c4.');
  await expectAccessible(tab, 'a picture beside the editor');
  await tab.button('white queen').click();
  await tab.page.getByRole('button', { name: /^c4, .*uncertain$/ }).click();
  const mended = `${ITALIAN.replace('2B1P3', '2Q1P3')} w - - 0 1`;
  await expectFen(tab, mended);
  assert.equal(await tab.page.locator('.uncertain').count(), 0);
  await tab.button('Analyse this position').click();
  await eventually(async () => assert.equal((await tab.call('analysis-board')).fen, mended));

  assert.equal(downloads(), 2);
  await tab.goOffline();
  const seen = await tab.call('recognize-board', { image: PNG.toString('base64'), analyze: true });
  assert.deepEqual([seen.placement, seen.analysis.lines.length], [ITALIAN, 3]);
});

it('takes a dropped WebP, turns it round, and says when a picture has no board', async (test) => {
  const tab = await openTab(test);
  await tab.drop('cat.png', diagram(''), 'image/png');
  await tab.expectText('No chessboard was found');
  const ending = diagram(chequer('8/8/8/2k5/8/4KP2/8/8'));
  await tab.drop('board.webp', await converted(tab.page, ending, 'image/webp'), 'image/webp');
  await expectFen(tab, '8/8/8/2k5/8/4KP2/8/8 w - - 0 1');
  await tab.button('Read with Black below').click();
  await expectFen(tab, '8/8/2PK4/8/5k2/8/8/8 w - - 0 1');
});

it('says when the model cannot be fetched, and fetches it the next time', async (test) => {
  const tab = await openTab(test, { serviceWorkers: 'block' });
  await tab.page.route(/vision.*wasm/, (route) => route.abort(), { times: 1 });
  await tab.drop('board.png', PNG, 'image/png');
  await tab.expectText('The model that reads pictures could not be loaded.');
  await tab.drop('board.png', PNG, 'image/png');
  await expectFen(tab, `${ITALIAN} w - - 0 1`);
});

it('stands a photo upright, whichever way the camera was held', async (test) => {
  const [toolbox, page] = [await openToolbox(test), await (await openContext(test)).newPage()];
  // By Exif's codes 1 to 8: how the stored picture comes from the upright one.
  const stored = [
    '1 0 0 1',
    '-1 0 0 1',
    '-1 0 0 -1',
    '1 0 0 -1',
    '0 1 1 0',
    '0 -1 1 0',
    '0 -1 -1 0',
    '0 1 -1 0',
  ];
  for (const [index, matrix] of stored.entries()) {
    const board = `<g transform="matrix(${matrix} 160 160) translate(-160 -160)">${chequer(ITALIAN)}</g>`;
    const jpeg = await converted(page, diagram(board), 'image/jpeg');
    const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001000${index + 1}0000 00000000`;
    const photo = Buffer.concat([
      jpeg.subarray(0, 2),
      Buffer.from(exif.replaceAll(' ', ''), 'hex'),
      jpeg.subarray(2),
    ]);
    const seen = await toolbox.call('recognize_board', { image: photo.toString('base64') });
    assert.deepEqual([seen.placement, seen.orientation], [ITALIAN, 'white'], `code ${index + 1}`);
  }
});

it(
  "reads JPEG screens from Black's side, in sets that it never trained on",
  needsData,
  async (test) => {
    const [toolbox, page] = [await openToolbox(test), await (await openContext(test)).newPage()];
    const wrong = [];
    // Every fourth screen has no coordinates.
    for (const number of [0, 1, 2, 4, 5, 6])
      for (const set of HELD_OUT_SETS) {
        const screen = await captureScreen(page, { number, set, bottom: 'black', jpegQuality: 60 });
        const seen = await toolbox.call('recognize_board', {
          image: screen.bytes.toString('base64'),
        });
        assert.deepEqual(
          [seen.orientation, seen.orientationFrom],
          ['black', 'coordinates'],
          screen.name,
        );
        wrong.push(...wrongSquares(screen.placement, seen.placement));
      }
    assert.ok(wrong.length <= 0.02 * 64 * 18, `${wrong.length} squares`);
  },
);
