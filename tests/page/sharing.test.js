// Playing other people and agents through a relay: offers, rematches, seats, the lobby and outages.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectAccessible, openTab } from '../support/browser.js';
import { overHttp } from '../support/mcp.js';
import { FOOLS_MATE, Game, HUMAN, run, scratchFolder, startRelay } from '../support/relay.js';
import { startClaude } from '../support/stand-ins.js';
import { eventually } from '../support/waiting.js';

const KEY = 'made-up-relay-key';
const gameIn = (relay, tab) => new Game(relay, /#\/game\/(\w+)/.exec(tab.page.url())[1]);
const visit = (test, relay, game, options) =>
  openTab(test, { url: `${relay.url}/${game ? `#/game/${game.id}` : ''}`, ...options });
const WITH_KEY = {
  // It also runs in the blank page that a tab starts with, which has no storage.
  initScript: `if (location.host) localStorage['rookery-relay'] ??= '{"apiKey": "${KEY}", "playerId": "browser"}'`,
};

async function twoFriends(test, options = {}) {
  const relay = await startRelay(test);
  const host = await visit(test, relay);
  await host.startGame('Me vs a friend', options);
  const game = gameIn(relay, host);
  const friend = await visit(test, relay, game);
  await friend.page.getByLabel('Name').first().fill('Bob');
  await friend.button('Play as Black').click();
  await host.expectText('Bob');
  return { relay, game, host, friend };
}

it('keeps the whole board in view below the link for a friend', async (test) => {
  const tab = await visit(test, await startRelay(test));
  await tab.startGame('Me vs a friend');
  await tab.expectText('Send this link');
  await eventually(async () => {
    const { y, height } = await tab.square('a1').boundingBox();
    assert.ok(y + height <= tab.page.viewportSize().height - 40);
  });
});

it('tells the person how an MCP agent answers a draw offer and a takeback', async (test) => {
  const relay = await startRelay(test);
  const tab = await visit(test, relay);
  await tab.startGame('Me vs agent');
  const agent = await overHttp(test, 'legacy', relay);
  await agent.sitDown('join_game');
  await tab.type('e4');
  await agent.say('wait_for_turn');
  await tab.button('Offer draw').click();
  await tab.button('Offered…').waitFor();
  assert.match((await agent.call('make_move', { move: 'e5' })).text, /White offers a draw/);
  await agent.say('make_move', { move: 'e5' });
  await tab.expectText('The draw was declined.');
  await tab.button('Take back').click();
  assert.match(await agent.say('wait_for_turn'), /asks to take back/);
  await agent.say('takeback', { action: 'accept' });
  await tab.expectMoveCount(0);
});

for (const form of ['the rookery command', 'curl']) {
  it(`gives a shell all that it needs to play with ${form}`, async (test) => {
    const relay = await startRelay(test, { env: { CHESS_API_KEY: KEY } });
    const tab = await visit(test, relay, undefined, WITH_KEY);
    await tab.startGame('Me vs agent');
    await tab.page.getByText('For an agent with only a shell').click();
    const text = await tab.page.locator(`rk-snippet[label$="with ${form}"]`).getAttribute('text');
    const options = { folder: scratchFolder(), env: { CHESS_API_KEY: KEY } };
    const follow = async (step) => {
      const line = new RegExp(`^${step}: (.*)$`, 'm').exec(text)[1].replace('MOVE', 'e5');
      const { status, stdout, stderr } = await run('sh', ['-c', line], options);
      assert.equal(status, 0, stderr);
      return stdout;
    };
    options.env.TOKEN = /"token":"([^"]+)"/.exec(await follow('Join once'))?.[1] ?? '';
    await tab.type('e4');
    assert.match(await follow('Wait'), /YOUR TURN/);
    await follow('Move');
    await tab.expectText('A short note');
    await tab.button('Offer draw').click();
    await tab.button('Offered…').waitFor();
    await follow('Draw');
    await tab.expectText('½–½');
  });
}

it('brings two friends to one rematch, whoever presses first', async (test) => {
  const { relay, host, friend } = await twoFriends(test);
  const meetInNextGame = async (count) => {
    await eventually(async () => {
      const games = (await relay.get('/api/games')).body;
      assert.deepEqual([games.length, games[0].openSeats], [count, []]);
      assert.deepEqual(
        [gameIn(relay, host).id, gameIn(relay, friend).id],
        [games[0].id, games[0].id],
      );
    });
  };
  await host.button('Abort').click();
  await friend.button('Rematch').waitFor();
  await Promise.all([host, friend].map((tab) => tab.button('Rematch').click()));
  await meetInNextGame(2);
  await friend.expectText('Your turn');
  assert.equal((await gameIn(relay, host).state()).white.name, 'Bob');

  await friend.button('Abort').click();
  await host.button('Rematch').click();
  await friend.expectText('A rematch?');
  await expectAccessible(friend);
  await friend.button('Accept').click();
  await meetInNextGame(3);
});

it("shows the link first on a phone, and gives a friend's seat back", async (test) => {
  const relay = await startRelay(test);
  const viewport = { width: 375, height: 553 };
  const host = await visit(test, relay, undefined, { viewport });
  await host.startGame('Me vs a friend');
  const game = gameIn(relay, host);
  const link = await host.page.getByText(`/#/game/${game.id}`).first().boundingBox();
  assert.ok(link.y >= 0 && link.y + link.height <= viewport.height);
  await expectAccessible(host);
  await host.button('Play as Black').click();
  await eventually(async () => assert.equal(await host.button('Give seat back').count(), 2));
  await host.button('Give seat back').first().click();
  await eventually(async () => {
    const { white, black } = await game.state();
    assert.deepEqual([white.claimed, black.claimed], [true, false]);
  });
});

it('seats a friend who has only the link, on a relay with a key', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_API_KEY: KEY } });
  const host = await visit(test, relay, undefined, WITH_KEY);
  await host.startGame('Me vs a friend');
  const link = await host.page
    .getByRole('region', { name: 'Open seat' })
    .getByText(/\/black-\w+/)
    .innerText();
  const friend = await openTab(test, { url: link });
  await eventually(() => assert.doesNotMatch(friend.page.url(), /black-/));
  await friend.reload();
  await friend.button('Play as Black').click();
  await host.type('e4');
  await friend.expectText('Your turn');
  await friend.type('e5');
  await host.expectMoves('e4 e5');
  await friend.button('Resign').click();
  await friend.button('Resign?').click();
  await friend.button('Rematch').click();
  await host.button('Accept').click();
  await friend.expectText('Your turn');
  assert.equal(await friend.page.getByRole('dialog').count(), 0);
});

