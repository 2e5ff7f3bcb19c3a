// The Library view, and the games that the Analysis view keeps in it.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { adasGames, startSites } from '../support/chess-sites.js';
import { LEGAL, OPERA } from '../support/games.js';
import { ADAS_GAMES, startLibrary } from '../support/library.js';
import { replayPgn } from '../support/oracle.js';
import { rookery } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const list = (tab) => tab.page.getByRole('region', { name: 'Games', exact: true });
const row = (tab, text) => list(tab).getByRole('listitem').filter({ hasText: text });
const expectGames = (tab, words) =>
  list(tab).getByRole('heading', { name: words, exact: true }).waitFor();
const comment = (tab) => tab.page.getByLabel('Comment', { exact: true });
const move = (tab, san) =>
  tab.page.getByRole('group', { name: 'Moves', exact: true }).getByText(san);

async function goTo(tab, san) {
  await move(tab, san).click();
  await tab.page.locator('rk-move-tree [aria-current="true"]', { hasText: san }).waitFor();
}

async function openLibrary(test, options) {
  const tab = await openTab(test, options);
  await tab.button('Library').click();
  await tab.button('Get my games').waitFor();
  return tab;
}

async function askForGames(tab, name) {
  await tab.page.getByLabel('Your user name').fill(name);
  await tab.button('Get my games').click();
}

it('leads from a user name to games, a tree and habits, which are there after a restart and offline', async (test) => {
  const sites = await startSites(test);
  sites.lichess.ada = adasGames(8);
  const first = await openLibrary(test);
  await sites.standInFor(first.page.context());
  await expectAccessible(first, 'an empty library');
  assert.deepEqual(sites.requests, []);
  await askForGames(first, 'nobody');
  await first.expectText('Lichess does not know the player "nobody".');
  await askForGames(first, 'ada');
  await expectGames(first, '8 games');
  await first.button('Insights').click();
  await first.expectText('Score: +2 =0 −6');

  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  const context = first.page.context();
  const page = await context.newPage();
  await first.page.close();
  first.host.stop();
  sites.stop();
  await context.setOffline(true);
  await page.goto(`${first.host.url}#/library/insights`);
  const tab = Object.assign(first, { page });
  await tab.expectText('Score: +2 =0 −6');
  await page.getByRole('heading', { name: '1. Leaving pieces hanging' }).waitFor();
  await expectAccessible(tab, 'insights');

  await tab.button('My openings').click();
  const branches = page.getByRole('list', { name: 'Moves in your games' });
  await branches.getByRole('button', { name: /^e4 4 0 won, 0 drawn, 4 lost/ }).click();
  await branches.getByRole('button', { name: /^c5 2/ }).waitFor();
  await page.getByRole('button', { name: /^3\. Ng5 in 2 games/ }).click();
  await branches.getByRole('button', { name: /^Ng5\?\? 2/ }).waitFor();
  await expectAccessible(tab, 'the tree');
  await page.getByRole('button', { name: /^Show 2 games/ }).click();
  await expectGames(tab, '2 games');
  await expectAccessible(tab, 'the list');

  await tab.button('Insights').click();
  await page
    .getByRole('region', { name: 'Allowing mate' })
    .getByRole('button', { name: /^3\.\.\. Nf6/ })
    .first()
    .click();
  await page.getByRole('region', { name: 'Key moments' }).getByText('allows mate in 1').waitFor();
  await tab.button('Learn from my mistakes as Black').waitFor();
  await page.goBack();
  await tab.button('Train on my positions: Allowing mate').click();
  await tab.expectText('The game went 3... Nf6');
});

it('stops a download, keeps its games, and goes on at the next sync', async (test) => {
  const sites = await startSites(test);
  sites.lichess.ada = adasGames(120);
  sites.meddle = (_answer, path) => path.includes('until') && new Promise(() => {});
  const initScript = () =>
    location.host && localStorage.setItem('rookery-library', '{"isPaused":true}');
  const tab = await openLibrary(test, { initScript, webMcp: false });
  await sites.standInFor(tab.page.context());
  await askForGames(tab, 'ada');
  await tab.expectText('100 added. Now at Jan 11, 2024.');
  await tab.button('Stop').click();
  await tab.expectText('100 added. Stopped.');
  sites.meddle = () => {};
  await tab.button('Sync ada on Lichess').click();
  await expectGames(tab, '120 games');
  await tab.button('Older games').click();
  await tab.expectText('26 to 50');
  await tab.expectText('Reviews are paused.');
  assert.equal(await list(tab).getByTitle('Accuracy').count(), 0);
});

