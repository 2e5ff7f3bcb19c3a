import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { it } from 'node:test';
import { expectAccessible, openTab, serveSite } from '../support/browser.js';
import { LEGAL, LEGALS_BLUNDER, OPERA, SCHOLAR } from '../support/games.js';
import { replayPgn } from '../support/oracle.js';
import { BUILD, fromRoot } from '../support/project.js';
import { scratchFolder, startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

async function paste(tab, text) {
  await tab.button('Analysis').click();
  await tab.button('Open…').click();
  await tab.page.getByLabel('PGN or FEN').fill(text);
  await tab.button('Load').click();
}

async function review(tab, effort) {
  await tab.page.getByLabel('Effort').selectOption(effort);
  await tab.button('Review the game').click();
}

const movetextOf = (pgn) => pgn.split('\n\n')[1].replaceAll('\n', ' ').trim();

it('reviews a game with the network cut, and the agent reads the same', async (test) => {
  const tab = await openTab(test);
  await tab.goOffline();
  await paste(tab, LEGAL);
  await review(tab, 'quick');
  await tab.page.locator('[data-ply="10"]').click();
  await tab.expectText(LEGALS_BLUNDER);
  await expectAccessible(tab, 'a review');

  const { moves, accuracy, searches } = await tab.call('review-game', { detail: 'full' });
  assert.deepEqual([moves[9].why, searches], [LEGALS_BLUNDER, 0]);
  const shown = await tab.page
    .getByRole('row', { name: /^Accuracy/ })
    .getByRole('cell')
    .allInnerTexts();
  assert.deepEqual(
    shown,
    [accuracy.white, accuracy.black].map((value) => `${Math.round(value)}%`),
  );
  assert.match(await tab.download('Download with the review'), /Bxd1\s+\$4/);
  await tab.button('Better line').click();
  await eventually(async () =>
    assert.equal((await tab.call('analysis-board')).line.at(-1), 'dxe5'),
  );
  assert.ok(tab.page.workers().length > 2);
});

it('cancels a review, and takes it up again after a reload', async (test) => {
  const tab = await openTab(test);
  await paste(tab, OPERA);
  await review(tab, 'deep');
  const job = async () => {
    const [{ jobId }] = (await tab.call('analysis-job', { action: 'list' })).jobs;
    return tab.call('analysis-job', { jobId, timeoutSeconds: 0 });
  };
  await eventually(async () => assert.ok((await job()).searches > 0));
  await tab.button('Cancel').click();
  await tab.button('Resume').waitFor();
  // As if the reload came before anything more was stored.
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      return args[0].key.startsWith('archive') ? this.count() : put.apply(this, args);
    };
  });
  await tab.button('Resume').click();
  await tab.page.getByRole('progressbar').waitFor();
  await tab.reload();
  await tab.expectText('Morphy – Allies');
  await tab.page.getByRole('progressbar').waitFor();
  await eventually(async () => assert.ok((await job()).reused > 0));
});

it('lets the person and the agent edit one tree, which a link carries', async (test) => {
  const tab = await openTab(test, { permissions: ['clipboard-read', 'clipboard-write'] });
  await tab.call('open-view', { view: 'analysis' });
  await tab.call('analysis-board', { moves: ['e4', 'e5'], comment: '<b>Ünï</b> [%cal Gg1f3]' });
  await tab.page.getByText('<b>Ünï</b>', { exact: true }).waitFor();
  await tab.button('Previous move').click();
  await tab.page.getByRole('gridcell', { name: 'e7, black pawn' }).waitFor();
  await tab.click('c7', 'c5');
  await tab.page.getByRole('group', { name: 'Moves' }).getByText('c5').waitFor();
  await tab.page.getByLabel('Comment').fill('Sharper');
  await tab.button('Make this the main line').click();
  const expected = '1. e4 c5 { Sharper } ( 1... e5 { <b>Ünï</b> [%cal Gg1f3] } ) *';
  await eventually(async () =>
    assert.equal(movetextOf((await tab.call('analysis-board')).pgn), expected),
  );
  const pgn = await tab.download('Download PGN');
  assert.equal(movetextOf(pgn), expected);

  await tab.button('Play').click();
  await tab.reload();
  await paste(tab, OPERA);
  await tab.expectText('Morphy');
  await tab.button('Undo').click();
  await tab.expectText('Sharper');

  await tab.button('Copy link').click();
  await tab.expectText('Copied.');
  const url = await tab.page.evaluate(() => navigator.clipboard.readText());
  const friend = await openTab(test, { url });
  assert.equal((await friend.call('analysis-board')).pgn, pgn);
  await (await openTab(test, { url: url.slice(0, -9) })).expectText('damaged or cut short');
});

it('sets up a position, says what is wrong with it, and plays on from it', async (test) => {
  const tab = await openTab(test);
  await paste(tab, 'Dear diary');
  await tab.expectText('No game was found');
  await expectAccessible(tab, 'the open dialog');
  await tab.page.keyboard.press('Escape');
  await tab.button('Set up…').click();
  await tab.button('Clear').click();
  const put = async (piece, square) => {
    await tab.button(piece).click();
    await tab.button(square).click();
  };
  await put('white king', 'b6');
  await put('white rook', 'h1');
  await tab.button('Analyse this position').click();
  await tab.page
    .getByRole('dialog')
    .getByText(/Black .*king/i)
    .waitFor();
  await expectAccessible(tab, 'the editor');
  await put('black king', 'a8');
  await tab.button('Analyse this position').click();
  await tab.button('Rh8#').waitFor();
  await tab.button('Play from here').click();
  await tab.button('Start game').click();
  await tab.expectText('Your turn');
  await tab.type('Rh8');
  await tab.button('Review').click();
  await tab.page.getByRole('row', { name: 'Accuracy 100%' }).waitFor();
});

