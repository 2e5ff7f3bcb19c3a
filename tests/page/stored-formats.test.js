// What a browser held under an earlier release has to open whole. A fixture never changes.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { openContext, openTabIn, serveSite } from '../support/browser.js';
import { fromRoot } from '../support/project.js';
import { eventually } from '../support/waiting.js';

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

async function pageWith(test, fixture) {
  const [host, context] = await Promise.all([serveSite(test), openContext(test)]);
  const page = await context.newPage();
  await page.route(host.url, (route) => route.fulfill({ contentType: 'text/html' }), { times: 1 });
  await page.goto(host.url);
  await page.evaluate(restore, JSON.parse(readFileSync(fromRoot(`tests/support/${fixture}`))));
  return { page, host };
}

async function expectWhole(tab) {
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
  assert.deepEqual(await tab.page.evaluate(() => indexedDB.databases()), [
    { name: 'rookery', version: 2 },
  ]);
}

it("opens a browser's storage of version 1 whole", async (test) => {
  const { page, host } = await pageWith(test, 'browser-storage.version-1.json');
  await expectWhole(await openTabIn(page, host));
});

/** Runs before the page's code, and undoes the first transaction that writes a key like `failing`. */
function interruptWrites() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (entry) {
    const { failing } = sessionStorage;
    if (failing && new RegExp(failing).test(entry.key)) {
      sessionStorage.failing = '';
      queueMicrotask(() => this.transaction.abort());
      window.onInterruption();
    }
    return put.call(this, entry);
  };
}

it('goes on with an upgrade that is interrupted at each of its steps', async (test) => {
  const { page, host } = await pageWith(test, 'browser-storage.version-1.json');
  let interruptions = 0;
  await page.exposeFunction('onInterruption', () => interruptions++);
  await page.addInitScript(interruptWrites);
  const steps = ['^old-game\tT', '^L\tada', '^archive\tjobs', '^games\t'];
  for (const [index, failing] of steps.entries()) {
    await page.evaluate((pattern) => sessionStorage.setItem('failing', pattern), failing);
    await page.goto(host.url);
    await eventually(() => assert.equal(interruptions, index + 1));
    await page.goto(`${host.url}icon.svg`);
  }
  await expectWhole(await openTabIn(page, host));
});

/** As a tab of version 1 holds its databases. It lets go of them at once unless it `isFrozen`. */
async function holdDatabases(isFrozen) {
  window.databases = await Promise.all(
    ['rookery', 'rookery-archive', 'rookery-study'].map(async (name) => {
      const request = indexedDB.open(name, 1);
      await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
      if (!isFrozen) request.result.onversionchange = () => request.result.close();
      return request.result;
    }),
  );
}

for (const isFrozen of [false, true]) {
  it(`upgrades beside an old tab that is ${isFrozen ? 'frozen' : 'awake'}`, async (test) => {
    const { page, host } = await pageWith(test, 'browser-storage.version-1.json');
    const old = await page.context().newPage();
    await old.goto(`${host.url}icon.svg`);
    await old.evaluate(holdDatabases, isFrozen);
    const opening = openTabIn(page, host);
    if (isFrozen) {
      await page.getByText('Close the other Rookery tabs').waitFor();
      await old.close();
    }
    await expectWhole(await opening);
  });
}