it('finds, exports, deletes and restores games, and shows their names as text', async (test) => {
  const tab = await openLibrary(test, { webMcp: false });
  const marked = '[White "<b>Émile</b>"]\n[Black "Ada"]\n[Result "0-1"]\n\n1. c4 0-1\n\n';
  await tab.drop('club.pgn', Buffer.from(`${ADAS_GAMES}${marked}1. e4 e5 2. Ke3 *`, 'latin1'));
  await tab.expectText('9 added, 1 rejected. "Ada" is in most of the games');
  await tab.page.getByLabel('Your result').selectOption('win');
  await expectGames(tab, '3 games');
  assert.deepEqual(
    replayPgn(await tab.download('Export PGN')).map(({ san }) => san[0]),
    ['d4', 'd4', 'c4'],
  );
  await tab.page.getByLabel('Find games').fill('emile');
  await expectGames(tab, '1 game');
  await tab.button('Delete <b>Émile</b> – Ada').click();
  await expectGames(tab, '0 games');
  await tab.button('Undo').click();
  await row(tab, '<b>Émile</b>').waitFor();
});

it('saves a comment as it is typed, and a review, so that closing the tab loses neither', async (test) => {
  const first = await openTab(test, { webMcp: false });
  await first.drop('legal.pgn', LEGAL);
  await first.page.getByLabel('Effort').selectOption('instant');
  await first.button('Review the game').click();
  await first.expectText('Saved in the library');
  const tab = await first.openBeside();
  await tab.button('Library').click();
  await eventually(async () => {
    await tab.page.reload();
    await row(tab, 'Legal').getByTitle('Accuracy').first().waitFor({ timeout: 2000 });
  });
  await move(first, 'Nxe5').click();
  await comment(first).pressSequentially('The queen is bait');
  await first.expectText('Saved in the library');
  await first.page.close();

  await row(tab, 'Legal').getByRole('button').first().click();
  await move(tab, 'The queen is bait').waitFor();
  await tab.button('Review again').waitFor();
  // The file itself, opened again, has its notes too.
  await tab.drop('opera.pgn', OPERA);
  await move(tab, 'Rd8#').waitFor();
  await tab.drop('legal.pgn', LEGAL);
  await move(tab, 'The queen is bait').waitFor();
});

it('loses no note when two tabs annotate one game', async (test) => {
  const tabs = [await openTab(test, { webMcp: false })];
  tabs.push(await tabs[0].openBeside());
  for (const tab of tabs) {
    await tab.drop('legal.pgn', LEGAL);
    await move(tab, 'Nd5#').waitFor();
  }
  for (const [tab, san, words] of [
    [tabs[0], 'Bc4', 'First note'],
    [tabs[1], 'Nxe5', 'Second note'],
    [tabs[0], 'Bg4', 'Third note'],
  ]) {
    await goTo(tab, san);
    await comment(tab).pressSequentially(words);
    await comment(tab).blur();
    await move(tab, words).waitFor();
    await tab.expectText('Saved in the library');
  }
  await tabs[1].button('Library').click();
  await expectGames(tabs[1], '1 game');
  assert.deepEqual((await tabs[1].download('Export PGN')).match(/\{.*?\}/g), [
    '{ First note }',
    '{ Third note }',
    '{ Second note }',
  ]);
});

it('keeps each comment once when two tabs type at the same move', async (test) => {
  const tabs = [await openTab(test, { webMcp: false })];
  tabs.push(await tabs[0].openBeside());
  for (const tab of tabs) {
    await tab.drop('legal.pgn', LEGAL);
    await goTo(tab, 'Bc4');
  }
  const type = async (tab, keys) => {
    await comment(tab).focus();
    for (const key of keys) {
      await comment(tab).press(key);
      await tab.expectText('Saved in the library');
    }
  };
  await type(tabs[0], 'One');
  await type(tabs[1], 'Two');
  await type(tabs[0], ['Backspace', ...'ly']);
  await type(tabs[1], 's');
  for (const tab of tabs) {
    await comment(tab).blur();
    for (const words of ['Only', 'Twos']) await move(tab, words).waitFor();
  }
  await tabs[1].button('Library').click();
  await expectGames(tabs[1], '1 game');
  const notes = (await tabs[1].download('Export PGN')).match(/\{[^}]*\}/g).join();
  assert.deepEqual(notes.match(/\w+/g).sort(), ['Only', 'Twos']);
});

