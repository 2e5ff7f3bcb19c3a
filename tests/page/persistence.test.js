import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { eventually } from '../support/waiting.js';

const WARNING = 'This browser may erase your data.';

const answering = (isGranted) => `if (navigator.storage) navigator.storage.persist = async () => {
  localStorage.requests = Number(localStorage.requests ?? 0) + 1;
  return ${isGranted};
};`;
const requests = (tab) => tab.page.evaluate(() => Number(localStorage.requests ?? 0));

it('asks the browser to keep its storage once there is a move, and only once', async (test) => {
  const tab = await openTab(test, { initScript: answering(true) });
  await tab.startGame('Over the board');
  assert.equal(await requests(tab), 0);
  await tab.type('e4');
  await eventually(async () => assert.equal(await requests(tab), 1));
  await tab.reload();
  await tab.type('e5');
  await tab.expectMoves('e4 e5');
  assert.deepEqual([await requests(tab), await tab.page.getByText(WARNING).count()], [1, 0]);
});

it('says so if the browser refuses, and exports every game and the progress', async (test) => {
  const tab = await openTab(test, { initScript: answering(false) });
  await tab.button('Learn').click();
  await tab.button('Solve').click();
  await tab.button('Hint').click();
  await tab.expectText(WARNING);
  await expectAccessible(tab);
  for (const move of ['d4', 'c4']) {
    await tab.startGame('Over the board');
    await tab.type(move);
    await tab.expectMoves(move);
  }
  assert.match(await tab.download('Export games'), /1\. d4 \*.*1\. c4 \*/s);
  const { records } = JSON.parse(await tab.download('Export progress'));
  assert.equal(records.filter(({ type }) => type === 'attempt').length, 1);

  await tab.button('Hide this warning').click();
  await tab.reload();
  await tab.button('Settings').click();
  assert.equal(await tab.page.getByText(WARNING).count(), 0);
  assert.match(await tab.download('Export games'), /1\. c4/);
});
