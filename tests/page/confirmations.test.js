import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const isOver = async (tab) => (await tab.call('get-board-state')).isGameOver;
const hasFocus = (locator) => locator.evaluate((element) => element.matches(':focus'));

async function overTheBoard(test, options) {
  const tab = await openTab(test, options);
  await tab.startGame('Over the board');
  await tab.click('e2', 'e4');
  await tab.expectMoves('e4');
  await tab.click('e7', 'e5');
  await tab.expectMoves('e4 e5');
  return tab;
}

it('ends no game for a double click, a double tap or a held key', async (test) => {
  const tab = await overTheBoard(test, { hasTouch: true });
  const { keyboard, touchscreen } = tab.page;
  for (const name of ['Resign', 'Draw']) {
    await tab.button(name).dblclick();
    assert.equal(await isOver(tab), false, name);
    await expectAccessible(tab, name);
    await tab.button('Cancel').click();

    const { x, y } = await tab.button(name).boundingBox();
    for (let taps = 0; taps < 2; taps++) await touchscreen.tap(x + 10, y + 10);
    await keyboard.press('Escape');
    await tab.button(name).focus();
    for (let repeats = 0; repeats < 4; repeats++) await keyboard.down('Enter');
    await keyboard.up('Enter');
    assert.equal(await isOver(tab), false, name);
  }
  await tab.button('Resign').click();
  await tab.button('Resign?').click();
  await tab.expectText('Black wins by resignation.');
});

it('takes back one move for a double click', async (test) => {
  const tab = await overTheBoard(test);
  await tab.button('Take back').dblclick({ delay: 100 });
  await tab.expectMoves('e4');
  await tab.type('c5');
  await tab.expectMoves('e4 c5');
});

it('deletes no game for a double click on its bin, and passes the focus on after deleting', async (test) => {
  const relay = await startRelay(test);
  for (const name of ['Ada', 'Bob']) await relay.createGame({ white: { kind: 'agent', name } });
  const tab = await openTab(test, { url: relay.url });
  const bin = (name) => tab.page.getByRole('button', { name: `Delete ${name} vs` });
  await bin('Ada').dblclick();
  await tab.button('Cancel').click();
  assert.equal((await relay.get('/api/games')).body.length, 2);

  for (const [name, next] of [
    ['Ada', tab.page.getByRole('button', { name: /^Bob vs/ })],
    ['Bob', tab.page.locator('rk-lobby button').first()],
  ]) {
    await bin(name).click();
    await tab.button('Really delete').click();
    await eventually(async () => assert.ok(await hasFocus(next)));
  }
  assert.equal((await relay.get('/api/games')).body.length, 0);
});

it('keeps what is in a dialog through a click outside, and a set-up position through Escape', async (test) => {
  const tab = await openTab(test);
  const fen = tab.page.getByRole('textbox', { name: 'FEN', exact: true });
  const position = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';
  await tab.button('Analysis').click();
  await tab.button('Open…').click();
  await tab.page.getByLabel('PGN or FEN').fill('1. d4');
  await tab.page.mouse.click(4, 400);
  assert.ok(await tab.page.getByLabel('PGN or FEN').isVisible());
  await tab.page.keyboard.press('Escape');

  await tab.button('Set up…').click();
  await fen.fill(position);
  await tab.page.mouse.click(4, 400);
  assert.ok(await fen.isVisible());
  await tab.page.keyboard.press('Escape');
  await tab.button('Play').click();
  await tab.button('Analysis').click();
  await tab.button('Set up…').click();
  assert.equal(await fen.inputValue(), position);
  await tab.button('Start again from the board').click();
  assert.match(await fen.inputValue(), /^rnbqkbnr\/pppppppp/);
});
