import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { chequer, diagram, ITALIAN } from '../support/diagrams.js';
import { SCHOLAR } from '../support/games.js';
import { BUILD } from '../support/project.js';
import { eventually } from '../support/waiting.js';

const FULL = 'The browser has no room left for this site.';
const BACK_RANK = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const MINUTE = 60_000;

/** Runs in the page before its code. The fault that `inject` names outlasts a reload. */
function installFaults() {
  const has = (fault) => sessionStorage.fault === fault;

  const partOf = (key) => (/^.\t/.test(key) ? 'study' : key.split('\t')[0]);

  const { put, getAll } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (entry) {
    if (has('full') || has(`full ${partOf(entry.key)}`))
      throw new DOMException('', 'QuotaExceededError');
    return put.call(this, entry);
  };
  IDBObjectStore.prototype.getAll = function (range, count) {
    if (has(`broken ${partOf(range.lower)}`)) throw new DOMException('Disk error', 'UnknownError');
    return getAll.call(this, range, count);
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    if (has('broken')) throw new DOMException('Disk error', 'UnknownError');
    this.onclose = () => Object.assign(window, { [`closed ${this.name}`]: true });
    return transaction.apply(this, args);
  };
  // A malformed message makes the worker's own code throw.
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.kind === 'start-core')
      window[message.settings.follows ? 'lateCore' : 'toolbox'] = this;
    const crashes = message.kind === 'run' && has('searchers crash');
    post.call(this, crashes ? { ...message, commands: null } : message);
  };

  // No notice fades and no download is given up, however slow the machine.
  const LONGEST_TIMER_MS = 3000;
  window.heldTimers = [];
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const start = window[name];
    window[name] = (callback, delay = 0) =>
      start(() => {
        if (delay >= LONGEST_TIMER_MS) return;
        if (has('hidden')) window.heldTimers.push(callback);
        else callback();
      }, delay);
  }
  Object.defineProperty(document, 'hidden', { get: () => Boolean(has('hidden')) });
}

const openFaulty = (test, options) =>
  openTab(test, { initScript: installFaults, serviceWorkers: 'block', ...options });

const inject = (tab, fault) =>
  tab.page.evaluate((name) => sessionStorage.setItem('fault', name), fault);

const mend = (tab) =>
  tab.page.evaluate(() => {
    sessionStorage.setItem('fault', '');
    for (const callback of window.heldTimers.splice(0)) callback();
  });

/** Returns the way to let such downloads through again. */
async function cutOff(tab, files, status) {
  let isCut = true;
  await tab.page
    .context()
    .route(files, (route) =>
      !isCut ? route.continue() : status ? route.fulfill({ status }) : route.abort(),
    );
  return () => {
    isCut = false;
  };
}

async function pressReload(tab) {
  await Promise.all([tab.page.waitForEvent('load'), tab.button('Reload').click()]);
}

/** A try can join a failing one that is still under way, so it presses until the button goes. */
const pressTryAgain = (tab) =>
  eventually(async () => {
    const pressAll = (buttons) => buttons.map((button) => button.click()).length;
    assert.equal(await tab.button('Try again').evaluateAll(pressAll), 0);
  });

async function play(tab, moves) {
  const before = (await tab.moves()).length;
  for (const [index, move] of moves.split(' ').entries()) {
    await tab.type(move);
    await tab.expectMoveCount(before + index + 1);
  }
}

/** Runs before the code of the page and of each worker. */
function stopTimeAt(now, hastensWorkers) {
  Date.now = () => now;
  addEventListener('message', ({ data }) => {
    now = data.now ?? now;
  });
  const start = setTimeout;
  if (hastensWorkers && !globalThis.document)
    globalThis.setTimeout = (callback, delay) => start(callback, Math.min(delay, 50));
}

/**
 * From now on the time of day moves only when the test says so. With `hastensWorkers` a worker's
 * timers come early, so that no test sits out the shortest clock.
 */
