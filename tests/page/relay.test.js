import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { overHttp, playSide } from '../support/mcp.js';
import { AGENT, FOOLS_MATE, Game, HUMAN, startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const idIn = (tab) => /#\/game\/(\w+)/.exec(tab.page.url())[1];
const visit = (test, relay, game) =>
  openTab(test, { url: `${relay.url}/${game ? `#/game/${game.id}` : ''}` });

it('watches two MCP clients live, through a crash, with the evaluation and their notes as text', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_ANALYSIS_MS: '20' } });
  const [white, black] = [
    await overHttp(test, 'legacy', relay),
    await overHttp(test, 'modern', relay),
  ];
  const tab = await visit(test, relay);
  await tab.expectText('Nobody is playing just now.');
  const { id } = await white.sitDown('new_game', { opponent: 'agent', my_name: '<b>Ada</b>' });
  await tab.expectText('Open: Black for an agent');
  await expectAccessible(tab);
  await tab.page.getByRole('button', { name: /^<b>Ada<\/b> vs/ }).click();
  await tab.expectText(`Join chess game ${id} as black`);
  await tab.expectText(`claude mcp add --transport http chess http://localhost:${relay.port}/mcp`);
  await expectAccessible(tab);

  const { seat_token } = await black.sitDown('join_game');
  await white.say('make_move', { move: 'f3', comment: '<img src=x onerror=alert(1)>' });
  await tab.expectText('<img src=x onerror=alert(1)>');
  assert.equal(await tab.button('Resign').or(tab.button('Abort')).count(), 0);
  await relay.stop('SIGKILL');
  await tab.expectText('Reconnecting to the relay');
  await relay.start();
  await black.say('make_move', { seat_token, move: 'e5' });
  const waiting = white.say('make_move', { move: 'g4', wait: true });
  await tab.expectMoves('f3 e5 g4');
  await tab.page.getByText('connected', { exact: true }).waitFor();
  await eventually(async () =>
    assert.equal(await tab.page.getByRole('meter').getAttribute('aria-valuetext'), '-M1'),
  );
  await black.say('make_move', { seat_token, move: 'Qh4#' });
  await waiting;
  await tab.expectText('Black wins by checkmate.');
  await tab.page.goBack();
  await tab.page.getByRole('region', { name: 'Finished' }).waitFor();
});

it('seats a friend who follows the link, and keeps both seats through a reload', async (test) => {
  const relay = await startRelay(test);
  const host = await visit(test, relay);
  await host.startGame('Me vs a friend', { clock: '5+3' });
  const game = new Game(relay, idIn(host));
  await host.expectText(`/#/game/${game.id}`);
  await host.click('e2', 'e4');
  const friend = await visit(test, relay, game);
  await friend.button('Play as Black').click();
  await friend.expectText('Your turn');
  assert.ok((await friend.centreOf('e8'))[1] > (await friend.centreOf('e1'))[1]);
  await friend.drag('c7', 'c5');
  await host.expectMoves('e4 c5');
  assert.deepEqual(
    [await host.button('Play as Black').count(), await host.page.getByRole('meter').count()],
    [0, 0],
  );

  await host.reload();
  await host.type('Nf3');
  await friend.expectMoves('e4 c5 Nf3');
  await friend.button('Offer draw').click();
  await host.button('Accept').click();
  await friend.expectText('½–½');
  await relay.send('DELETE', game.path);
  await friend.expectText('Nobody is playing just now.');
});

