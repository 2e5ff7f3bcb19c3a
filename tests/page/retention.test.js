import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openTab } from '../support/browser.js';
import { eventually } from '../support/waiting.js';

/** Adds so many analyses to the page's archive, and resolves to the keys of all that it holds. */
const analysesIn = (tab, added = 0) =>
  tab.page.evaluate(async (count) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('rookery-archive'));
    const texts = database.transaction('texts', 'readwrite').objectStore('texts');
    for (let index = 0; index < count; index++) texts.put('{}', ['analyses', `old${index}`]);
    const keys = await done(texts.getAllKeys(IDBKeyRange.bound(['analyses'], ['analyses', []])));
    database.close();
    return keys.map(([, key]) => key);
  }, added);

it('lets the oldest analyses go once the browser holds 5,000', async (test) => {
  const tab = await openTab(test);
  const analyse = async (depth) => (await tab.call('analyze-position', { depth })).analysisId;
  const first = await analyse(5);
  await analysesIn(tab, 5100);
  await tab.reload();
  const second = await analyse(6);
  await eventually(async () => {
    const keys = await analysesIn(tab);
    assert.deepEqual(
      [keys.length, keys.includes(first), keys.includes(second)],
      [5000, true, true],
    );
  });
});