async function stopTime(tab, { hastensWorkers = false } = {}) {
  let now = Date.now();
  await tab.page.context().route(/\/(play|main)-\w+\.js$/, async (route) => {
    const script = await readFile(`${BUILD}/site/assets/${basename(route.request().url())}`);
    const body = `(${stopTimeAt})(${now}, ${hastensWorkers});${script}`;
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await tab.reload();
  return {
    /** As if the page were closed for that long before its next load. */
    passAway(milliseconds) {
      now += milliseconds;
    },
    async pass(milliseconds) {
      now += milliseconds;
      await tab.page.evaluate(
        (data) => {
          dispatchEvent(new MessageEvent('message', { data }));
          window.toolbox.postMessage(data);
        },
        { now },
      );
    },
  };
}

/** White, the person, is to move with the clock running. */
async function startClock(tab, initialMinutes) {
  await tab.call('new-game', { humanColor: 'w', initialMinutes });
  await play(tab, 'e4');
  await tab.call('make-move', { move: 'e5' });
  await tab.expectMoves('e4 e5');
}

const clocks = async (tab) => (await tab.call('get-board-state')).clockMs;
const heldLocks = (tab) =>
  tab.page.evaluate(async () => (await navigator.locks.query()).held.length);

describe('storage that is full or denied', () => {
  it('says why games cannot be listed or deleted, and keeps them', async (test) => {
    const tab = await openFaulty(test);
    await play(tab, 'e4');
    await inject(tab, 'broken');
    await tab.button('Games').click();
    await tab.expectText(/games cannot be listed. Storage failed.*Disk error/);
    await tab.page.keyboard.press('Escape');

    await mend(tab);
    await tab.button('Games').click();
    await tab.button('Delete Me vs AI agent').click();
    await inject(tab, 'broken');
    await tab.button('Really delete').click();
    await tab.expectText(/The game was not deleted. Storage failed.*Disk error/);
    await mend(tab);
    await tab.reload();
    await tab.expectMoves('e4');
  });

  it("stores new games after the site's data was cleared under the page", async (test) => {
    const tab = await openFaulty(test);
    await play(tab, 'e4');
    const devTools = await tab.page.context().newCDPSession(tab.page);
    const { origin } = new URL(tab.host.url);
    await devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
    await eventually(async () =>
      assert.ok(await tab.page.evaluate(() => window['closed rookery'])),
    );
    await tab.startGame('Over the board');
    await play(tab, 'd4');
    await tab.reload();
    await tab.expectMoves('d4');
  });

  it('does not charge the time away to a game that is reopened with no room', async (test) => {
    const tab = await openFaulty(test);
    const time = await stopTime(tab);
    await startClock(tab, 5);
    await time.pass(MINUTE);
    await inject(tab, 'full');
    time.passAway(60 * MINUTE);
    await tab.reload();
    await tab.expectText(new RegExp(`clock are kept as you left them.*${FULL}`));

    await mend(tab);
    const { error } = await tab.call('game-action', { action: 'offer_draw' });
    assert.equal(error, 'storage');
    await pressReload(tab);
    await tab.expectMoves('e4 e5');
    assert.deepEqual(await clocks(tab), { w: 4 * MINUTE, b: 5 * MINUTE });
  });

  it('says why a flag cannot fall, and lets it fall once there is room', async (test) => {
    const tab = await openFaulty(test);
    const time = await stopTime(tab, { hastensWorkers: true });
    await startClock(tab, 1);
    await inject(tab, 'full');
    await time.pass(MINUTE);
    await tab.expectText(new RegExp(`The game cannot end yet.*${FULL}`));
    await mend(tab);
    await tab.expectText('Black wins on time');
  });

  it('shows a review though it cannot be stored, and keeps the next', async (test) => {
    const tab = await openFaulty(test);
    const review = async (button) => {
      await tab.page.getByLabel('Effort').selectOption('instant');
      await tab.button(button).click();
    };
    await inject(tab, 'full archive');
    await tab.drop('scholar.pgn', SCHOLAR);
    await review('Review the game');
    await tab.expectText(new RegExp(`This review will be gone after a reload.*${FULL}`));
    await tab.page.getByRole('row', { name: /^Accuracy/ }).waitFor();

    await mend(tab);
    await review('Review again');
    await eventually(async () => {
      const { jobs } = await tab.call('analysis-job', { action: 'list' });
      assert.deepEqual(
        jobs.map(({ state }) => state),
        ['done'],
      );
    });
    await tab.reload();
    await tab.page.getByRole('row', { name: /^Accuracy/ }).waitFor();
  });

  it('keeps an exercise open when its answer cannot be stored', async (test) => {
    const tab = await openFaulty(test);
    await tab.button('Learn').click();
    await tab.call('start-exercise', { kind: 'position', fen: BACK_RANK });
    await tab.page.getByRole('gridcell', { name: 'a1, white rook' }).waitFor();
    await inject(tab, 'full study');
    await tab.type('Ra8');
    await tab.expectText(FULL);
    assert.deepEqual((await tab.call('get-progress')).days, []);

    await mend(tab);
    await tab.type('Ra8');
    await tab.page.getByRole('heading', { name: 'Solved', exact: true }).waitFor();
    const { days } = await tab.call('get-progress');
    assert.deepEqual(
      days.map(({ attempts, independent }) => [attempts, independent]),
      [[1, 1]],
    );
  });

  it('says in every section that study cannot be read, until it can', async (test) => {
    const tab = await openFaulty(test);
    await inject(tab, 'broken study');
    await tab.reload();
    await tab.button('Learn').click();
    const problem = tab.page.getByRole('alert').getByText(/Storage failed.*Disk error/);
    for (const section of ['Practice', 'Openings', 'Progress', 'Material']) {
      await tab.button(section).click();
      await problem.waitFor();
    }
    await tab.button('Practice').click();
    await mend(tab);
    await pressTryAgain(tab);
    await tab.button('Learner: Me').waitFor();
    await problem.waitFor({ state: 'hidden' });
  });
});

describe('a worker that crashes', () => {
  it('offers a reload when it is the toolbox, and stops the clock until then', async (test) => {
    const tab = await openFaulty(test, { permissions: ['clipboard-read', 'clipboard-write'] });
    const time = await stopTime(tab);
    await startClock(tab, 5);
    await time.pass(MINUTE);
    assert.equal(await heldLocks(tab), 1);
    await tab.page.evaluate(() =>
      window.toolbox.postMessage({ kind: 'answer', id: 0, json: null }),
    );
    await tab.expectText(/The chess core stopped working: \w*Error/);
    await eventually(async () => assert.equal(await heldLocks(tab), 0));

    // Neither another notice nor another failure takes the offer away.
    await tab.button('Copy FEN').click();
    await tab.expectText('Copied.');
    await tab.button('Dismiss').click();
    await tab.button('Analysis').click();
    await tab.expectText('The board needs a reload.');
    await tab.button('Play').click();
    await time.pass(60 * MINUTE);
    await pressReload(tab);
    await tab.expectMoves('e4 e5');
    assert.deepEqual(await clocks(tab), { w: 4 * MINUTE, b: 5 * MINUTE });
  });

  it('plays on when it is the late core, which starts again for the next call', async (test) => {
    const tab = await openFaulty(test);
    await play(tab, 'e4');
    const analyse = async () => (await tab.call('analyze-position', { depth: 2 })).turn;
    assert.equal(await analyse(), 'b');
    await tab.page.evaluate(() =>
      window.lateCore.postMessage({ kind: 'answer', id: 0, json: null }),
    );
    await tab.call('make-move', { move: 'e5' });
    await tab.expectMoves('e4 e5');
    await eventually(async () => assert.equal(await analyse(), 'w'));
  });

  it("gives the whole reason when it is the engine's, even on a phone, and retries", async (test) => {
    const tab = await openFaulty(test, { webMcp: false, viewport: { width: 360, height: 740 } });
    await inject(tab, 'searchers crash');
    await tab.type('e4');
    await tab.page
      .getByRole('alert')
      .getByText(/The engine stopped working: TypeError/)
      .waitFor();
    await tab.expectMoves('e4');
    await mend(tab);
    await tab.button('Retry').click();
    await tab.expectMoveCount(2);
  });

  it("stops a review when it is one of the review's, which can be resumed", async (test) => {
    const tab = await openFaulty(test);
    await inject(tab, 'searchers crash');
    await tab.drop('scholar.pgn', SCHOLAR);
    await tab.page.getByLabel('Effort').selectOption('instant');
    await tab.button('Review the game').click();
    const review = tab.page.getByRole('region', { name: 'Review', exact: true });
    await review.getByText(/The engine stopped working: TypeError/).waitFor();
    await mend(tab);
    await tab.button('Resume').click();
    await review.getByRole('row', { name: /^Accuracy/ }).waitFor();
  });
});

describe('a download that fails', () => {
  for (const [name, files, status, message] of [
    [
      'the core, on a dead line',
      /\/play-\w+\.wasm$/,
      undefined,
      'could not start. Error: The download failed. Check the connection.',
    ],
    [
      'the core, from a sick host',
      /\/play-\w+\.wasm$/,
      503,
      'could not start. Error: The download failed (503).',
    ],
    [
      "the workers' script",
      /\/play-\w+\.js$/,
      undefined,
      'The chess core stopped working: its script could not be downloaded.',
    ],
  ]) {
    it(`is named, and a reload brings the game back: ${name}`, async (test) => {
      const tab = await openFaulty(test);
      await play(tab, 'e4');
      const reconnect = await cutOff(tab, files, status);
      await tab.page.reload();
      await tab.expectText(message);
      await tab.expectText('The board needs a reload.');
      reconnect();
      await pressReload(tab);
      await tab.expectMoves('e4');
    });
  }

  it("leaves no blank page when it is the page's own code", async (test) => {
    const tab = await openFaulty(test);
    const excuse = tab.page.getByText("Rookery's code has not arrived.");
    const endWait = () => excuse.evaluate((text) => text.getAnimations()[0]?.finish());
    await endWait();
    assert.equal(await excuse.isVisible(), false);
    await cutOff(tab, /\/main-\w+\.js$/);
    await tab.page.reload();
    await endWait();
    await excuse.waitFor();
  });

  it("goes on with the game when it is the other views' code", async (test) => {
    const tab = await openFaulty(test);
    const reconnect = await cutOff(tab, /late-views/);
    await tab.button('Learn').click();
    await tab.expectText('Analysis, Learn and Library could not be downloaded.');
    await tab.button('Dismiss').click();
    await tab.button('Play').click();
    await play(tab, 'e4');
    await tab.button('Analysis').click();
    await tab.expectText('Analysis, Learn and Library could not be downloaded.');
    await eventually(() => assert.match(tab.page.url(), /#\/analysis/));
    reconnect();
    await pressReload(tab);
    await tab.button('Review the game').waitFor();
    await tab.page.getByRole('group', { name: 'Moves' }).getByText('e4').waitFor();
  });

  it('plays on when it is analysis and study, and fetches them for the next call', async (test) => {
    const tab = await openFaulty(test);
    const reconnect = await cutOff(tab, /late-core/);
    await tab.reload();
    await play(tab, 'e4');
    const analyse = () => tab.call('analyze-position', { depth: 2 });
    assert.match((await analyse()).message, /Analysis and study could not be loaded/);
    reconnect();
    await eventually(async () => assert.equal((await analyse()).turn, 'b'));
  });

  it('says so in the Learn view when it is the openings and puzzles, and tries again', async (test) => {
    const tab = await openFaulty(test);
    const reconnect = await cutOff(tab, /\/late-[^/]+\.txt$/);
    await tab.reload();
    await tab.button('Learn').click();
    await tab.button('Openings').click();
    await tab.page.getByLabel('Find an opening').fill('ruy lopez');
    await tab.expectText('No opening matches.');
    const problem = tab.page.getByText('puzzles and opening names could not be downloaded.');
    await problem.waitFor();
    await expectAccessible(tab, 'missing supplies');
    reconnect();
    await pressTryAgain(tab);
    await tab.button('C60 Ruy Lopez').waitFor();
    await problem.waitFor({ state: 'hidden' });
    await tab.button('Practice').click();
    await tab.button('Solve').click();
    await tab.button('Hint').waitFor();
  });

  it("reads a picture at the next try when it is the reader's script", async (test) => {
    const tab = await openFaulty(test);
    const picture = diagram(chequer(ITALIAN));
    const reconnect = await cutOff(tab, /late-vision-\w+\.js$/);
    await tab.drop('board.png', picture, 'image/png');
    await tab.expectText('The picture could not be read: its script could not be downloaded.');
    reconnect();
    await tab.drop('board.png', picture, 'image/png');
    const fen = tab.page.getByRole('textbox', { name: 'FEN', exact: true });
    await eventually(async () => assert.equal(await fen.inputValue(), `${ITALIAN} w - - 0 1`));
  });
});

describe('a background tab, in which no timer of the page fires', () => {
  it('charges all the time that passed, and takes no move after the flag', async (test) => {
    const tab = await openFaulty(test);
    const time = await stopTime(tab);
    await startClock(tab, 30);
    await inject(tab, 'hidden');
    await time.pass(10 * MINUTE);
    assert.deepEqual(await clocks(tab), { w: 20 * MINUTE, b: 30 * MINUTE });

    await mend(tab);
    await tab.page.getByRole('timer', { name: "White's clock" }).getByText('20:00').waitFor();
    await play(tab, 'Nf3');

    // The worker's timer is still half an hour off, as after a freeze or the machine's sleep.
    await inject(tab, 'hidden');
    await time.pass(30 * MINUTE + 1);
    await tab.call('make-move', { move: 'Nc6' });
    await tab.expectText('White wins on time');
    await tab.expectMoves('e4 e5 Nf3');
  });

  it('lets the flag fall unasked, and stores the result', async (test) => {
    const tab = await openFaulty(test);
    const time = await stopTime(tab, { hastensWorkers: true });
    await startClock(tab, 1);
    await inject(tab, 'hidden');
    await time.pass(MINUTE);
    await tab.expectText('Black wins on time');
    await mend(tab);
    await tab.reload();
    await tab.expectText('Black wins on time');
  });
});
