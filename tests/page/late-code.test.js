import assert from 'node:assert/strict';
import { it } from 'node:test';
import { isLate } from '../../tools/site/late-assets.ts';
import { openTab, serveSite } from '../support/browser.js';
import { OPERA } from '../support/games.js';
import { START } from '../support/project.js';
import { eventually } from '../support/waiting.js';

it('lets an agent play, and then the engine, while no late file has come', async (test) => {
  const host = await serveSite(test);
  host.hold = (name) => isLate(name) && new Promise(() => {});
  const tab = await openTab(test, { url: host.url });
  await tab.type('e4');
  await tab.expectMoves('e4');
  await tab.call('make-move', { move: 'e5' });
  await tab.page.getByLabel('Who plays Black').selectOption('engine:1');
  await tab.type('Nf3');
  await tab.expectMoveCount(4);
});

it('plays at full strength without the large net, but analyses only with it', async (test) => {
  const tab = await openTab(test, { serviceWorkers: 'block' });
  await tab.page.route(/late-net/, (route) => route.abort());
  await tab.reload();
  await tab.page.getByLabel('Who plays Black').selectOption('engine:10');
  await tab.type('e4');
  await tab.expectMoveCount(2);
  await tab.button('Analysis').click();
  const analyse = () => tab.call('analyze-position', { fen: START, reproducible: true });
  await eventually(async () => assert.match((await analyse()).message, /net could not be loaded/));
  await tab.page.unroute(/late-net/);
  assert.ok((await analyse()).bestMove);
});

it('says so when a dialog cannot be downloaded, and goes on with the game', async (test) => {
  const tab = await openTab(test, { webMcp: false, serviceWorkers: 'block' });
  await tab.page.route(/late-extras/, (route) => route.abort());
  await tab.reload();
  await tab.button('Settings').click();
  await tab.expectText('Part of the page could not be downloaded.');
  await tab.type('e4');
  await tab.expectMoveCount(2);
});

it('has its dialogs, clocks and Connect Four offline', async (test) => {
  const tab = await openTab(test, { webMcp: false });
  await tab.goOffline();
  await tab.button('New game').click();
  await tab.page.getByRole('combobox', { name: 'Start' }).selectOption('connect4');
  await tab.page.getByRole('combobox', { name: 'Clock' }).selectOption('30+0');
  await tab.button('Start game').click();
  await tab.page.getByRole('button', { name: /^Column 4/ }).click();
  await tab.expectMoveCount(2);
  await tab.page.getByRole('timer', { name: "Red's clock" }).waitFor();
});

it('takes up an unfinished review after a reload in the Play view', async (test) => {
  const tab = await openTab(test, { webMcp: false });
  const lastJob = () => tab.page.evaluate(() => JSON.parse(sessionStorage['rookery-last-job']));
  await tab.drop('opera.pgn', OPERA);
  await tab.page.getByRole('group', { name: 'Moves' }).getByText('Rd8#').waitFor();
  await tab.page.getByLabel('Effort').selectOption('instant');
  await tab.button('Review the game').click();
  await tab.button('Review again').waitFor();
  await tab.button('Play').click();
  // As if the reload came while the review was running.
  await tab.page.evaluate(
    (job) => sessionStorage.setItem('rookery-last-job', JSON.stringify(job)),
    { ...(await lastJob()), state: 'running' },
  );
  await tab.reload();
  await eventually(async () => assert.equal((await lastJob()).state, 'done'));
});
