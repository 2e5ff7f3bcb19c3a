// What a newcomer meets: the welcome, a rated opponent, their own rating, and the board's looks.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { adasGames, startSites } from '../support/chess-sites.js';
import { startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const welcome = (tab) => tab.page.getByRole('region', { name: 'How strong are you?' });
const seated = (tab, side) =>
  tab.page.getByLabel(`Who plays ${side}`).locator('option:checked').innerText();

async function resignAfterOneMove(tab) {
  await tab.type('e4');
  await tab.expectMoveCount(2);
  await tab.button('Resign').click();
  await tab.page.waitForTimeout(600);
  await tab.button('Resign?').click();
}

it('leads from a strength to a game, a rating and the next opponent, also offline', async (test) => {
  const tab = await openTab(test, { webMcp: false });
  assert.equal(await tab.page.getByText('WebMCP').count(), 0);
  await expectAccessible(tab, 'the welcome');
  await tab.goOffline();
  await tab.button('Club 1700').click();
  await eventually(async () => assert.equal(await seated(tab, 'Black'), 'Rookery 1700'));
  await resignAfterOneMove(tab);
  await tab.expectText('Your rating: 1582 (−118)');
  await tab.button('Games').click();
  const games = tab.page.getByRole('dialog').getByRole('listitem');
  await eventually(async () => assert.equal(await games.count(), 1));

  await tab.reload();
  assert.equal(await welcome(tab).count(), 0);
  await tab.page.getByRole('link', { name: 'Your rating' }).click();
  await tab.page.getByRole('img', { name: /Your rating, from 1582/ }).waitFor();
  await expectAccessible(tab, 'the rating');
  await tab.button('Play an opponent rated 1600').click();
  await tab.button('Start game').click();
  await eventually(async () => assert.equal(await seated(tab, 'Black'), 'Rookery 1600'));
});

it("counts a game on a relay towards the browser's rating", async (test) => {
  const relay = await startRelay(test);
  const tab = await openTab(test, { url: relay.url, webMcp: false });
  await tab.button('Casual 1300').click();
  await tab.square('a1').waitFor();
  await tab.startGame('Me vs my level', { isLocal: false });
  await resignAfterOneMove(tab);
  await tab.expectText('Your rating: 1182 (−118)');
  assert.equal((await relay.get('/api/games')).body[0].black, 'Rookery 1300');

  await tab.button('Rematch').click();
  await eventually(async () => {
    const [{ id }] = (await relay.get('/api/games?status=active')).body;
    const { white, black } = (await relay.get(`/api/games/${id}`)).body;
    assert.deepEqual([white.name, black.rating], ['Rookery 1300', 1182]);
  });
});

it('takes the strength from the games of a user name', async (test) => {
  const sites = await startSites(test);
  sites.lichess.ada = adasGames(8);
  const tab = await openTab(test, { webMcp: false });
  await sites.standInFor(tab.page.context());
  for (const name of ['nobody', 'ada']) {
    await tab.page.getByLabel('User name').fill(name);
    await tab.button('Go').click();
    if (name === 'nobody') await tab.expectText('Lichess does not know the player "nobody".');
  }
  await eventually(async () => assert.equal(await seated(tab, 'Black'), 'Rookery 1500'));
  assert.equal(await seated(tab, 'White'), 'ada');
});

it('unfolds the agent panel when asked, or when an agent calls', async (test) => {
  const tab = await openTab(test);
  await tab.startGame('Over the board');
  const status = tab.page.getByText('WebMCP is on');
  assert.equal(await status.count(), 0);
  await tab.button('Play or study with an AI agent').click();
  await status.waitFor();
  await tab.button('Play or study with an AI agent').click();
  await status.waitFor({ state: 'detached' });
  await tab.call('get-board-state');
  await status.waitFor();
});

it('draws the colours at random, and says what a distant friend takes', async (test) => {
  const tab = await openTab(test, { webMcp: false, initScript: () => (Math.random = () => 0.2) });
  await tab.button('New game').click();
  await tab.page.getByText('Play a friend who is far away').click();
  await tab.page.getByText('rookery serve').waitFor();
  await tab.page.getByLabel('Draw the colours at random').check();
  await tab.button('Start game').click();
  await eventually(async () => assert.equal(await seated(tab, 'Black'), 'Me'));
});

it('keeps the chosen board and pieces', async (test) => {
  const tab = await openTab(test, { webMcp: false });
  const looks = async () => [
    await tab.square('a1').evaluate((square) => getComputedStyle(square).backgroundColor),
    await tab.page
      .locator('rk-board img')
      .first()
      .evaluate((image) => image.naturalWidth > 0 && image.src.includes('late-piece')),
  ];
  assert.deepEqual(await looks(), ['rgb(181, 136, 99)', false]);
  await tab.button('Settings').click();
  await tab.page.getByRole('combobox', { name: 'Board' }).selectOption('green');
  await tab.page.getByRole('combobox', { name: 'Pieces' }).selectOption('plain');
  await tab.reload();
  await eventually(async () => assert.deepEqual(await looks(), ['rgb(115, 149, 88)', true]));
});

it('shows on a phone the moves above the typing field, and captured pieces apart', async (test) => {
  const tab = await openTab(test, { webMcp: false, ...PHONE });
  assert.ok((await tab.button('New 600').boundingBox()).y < PHONE.viewport.height - 50);
  await tab.startGame('Over the board');
  const moves = 'e4 d5 exd5 c6 dxc6 e6 cxb7 Nf6 bxc8=Q'.split(' ');
  for (const [ply, move] of moves.entries()) {
    await tab.type(move);
    await tab.expectMoveCount(ply + 1);
  }
  const topOf = async (locator) => (await locator.boundingBox()).y;
  assert.ok(
    (await topOf(tab.page.getByRole('group', { name: 'Moves' }))) <
      (await topOf(tab.page.getByLabel('Type a move'))),
  );
  const taken = tab.page.getByRole('img', { name: 'Has taken: bishop, pawn, pawn, pawn' });
  const [bishop, pawn] = await Promise.all(
    (await taken.locator('img').all()).map((image) => image.boundingBox()),
  );
  assert.ok(pawn.x >= bishop.x + bishop.width);
  assert.equal(await taken.innerText(), '3');
});