it("shows an exercise by its link, although its learner is another player's", async (test) => {
  const relay = await startRelay(test, { env: { CHESS_API_KEY: KEY } });
  const position = { kind: 'position', fen: '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1' };
  const headers = { 'x-player-id': 'the-player-id-of-a-tutor' };
  const { exerciseId } = (await relay.post('/api/tools/start_exercise', position, { headers }))
    .body;
  const tab = await openTab(test, { url: `${relay.url}/#/learn/${exerciseId}`, ...WITH_KEY });
  await tab.expectText('Find the best move.');
  await tab.drag('a1', 'a8');
  await tab.expectText('Ra8# is right.');
});

it("pages the lobby, and marks the person's games by name and turn", async (test) => {
  const relay = await startRelay(test);
  for (let count = 0; count < 80; count++) {
    const game = await relay.createGame({ white: { ...HUMAN, name: `Player ${count}` } });
    await game.post('/resign', 'white');
  }
  const tab = await visit(test, relay);
  await tab.button('Settings').click();
  await tab.page.getByRole('dialog').getByLabel('Name').fill('Ada');
  await tab.page.keyboard.press('Escape');
  await tab.startGame('Me vs agent');
  await tab.type('e4');
  await tab.expectMoves('e4');
  await tab.startGame('Me vs engine');
  await (await relay.createGame()).play(FOOLS_MATE[0]);
  await tab.button('Lobby').click();
  const rows = (name) => tab.page.getByRole('region', { name }).getByRole('listitem');
  await eventually(async () =>
    assert.deepEqual(
      (await rows('In progress').locator('.title').allInnerTexts()).map((text) =>
        text.replace(/\s+/g, ' '),
      ),
      ['Ada vs Engine L3 Your turn', 'Ada vs AI agent Yours', 'AI agent vs AI agent'],
    ),
  );
  assert.equal(await rows('Finished').count(), 50);
  await tab.button('Show more games').click();
  await tab.expectText('Player 0 vs');
  assert.deepEqual(
    [await rows('Finished').count(), await tab.button('Show more games').count()],
    [80, 0],
  );
  await expectAccessible(tab);
});

