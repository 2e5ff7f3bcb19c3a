import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { it } from 'node:test';
import { openTab } from '../support/browser.js';
import { replayPgn } from '../support/oracle.js';
import { eventually } from '../support/waiting.js';

const squaresWith = (tab, look) =>
  tab.page.locator(`.square.${look}`).evaluateAll((squares) =>
    squares
      .map(({ dataset }) => dataset.square)
      .sort()
      .join(' '),
  );

it('marks targets, the last move and check, and ignores an illegal drop', async (test) => {
  const tab = await openTab(test);
  await tab.startGame('Over the board');
  await tab.click('g1');
  assert.equal(await squaresWith(tab, 'target'), 'f3 h3');
  await tab.drag('e2', 'e5');
  for (const [index, move] of ['e4', 'f5', 'Qh5'].entries()) {
    await tab.type(move);
    await tab.expectMoveCount(index + 1);
  }
  assert.deepEqual(
    [await squaresWith(tab, 'last'), await squaresWith(tab, 'check')],
    ['d1 h5', 'e8'],
  );
  await tab.type('a6');
  await tab.expectText("it leaves Black's king in check");
  await tab.drag('g7', 'g6', 'right');
  assert.equal(await tab.page.locator('.arrow').count(), 1);
});

it('takes taps on a phone, promotion included', async (test) => {
  const tab = await openTab(test, {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  await tab.startGame('Over the board', { fen: '1r5k/P6p/8/8/8/8/8/K7 w - - 0 1' });
  const tap = async (square) => tab.page.touchscreen.tap(...(await tab.centreOf(square)));
  for (const square of ['a7', 'b8', 'h1', 'a7', 'b8']) await tap(square);
  await tab.button('knight').tap();
  await tab.expectMoves('axb8=N');
  await tab.page.getByRole('img', { name: 'Has taken: rook' }).waitFor();
  assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360);
});

it('plays a premove when it is legal, and lets it lapse when not', async (test) => {
  const tab = await openTab(test);
  await tab.drag('e2', 'e4');
  await tab.expectMoves('e4');
  await tab.drag('e4', 'd5');
  assert.equal(await squaresWith(tab, 'premove'), 'd5 e4');
  await tab.call('make-move', { move: 'd5' });
  await tab.expectMoves('e4 d5 exd5');
  await tab.drag('d5', 'e6');
  await tab.call('make-move', { move: 'a6' });
  await tab.expectMoves('e4 d5 exd5 a6');
  assert.equal(await squaresWith(tab, 'premove'), '');
});

it('castles in Chess960 by moving the king onto its rook', async (test) => {
  const tab = await openTab(test);
  await tab.startGame('Over the board', { fen: 'r4kr1/6p1/8/8/8/8/6P1/R4KR1 w GAga - 0 1' });
  await tab.drag('f1', 'g1');
  await tab.expectMoves('O-O+');
});

it('is played by keyboard, and tells a screen reader what happens', async (test) => {
  const tab = await openTab(test);
  await tab.startGame('Over the board', { fen: '7k/8/8/8/8/8/4p3/K7 b - - 0 1' });
  for (const key of ['b', 'Enter', 'ArrowDown']) await tab.page.keyboard.press(key);
  assert.equal(await tab.square('e1').getAttribute('aria-label'), 'e1, possible move');
  for (const key of ['Space', 'ArrowDown', 'ArrowDown', 'Enter'])
    await tab.page.keyboard.press(key);
  await tab.expectMoves('e1=R+');
  assert.equal(
    await tab.page.getByRole('status').innerText(),
    'Black: pawn e2 to e1, promotes to rook, check.',
  );
  assert.equal(await tab.square('a1').getAttribute('aria-label'), 'a1, white king, in check');
  await tab.page.keyboard.press('m');
  await tab.page.keyboard.type('kb2\n');
  await tab.expectMoves('e1=R+ Kb2');
});

it('steps through the game, flips, and exports what it shows', async (test) => {
  const tab = await openTab(test, { permissions: ['clipboard-read', 'clipboard-write'] });
  await tab.button('Add a note').click();
  await tab.page.getByLabel('Note on your next move').fill('<b>Best</b> by test');
  await tab.drag('e2', 'e4');
  await tab.expectText('<b>Best</b> by test');
  await tab.call('make-move', { move: 'c5' });
  await tab.page.keyboard.press('ArrowLeft');
  await tab.button('Copy FEN').click();
  assert.equal(
    await tab.page.evaluate(() => navigator.clipboard.readText()),
    'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
  );
  await tab.button('First position').click();
  assert.equal(await tab.square('e2').getAttribute('aria-label'), 'e2, white pawn');
  await tab.page.keyboard.press('f');
  assert.ok((await tab.centreOf('a1'))[0] > (await tab.centreOf('h1'))[0]);

  const download = async (name) => {
    const [file] = await Promise.all([tab.page.waitForEvent('download'), tab.button(name).click()]);
    return readFile(await file.path());
  };
  assert.deepEqual(replayPgn(String(await download('Download PGN')))[0].san, ['e4', 'c5']);
  const picture = await download('Save picture');
  assert.deepEqual([String(picture.subarray(1, 4)), picture.readUInt32BE(16)], ['PNG', 960]);
});

it('keeps a bad FEN in the form and says what is wrong', async (test) => {
  const tab = await openTab(test);
  await tab.button('New game').click();
  await tab.page.getByRole('combobox', { name: 'Start' }).selectOption('fen');
  await tab.page.getByRole('textbox', { name: 'FEN' }).fill('8/8/8/8/8/8/8/K7');
  await tab.button('Start game').click();
  await tab.expectText('Black has no king');
});

it('has switches for sounds and the evaluation bar that last', async (test) => {
  const initScript = () => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (time) {
      window.tones++;
      start.call(this, time);
    };
  };
  const tab = await openTab(test, { initScript });
  await tab.startGame('Over the board', { fen: '6k1/5ppp/8/8/8/8/8/K3R3 b - - 0 1' });
  await tab.type('Kh8');
  await eventually(async () => assert.equal(await tab.page.evaluate(() => window.tones), 1));
  assert.equal(await tab.page.getByRole('meter').count(), 0);
  await tab.button('Settings').click();
  await tab.page.getByLabel('Sounds').uncheck();
  await tab.page.getByLabel('Evaluation bar').check();
  await tab.page.getByRole('meter').waitFor({ state: 'attached' });
  await tab.reload();
  await eventually(async () =>
    assert.equal(await tab.page.getByRole('meter').getAttribute('aria-valuetext'), 'M1'),
  );
  await tab.drag('e1', 'e8');
  await tab.expectText('White wins by checkmate.');
  assert.equal(await tab.page.evaluate(() => window.tones), 0);
});
