import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { isLate } from '../../tools/site/late-assets.ts';
import { openTab, serveSite } from '../support/browser.js';
import { BUILD, fromRoot } from '../support/project.js';
import { eventually } from '../support/waiting.js';

const untilControlled = (tab) =>
  eventually(async () =>
    assert.ok(
      await tab.page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'),
    ),
  );

it('downloads at most 350 KB gzipped before the first move, all from its own folder', async (test) => {
  const host = await serveSite(test);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  host.hold = (name) => isLate(name) && released;
  const tab = await openTab(test, { webMcp: false, url: host.url });
  await tab.type('e4');
  await tab.expectMoveCount(2);
  release();
  // What the service worker fetches again counts too.
  await untilControlled(tab);
  const requests = host.requests.filter(({ name }) => !isLate(name));
  assert.deepEqual(
    host.requests.filter(({ content }) => !content),
    [],
  );
  const kilobytes = requests.reduce((sum, { content }) => sum + gzipSync(content).length, 0) / 1000;
  assert.ok(kilobytes <= 350, `${kilobytes} KB`);
  test.diagnostic(`${kilobytes.toFixed(1)} KB`);
});

it('plays when the host adds a strict Content-Security-Policy of its own', async (test) => {
  const headers = {
    'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  };
  const tab = await openTab(test, { webMcp: false, headers });
  await tab.type('e4');
  await tab.expectMoveCount(2);
});

it('is installable, and plays offline once loaded', async (test) => {
  const tab = await openTab(test, { webMcp: false });
  await untilControlled(tab);
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
  await devTools.send('Network.clearBrowserCache');
  tab.host.stop();
  await tab.reload();
  await tab.type('e4');
  await tab.expectMoveCount(2);
});

it('replaces its cached version with a new one, here one built with an origin-trial token', async (test) => {
  const folder = await mkdtemp(join(tmpdir(), 'rookery-site-'));
  test.after(() => rm(folder, { recursive: true }));
  execFileSync(
    fromRoot('node_modules/.bin/tsx'),
    [fromRoot('tools/site/bundle.ts'), `${BUILD}/wasm`, folder],
    {
      env: { ...process.env, ROOKERY_ORIGIN_TRIAL: 'TWFkZVVw+/==' },
    },
  );
  const tab = await openTab(test);
  const cacheNames = () => tab.page.evaluate(() => caches.keys());
  await untilControlled(tab);
  const [old] = await cacheNames();
  await tab.type('e4');

  tab.host.folder = folder;
  await tab.page.evaluate(async () =>
    (await navigator.serviceWorker.ready).update().then(() => {}),
  );
  await tab.expectText('A new version is ready.');
  await Promise.all([tab.page.waitForEvent('load'), tab.button('Reload').click()]);
  // The new service worker may have to wait until the browser stops the old one for being idle,
  // which it never does while DevTools are attached.
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send('ServiceWorker.enable');
  const onlyNewIsCached = async () =>
    assert.deepEqual(
      (await cacheNames()).map((name) => name === old),
      [false],
    );
  await eventually(async () => {
    await eventually(onlyNewIsCached, 5000).catch(() =>
      devTools.send('ServiceWorker.stopAllWorkers'),
    );
    await onlyNewIsCached();
  }, 90_000);
  tab.host.stop();
  await tab.reload();
  assert.equal(
    await tab.page.locator('meta[http-equiv="origin-trial"]').getAttribute('content'),
    'TWFkZVVw+/==',
  );
  await tab.expectMoves('e4');
});

it('searches on a team of workers only where the host isolates the page', async (test) => {
  const initScript = () => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 });
    const post = Worker.prototype.postMessage;
    window.teams = [];
    Worker.prototype.postMessage = function (message) {
      if (message.team) window.teams.push(message.team);
      post.call(this, message);
    };
  };
  const isolating = {
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  };
  for (const [headers, workers] of [
    [{}, 0],
    [isolating, 2],
  ]) {
    const tab = await openTab(test, { headers, initScript });
    const { bestMove } = await tab.call('analyze-position', {
      fen: 'kbK5/pp6/1P6/8/8/8/8/R7 w',
      depth: 12,
    });
    assert.equal(bestMove.san, 'Ra6');
    const teams = await tab.page.evaluate(() =>
      window.teams.map(({ table, isOver }) => [table.some(Boolean), isOver[0]]),
    );
    assert.deepEqual(teams, Array(workers).fill([true, 1]));
  }
});
