import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openTab } from '../support/browser.js';
import { eventually } from '../support/waiting.js';

it('keeps games across a reload, and lists, reopens and deletes them', async (test) => {
  const tab = await openTab(test);
  await tab.drag('e2', 'e4');
  await tab.call('wait-for-human-move');
  await tab.call('make-move', { move: 'e5', comment: 'Mirror' });
  await tab.reload();
  await tab.expectMoves('e4 e5');
  await tab.expectText('Mirror');
  await tab.startGame('Over the board');
  await tab.button('Games').click();
  await tab.page.getByRole('button', { name: /^Me vs AI agent/ }).click();
  await tab.expectMoves('e4 e5');
  await tab.button('Games').click();
  await tab.button('Delete Me vs AI agent').click();
  await tab.button('Really delete').click();
  await tab.expectMoves('');
  await tab.reload();
  await tab.expectMoves('');
});

it('lets two tabs share a game, with one engine between them', async (test) => {
  const first = await openTab(test, { webMcp: false });
  const second = await first.openBeside();
  for (const [index, move] of ['Nf3', 'Nc3', 'Rb1', 'Rg1'].entries()) {
    await (index % 2 ? second : first).type(move);
    for (const tab of [first, second]) await tab.expectMoveCount(2 * index + 2);
    if ((await first.moves()).some((san) => /[+x]/.test(san))) break;
  }
  assert.deepEqual(await first.moves(), await second.moves());
  assert.equal(
    await first.page.evaluate(async () => (await navigator.locks.query()).held.length),
    1,
  );
});

it('goes on in the other tab when the hosting tab closes', async (test) => {
  const first = await openTab(test, { webMcp: false });
  const second = await first.openBeside();
  await first.page.getByLabel('Who plays Black').selectOption({ label: 'Engine L10' });
  await first.type('e4');
  await second.page.getByRole('button', { name: /^e4:/ }).waitFor();
  await first.page.close();
  await second.expectMoveCount(2);
});

it('leaves a game that another tab deletes, and tells a waiting agent', async (test) => {
  const first = await openTab(test);
  const waiting = first.call('wait-for-human-move');
  const second = await first.openBeside();
  await second.button('Games').click();
  await second.button('Delete Me vs AI agent').click();
  await second.button('Really delete').click();
  assert.equal((await waiting).outcome, 'game-reset');
  await first.type('e4');
  await first.expectMoves('e4');
});

it('refuses one of two moves made at once in two tabs', async (test) => {
  const first = await openTab(test);
  await first.call('new-game', { humanColor: 'b' });
  const second = await first.openBeside();
  await second.call('get-board-state');
  const answers = await Promise.all([
    first.call('make-move', { move: 'e4' }),
    second.call('make-move', { move: 'd4' }),
  ]);
  const played = answers.flatMap(({ move }) => move ?? []);
  assert.equal(played.length, 1, JSON.stringify(answers));
  for (const tab of [first, second]) await tab.expectMoves(played[0]);
});

/** A tab that has left a game of one minute, which is made to look an hour older. */
async function leaveGameForAnHour(test) {
  const tab = await openTab(test);
  await tab.startGame('Me vs agent', { clock: '1+0' });
  await tab.type('e4');
  await tab.call('wait-for-human-move');
  await tab.call('make-move', { move: 'e5' });
  await sleep(500);
  await tab.page.goto(`${tab.host.url}icon.svg`);
  await tab.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const entries = (await done(indexedDB.open('rookery')))
      .transaction('entries', 'readwrite')
      .objectStore('entries');
    const { key, value } = (await done(entries.getAll())).find(({ value }) =>
      value.includes('"plies":2'),
    );
    const record = JSON.parse(value);
    record.turnStartedAt -= 3_600_000;
    await done(entries.put({ key, value: JSON.stringify(record) }));
    const heartbeat = JSON.parse(localStorage['rookery-heartbeats'])[record.id];
    localStorage['rookery-heartbeats'] = JSON.stringify({ [record.id]: heartbeat - 3_600_000 });
  });
  return tab;
}

it('charges thinking time across a reload, but not time with the page closed', async (test) => {
  const tab = await leaveGameForAnHour(test);
  const { clockMs, isGameOver } = await (await tab.openBeside()).call('get-board-state');
  assert.equal(isGameOver, false);
  assert.ok(clockMs.w <= 59_500, `${clockMs.w} ms left`);
});

it('charges no idle time to a game whose tab was closed while it opened', async (test) => {
  const tab = await leaveGameForAnHour(test);
  await tab.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.isOpening ||= JSON.stringify(message).includes('play.open');
      if (!window.isOpening) postMessage.call(this, message, ...rest);
    };
  });
  await tab.page.goto(tab.host.url);
  await eventually(async () => assert.ok(await tab.page.evaluate(() => window.isOpening)));
  await tab.page.goto(`${tab.host.url}icon.svg`);
  const later = await tab.openBeside();
  await later.expectMoves('e4 e5');
  const { clockMs } = await later.call('get-board-state');
  assert.ok(clockMs.w > 0, `${clockMs.w} ms left`);
});

it('plays on without storage, and says so', async (test) => {
  const initScript = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  };
  const tab = await openTab(test, { webMcp: false, initScript });
  await tab.expectText('Games and progress will be lost when this tab closes');
  await tab.type('e4');
  await tab.expectMoveCount(2);
  await tab.button('Learn').click();
  await tab.button('Solve').click();
  await tab.button('Hint').click();
  await tab.expectText('The next review is');
});

it('refuses a move that cannot be stored', async (test) => {
  const tab = await openTab(test);
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await tab.drag('e2', 'e4');
  await tab.expectText('Storage failed, so nothing changed. QuotaExceededError');
  assert.deepEqual((await tab.call('get-board-state')).history, []);
});
