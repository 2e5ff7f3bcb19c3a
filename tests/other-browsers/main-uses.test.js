// What a player does most, in the two browsers that the other tests do not use.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { serveSite } from '../support/browser.js';
import { ADAS_GAMES } from '../support/library.js';
import { OTHER_BROWSERS } from '../support/other-browsers.js';
import { startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const HOSTS = {
  'a static host': serveSite,
  'a relay': (test) => startRelay(test, { env: { CHESS_LIBRARY_REVIEWS: '0' } }),
};

const MOVES = '[aria-label="Moves"] button';
/** Black leaves the queen to be taken. */
const GAME = '[White "Ada"]\n[Black "Ben"]\n\n1. e4 e5 2. Nf3 Qg5 3. Nxg5 1-0';

async function playTheEngine(window, ...squares) {
  await window.press(/^New game$/);
  await window.press(/^Me vs engine/);
  const before = await window.address();
  await window.press(/^Start game$/);
  await eventually(async () => assert.notEqual(await window.address(), before));
  await window.expectCount('dialog[open]', 0);
  await window.expectCount(MOVES, 0);
  await window.move(...squares);
  await window.find(`[data-square="${squares[1]}"]`, /white pawn/i);
  await window.expectCount(MOVES, 2);
}

async function expectLibrary(window) {
  await window.press(/^Insights$/);
  await window.expectText(/Score: \+2 =0 −6/);
  await window.expectText(/^1\. Leaving pieces hanging/);
}

for (const [browser, start] of Object.entries(OTHER_BROWSERS)) {
  for (const [hostName, serve] of Object.entries(HOSTS)) {
    it(`${browser} plays, reviews and keeps a library from ${hostName}, and then offline`, async (test) => {
      const [host, window] = await Promise.all([serve(test), start(test)]);
      await window.driver.open(host.url);
      await playTheEngine(window, 'e2', 'e4');

      await window.press(/^Library$/);
      await window.find('button', /^Get my games$/);
      await window.drop('ada.pgn', ADAS_GAMES);
      await window.find('h2, h3', /^8 games$/);
      await expectLibrary(window);

      await eventually(async () =>
        assert.ok(
          await window.driver.run(() => navigator.serviceWorker.controller?.state === 'activated'),
        ),
      );
      await host.stop();
      await window.driver.reload();
      await expectLibrary(window);

      await window.press(/^Analysis$/);
      await window.find('button', /^Open…$/);
      await window.drop('game.pgn', GAME);
      await window.find('h2, h3', /^Ada – Ben$/);
      await window.press(/^Review the game$/);
      await window.press(/^1: go to Black's next blunder/);
      await window.expectText(/Qg5 loses the queen/);

      await window.press(/^Play$/);
      await playTheEngine(window, 'd2', 'd4');
    });
  }
}
