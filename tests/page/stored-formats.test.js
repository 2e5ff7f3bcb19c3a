// What a browser held under an earlier release has to open whole. A fixture never changes.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { openContext, openTabIn, serveSite } from '../support/browser.js';
import { fromRoot } from '../support/project.js';

/** Runs in the browser, and uses none of our code. */
async function restore(dump) {
  for (const area of ['localStorage', 'sessionStorage']) Object.assign(window[area], dump[area]);
  for (const { name, version, stores } of dump.databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, rows } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const { key, value } of rows) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    request.result.close();
  }
}

async function openWith(test, fixture) {
  const [host, context] = await Promise.all([serveSite(test), openContext(test)]);
  const page = await context.newPage();
  await page.route(host.url, (route) => route.fulfill({ contentType: 'text/html' }), { times: 1 });
  await page.goto(host.url);
  await page.evaluate(restore, JSON.parse(readFileSync(fromRoot(`tests/support/${fixture}`))));
  return openTabIn(page, host);
}

it("opens a browser's storage of version 1 whole", async (test) => {
  const tab = await openWith(test, 'browser-storage.version-1.json');
  await tab.expectMoves('e4 e5 Nf3 Nc6 Bb5');
  await tab.expectText('Guards the pawn.');
  const { clockMs } = await tab.call('get-board-state');
  assert.ok(clockMs.w > 1_800_000 && clockMs.b > 1_500_000, JSON.stringify(clockMs));
  await tab.call('make-move', { move: 'a6' });
  await tab.expectMoveCount(6);
  assert.equal(await tab.page.locator('html').getAttribute('data-theme'), 'dark');

  await tab.button('Games').click();
  await tab.page.getByRole('button', { name: /Red wins with four in a row/ }).click();
  await tab.expectMoves('1 2 1 2 1 2 1');
  await tab.expectText('That column looks tall.');

  await tab.button('Analysis').click();
  const review = await tab.call('analysis-job', { jobId: 'r7be46bfb88cad445' });
  assert.deepEqual([review.state, review.accuracy], ['done', { white: 84, black: 20.9 }]);

  await tab.button('Learn').click();
  await tab.button('Learner: Ada').waitFor();
  const { puzzleRating, due } = await tab.call('get-progress');
  assert.deepEqual([puzzleRating.rating, due.puzzle, due.lesson], [1598, 1, 1]);
  const { moves } = await tab.call('get-repertoire', { moves: ['d4', 'd5'] });
  assert.deepEqual(
    moves.map(({ san }) => san),
    ['c4'],
  );
  const { fen } = await tab.call('start-exercise', { id: 'puzzle:legacy' });
  assert.match(fen, /^4r2k\/6pp\/p6N\/3Q4\//);
});