it('opens 10,000 dropped games, finds one, and reports on its player', async (test) => {
  const tab = await openTab(test);
  const text =
    `${OPERA}\n\n`.repeat(9997) + [LEGAL, '[White "Torn"] 1. e4 e5 2. Ke3 *', SCHOLAR].join('\n\n');
  await tab.drop('many.pgn', text);
  await tab.expectText('10,000 games');
  await paste(tab, 'No game at all');
  await tab.expectText('No game was found');
  await tab.page.keyboard.press('Escape');
  await tab.page.getByLabel('Find games').fill('torn');
  await tab.page.getByRole('button', { name: /9999\. Torn/ }).click();
  await tab.expectText('The moves before it are shown');
  await tab.page.getByLabel('Player', { exact: true }).fill('Saint Brie');
  await tab.button('Player report').click();
  await tab.page.getByRole('button', { name: /^Mate/ }).click();
  await tab.page.locator('rk-move-verdict').getByText('Nf6 allows mate in 1').waitFor();
  assert.deepEqual(replayPgn((await tab.call('analysis-board')).pgn), replayPgn(SCHOLAR));
  await expectAccessible(tab, 'a file and a report');
});

it('follows the open game, and hides what that game hides', async (test) => {
  const tab = await openTab(test);
  await tab.call('new-game', { humanColor: 'b' });
  await tab.call('open-view', { view: 'analysis' });
  await tab.call('make-move', { move: 'g4' });
  await tab.page.getByRole('group', { name: 'Moves' }).getByText('g4').waitFor();
  await tab.call('review-game', { profile: 'instant' });
  await tab.expectText('hides the evaluation');
  assert.equal(await tab.page.getByText('Accuracy').count(), 0);
  await tab.button('Show it anyway').click();
  await tab.expectText('Accuracy');
  await tab.expectText('Engine, depth');
});

it("shows spectators a relay game's errors, and reviews it in the browser", async (test) => {
  const relay = await startRelay(test, { env: { CHESS_ANALYSIS_MS: '30' } });
  const game = await relay.createGame();
  await game.play('f3', 'e5', 'g4');
  const tab = await openTab(test, { url: `${relay.url}/#/game/${game.id}` });
  await tab.expectText('g4??');
  await tab.call('open-view', { view: 'analysis' });
  assert.match(
    (await tab.call('review-game', { profile: 'instant', ply: 3 })).moves[0].why,
    /Qh4#/,
  );
  await tab.expectText('Accuracy');
});

it("keeps a relay game's limit on the agent across a reload in the Analysis view", async (test) => {
  const relay = await startRelay(test);
  const tab = await openTab(test, { url: relay.url });
  await tab.startGame('Me vs agent');
  await tab.type('e4');
  await tab.expectMoves('e4');
  await tab.call('make-move', { move: 'e5' });
  await tab.button('Analysis').click();
  await tab.page.waitForURL(/analysis/);
  await tab.reload();
  await tab.expectText('hides the evaluation');
  for (const tool of ['review-game', 'analyze-position', 'analysis-board'])
    assert.equal((await tab.call(tool)).error, 'forbidden', tool);
  await tab.button('Learn').click();
  assert.equal((await tab.call('tutor-turn', { moves: ['e4', 'e5'] })).error, 'forbidden');
  assert.equal((await tab.call('get-progress')).learner, 'default');
});

it('has Stockfish only where it was built in, and fetches it on first use', async (test) => {
  const isStockfish = (name) => name.includes('stockfish');
  assert.deepEqual(readdirSync(`${BUILD}/site/assets`).filter(isStockfish), []);
  const host = await serveSite(test);
  const wasm = scratchFolder();
  host.folder = scratchFolder();
  cpSync(`${BUILD}/wasm`, wasm, { recursive: true });
  execFileSync(
    fromRoot('node_modules/.bin/tsx'),
    [fromRoot('tools/site/bundle.ts'), wasm, host.folder],
    {
      env: { ...process.env, ROOKERY_WITH_STOCKFISH: '1' },
    },
  );
  const tab = await openTab(test, { url: host.url });
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await paste(tab, LEGAL);
  await tab.expectText('Engine, depth');
  assert.deepEqual(host.requests.map(({ name }) => name).filter(isStockfish), []);
  const notice = await tab.page.getByRole('link', { name: 'GPL' }).getAttribute('href');
  assert.match(await (await fetch(host.url + notice)).text(), /GNU GENERAL PUBLIC LICENSE/);

  await tab.page.getByRole('combobox', { name: 'Engine' }).selectOption('external');
  const { engine, moves } = await tab.call('review-game', { profile: 'instant', detail: 'full' });
  assert.deepEqual([engine.name, moves[9].reason.line.at(-1)], ['Stockfish 19 lite', 'Nd5#']);
  host.stop();
  await tab.reload();
  assert.equal((await tab.call('analyze-position', { depth: 4 })).engine.name, 'Stockfish 19 lite');
});