it('gets back the moves that were played when an edited game is imported again', async (test) => {
  const tab = await openLibrary(test, { webMcp: false });
  await tab.drop('legal.pgn', LEGAL);
  await row(tab, 'Saint Brie').getByRole('button').first().click();
  await goTo(tab, 'Nxe5');
  await tab.button('Delete from here').click();
  await tab.button('Library').click();
  await row(tab, '4 moves').waitFor();
  await tab.drop('legal.pgn', LEGAL);
  await row(tab, '7 moves').waitFor();
  await expectGames(tab, '1 game');
});

it('keeps a study with its chapters, but not moves that were only tried', async (test) => {
  const tab = await openTab(test, { webMcp: false });
  await tab.button('Analysis').click();
  await tab.button('Keep in the library').waitFor();
  await tab.type('d4');
  await tab.button('Add to a study…').click();
  await tab.page.getByLabel('Study', { exact: true }).fill('My "London"');
  await tab.page.getByLabel('Chapter', { exact: true }).fill('Main line');
  await tab.button('Add').click();
  await tab.button('New chapter').click();
  await tab.page.getByRole('heading', { name: 'Chapter 2' }).waitFor();
  await tab.button('2. Chapter 2').waitFor();
  await tab.type('c4');
  await move(tab, 'c4').waitFor();
  await tab.reload();
  await tab.button('1. Main line').click();
  await move(tab, 'd4').waitFor();
  await tab.button('2. Chapter 2').click();
  await move(tab, 'c4').waitFor();
  await tab.drop('position.fen', '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1');
  await tab.button('Keep in the library').waitFor();
  await tab.type('e3');
  await move(tab, 'e3').waitFor();
  await tab.button('Library').click();
  await expectGames(tab, '2 games');
  // The chapters were begun on the board of a game that had not started.
  assert.doesNotMatch(await tab.download('Export PGN'), /Rookery game/);
});

it('has a game that was played here, and lets an agent point at its moves', async (test) => {
  const tab = await openTab(test);
  for (const [own, reply] of [
    ['f3', 'e5'],
    ['g4', 'Qh4#'],
  ]) {
    await tab.type(own);
    await move(tab, own).waitFor();
    await tab.call('make-move', { move: reply });
  }
  await tab.call('open-view', { view: 'library' });
  await row(tab, 'Lost').waitFor();
  const [{ gameId, ply }] = (await tab.call('get-insights')).habits[0].examples;
  assert.match((await tab.call('evaluate-move', { game_id: gameId, ply })).why, /^g4 allows mate/);
  await tab.call('import-games', { pgn: LEGAL });
  const [{ id }] = (await tab.call('find-games', { text: 'brie' })).games;
  await tab.call('open-view', { view: 'analysis' });
  await tab.call('analysis-board', { game_id: id, ply: 10, comment: 'Too greedy' });
  await eventually(async () =>
    assert.match(
      (await tab.call('find-games', { text: 'brie', with_pgn: true })).games[0].pgn,
      /Bxd1\s+\{ Too greedy \}/,
    ),
  );
});

it("has the person's game on a relay, and trades a backup with that relay", async (test) => {
  const relay = await startLibrary(test);
  const tab = await openTab(test, { url: `${relay.url}/` });
  const game = await relay.createGame({ white: { kind: 'human' }, claim: ['black'] });
  await tab.page.goto(`${relay.url}/#/game/${game.id}`);
  await tab.button('Play as White').click();
  await tab.type('f3');
  await eventually(async () => assert.deepEqual(await game.sans(), ['f3']));
  await game.post('/resign', 'black');
  await tab.button('Library').click();
  await row(tab, 'Won').waitFor();

  await tab.drop('club.pgn', ADAS_GAMES);
  await expectGames(tab, '9 games');
  const [{ id }] = (await tab.call('find-games', { text: 'rival7' })).games;
  assert.equal((await tab.call('evaluate-move', { game_id: id, ply: 1 })).move.san, 'd4');
  await relay.say('import_games', { pgn: OPERA });
  await relay.say('import_material', { content: await tab.download('Back up everything') });
  assert.deepEqual([await relay.count(), await relay.count({ own: true })], [10, 9]);
  await tab.drop('backup.json', (await rookery(['export'], { folder: relay.folder })).stdout);
  await expectGames(tab, '10 games');
});

it('keeps the buttons of the header apart on the narrowest phone', async (test) => {
  const tab = await openLibrary(test, { viewport: { width: 320, height: 640 } });
  const [library, next] = await Promise.all(
    ['Library', 'New game'].map((name) => tab.button(name).boundingBox()),
  );
  assert.ok(library.x + library.width <= next.x);
});
