import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openTab } from '../support/browser.js';
import { eventually } from '../support/waiting.js';

/** Adds so many analyses to the page's archive, and resolves to the keys of all that it holds. */
const analysesIn = (tab, added = 0) =>
  tab.page.evaluate(async (count) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('rookery'));
    const entries = database.transaction('entries', 'readwrite').objectStore('entries');
    for (let index = 0; index < count; index++) {
      for (const table of ['archive', 'archive-times'])
        entries.put({ key: `${table}\tanalyses\told${index}\t`, value: '0'.repeat(16) });
    }
    const keys = await done(
      entries.getAllKeys(IDBKeyRange.bound('archive\tanalyses\t', 'archive\tanalyses\n')),
    );
    database.close();
    return keys.map((key) => key.split('\t')[2]);
  }, added);

it('lets the oldest analyses go once the browser holds 5,000', async (test) => {
  const tab = await openTab(test);
  const analyse = async (number) => {
    const fen = `4k3/8/8/8/8/8/4P3/4K3 w - - 0 ${number}`;
    return (await tab.call('analyze-position', { fen, depth: 1 })).analysisId;
  };
  const first = await analyse(1);
  await analysesIn(tab, 5600);
  // Only some writes trim the archive.
  let number = 1;
  let second;
  do second = await analyse(++number);
  while (number < 600 && (number % 20 > 0 || (await analysesIn(tab)).length > 5600));
  await eventually(async () => {
    const keys = await analysesIn(tab);
    assert.deepEqual(
      [keys.length >= 5000 && keys.length < 5040, keys.includes(first), keys.includes(second)],
      [true, true, true],
    );
  });
});