async function expectClockToStand(tab) {
  await tab.expectText('Reconnecting to the relay');
  const clock = tab.page.getByRole('timer', { name: "White's clock" });
  const shown = await clock.innerText();
  await sleep(1500);
  assert.equal(await clock.innerText(), shown);
}

async function timedGame(test) {
  const relay = await startRelay(test);
  const tab = await visit(test, relay);
  await tab.startGame('Me vs engine', { clock: '5+3' });
  await tab.type('a3');
  await tab.expectMoveCount(2);
  return { relay, tab, game: gameIn(relay, tab) };
}

it('stops the clock while the relay is down, and comes back to the game after a reload', async (test) => {
  const { relay, tab, game } = await timedGame(test);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  await relay.stop('SIGKILL');
  await expectClockToStand(tab);
  await tab.type('h3');
  await tab.expectText('The relay does not answer.');
  await relay.start();
  await tab.page.getByText('The relay does not answer.').waitFor({ state: 'hidden' });

  await relay.stop('SIGKILL');
  await tab.page.reload();
  await tab.expectText('Your game opens as soon as it answers.');
  assert.equal(gameIn(relay, tab).id, game.id);
  await relay.start();
  await tab.expectMoveCount(2);
  await tab.expectText('Your turn');
});

it('says so when the relay hangs, and charges nobody for it', async (test) => {
  const { relay, tab, game } = await timedGame(test);
  const before = (await game.state()).clock;
  relay.process.kill('SIGSTOP');
  const stoppedAt = Date.now();
  try {
    await expectClockToStand(tab);
  } finally {
    relay.process.kill('SIGCONT');
  }
  const hung = Date.now() - stoppedAt;
  await tab.expectText('Your turn');
  await eventually(async () => {
    const { running, since } = (await game.state()).clock;
    assert.ok(running === 'white' && since - before.since >= hung - 500);
  });
});

it("shows a model's usual cap, tells the key's holder why it stopped, and raises the cap", async (test) => {
  const api = await startClaude(test);
  api.script = [{ overrides: { usage: { input_tokens: 1_000_000, output_tokens: 0 } } }];
  const relay = await startRelay(test, { env: { ...api.env, CHESS_API_KEY: KEY } });
  const tab = await visit(test, relay, undefined, WITH_KEY);
  await tab.startGame('Me vs model');
  await tab.expectText('They stop at 1,000,000 tokens.');
  await tab.type('a3');
  await tab.expectMoveCount(2);
  await tab.type('h3');
  await tab.expectText('its cap is 1000000');
  await (await visit(test, relay, gameIn(relay, tab))).expectText('This player has stopped.');
  await tab.button('Raise cap').click();
  await tab.expectMoveCount(4);
  await tab.expectText('They stop at 2,000,000 tokens.');
});

it("keeps an agent's limit when it leaves its game for another, also after a reload", async (test) => {
  const tab = await openTab(test);
  await tab.page.getByLabel('It may use').selectOption('none');
  await tab.type('e4');
  await tab.expectMoves('e4');
  const { fen } = (await tab.call('make-move', { move: 'e5' })).state;
  const analyse = async () =>
    (await tab.call('analyze-position', { fen, profile: 'instant' })).error;
  await tab.call('new-game', { variant: 'connect4' });
  assert.equal(await analyse(), 'forbidden');
  await tab.call('new-game', {});
  await tab.call('game-action', { action: 'abort' });
  await tab.reload();
  assert.equal(await analyse(), 'forbidden');
  await tab.page.getByLabel('It may use').selectOption('engine');
  await eventually(async () => assert.equal(await analyse(), undefined));
});