it("lets the browser's agent play an MCP client through WebMCP", async (test) => {
  const relay = await startRelay(test);
  const white = await overHttp(test, 'legacy', relay);
  const { id } = await white.sitDown('new_game', { opponent: 'agent' });
  const tab = await visit(test, relay, { id });
  const whitePlays = playSide(white, {}, FOOLS_MATE, 1);
  await tab.expectMoves('f3');
  const { agentColor, nextAction } = await tab.call('get-board-state');
  assert.deepEqual([agentColor, nextAction], ['b', 'agent-move']);
  assert.equal((await tab.call('analyze-position')).error, 'forbidden');
  await tab.call('suggest-move', { moves: [{ move: 'e5', reason: 'Opens the diagonal' }] });
  await tab.expectText('Opens the diagonal');
  assert.equal((await tab.call('make-move', { move: 'e5', wait: true })).reply, 'g4');

  const stranger = await visit(test, relay, { id });
  assert.equal((await stranger.call('make-move', { move: 'a6' })).error, 'no_seat');
  assert.equal((await tab.call('make-move', { move: 'Qh4#' })).state.isCheckmate, true);
  assert.match(await whitePlays, /GAME OVER: 0-1/);

  await tab.call('new-game', { humanColor: 'w' });
  await tab.expectMoveCount(0);
  const answered = tab.call('wait-for-human-move');
  await eventually(async () => assert.ok((await new Game(relay, idIn(tab)).state()).black.waiting));
  await tab.click('d2', 'd4');
  assert.equal((await answered).outcome, 'human-moved');
});

it("tells the browser's waiting agent when the person goes to another game", async (test) => {
  const relay = await startRelay(test);
  const tab = await visit(test, relay);
  await tab.startGame('Me vs agent');
  for (const [preset, isLocal, ending] of [
    ['Me vs engine', false, 'game-reset'],
    ['Me vs agent', true, 'position_changed'],
  ]) {
    const waiting = tab.call('wait-for-human-move', { timeoutSeconds: 300 });
    await relay.expectOpenRequests(2);
    await tab.startGame(preset, { isLocal });
    const { outcome, error } = await waiting;
    assert.equal(outcome ?? error, ending);
    // The game that was left behind limits no coaching in this one.
    assert.equal((await tab.call('analyze-position', { depth: 4 })).lines.length, 3);
  }
});

it('keeps playing with more tabs than the browser has connections', async (test) => {
  const tabs = [await visit(test, await startRelay(test))];
  await tabs[0].startGame('Over the board');
  const url = tabs[0].page.url();
  while (tabs.length < 7) tabs.push(await tabs[0].openBeside({ url }));
  await tabs.at(-1).type('e4');
  for (const tab of tabs) await tab.expectMoves('e4');
});

it("lists this browser's games beside the relay's, and plays them while it is down", async (test) => {
  const relay = await startRelay(test);
  const tab = await visit(test, relay);
  await tab.startGame('Over the board', { isLocal: true });
  await tab.type('d4');
  await tab.expectMoves('d4');
  await tab.startGame('Me vs engine', { isLocal: false });
  await tab.type('e4');
  await tab.expectMoveCount(2);
  await tab.button('Take back').click();
  await tab.expectMoveCount(0);
  assert.equal((await relay.get('/api/games')).body.length, 1);

  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  await relay.stop();
  await tab.button('Lobby').click();
  await tab.expectText('The relay does not answer.');
  await tab.page.reload();
  await tab.expectText('The relay does not answer.');
  await tab.page
    .getByRole('region', { name: 'In this browser only' })
    .getByRole('button', { name: /^Me vs Me/ })
    .click();
  await tab.type('d5');
  await tab.expectMoves('d4 d5');
});

it('asks for the API key when it is needed, and again if it is wrong', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_API_KEY: 'made-up' } });
  const game = await relay.createGame({ white: HUMAN, black: AGENT, claim: [] });
  const tab = await visit(test, relay, game);
  await tab.button('Play as White').click();
  for (const key of ['wrong', 'made-up']) {
    await tab.page.getByLabel('Key', { exact: true }).fill(key);
    await tab.button('Use this key').click();
    await tab.expectText(key === 'wrong' ? "That is not the relay's API key." : 'Your turn');
  }
  await tab.type('e4');
  await eventually(async () => assert.deepEqual(await game.sans(), ['e4']));
});

it('starts one game for a double click', async (test) => {
  const relay = await startRelay(test);
  const tab = await visit(test, relay);
  await tab.button('New game').click();
  await tab.page.getByRole('dialog').getByRole('button', { name: 'Me vs engine' }).click();
  await tab.button('Start game').evaluate((button) => [button.click(), button.click()]);
  await tab.type('e4');
  await tab.expectMoveCount(2);
  assert.equal((await relay.get('/api/games')).body.length, 1);
});
