// Both sides hear of every offer and answer, and the next game is one game for both.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ERAS, overHttp, overStdio, SHOWS_PANELS } from '../support/mcp.js';
import { ROOKERY } from '../support/project.js';
import {
  AGENT,
  FIRST_LEGAL_MOVE,
  FOOLS_MATE,
  Game,
  HUMAN,
  launch,
  refusalOf,
  rookery,
  scratchFolder,
  startRelay,
} from '../support/relay.js';
import { heldStep, startClaude } from '../support/stand-ins.js';
import { eventually } from '../support/waiting.js';

const waits = (game) => eventually(async () => assert.ok((await game.state()).black.waiting));
const asWhite = (game, action) => game.post('/action', 'white', { action });

/** A person as White, against an open seat for an agent. */
async function setUp(test) {
  const relay = await startRelay(test);
  return { relay, game: await relay.createGame({ white: HUMAN, claim: ['white'] }) };
}

async function setUpOverMcp(test) {
  const { relay, game } = await setUp(test);
  const agent = await overHttp(test, 'legacy', relay);
  await agent.sitDown('join_game', { game_id: game.id });
  return { relay, game, agent };
}

it('tells an agent of an offer before its move can decline it, also after a restart', async (test) => {
  const { relay, game, agent } = await setUpOverMcp(test);
  await game.play('e4');
  await agent.say('wait_for_turn');
  await asWhite(game, 'offer_draw');
  await relay.crashAndRestart();
  const refused = await agent.call('make_move', { move: 'e5' });
  assert.ok(refused.isError);
  assert.match(refused.text, /Nothing was played\. White offers a draw/);
  await agent.say('make_move', { move: 'e5' });
  const { drawOffer, white } = await game.state();
  assert.deepEqual([drawOffer, white.news], [null, ['draw-declined']]);
});

it("wakes an agent for an offer on the opponent's turn, once, and for each answer", async (test) => {
  const { game, agent } = await setUpOverMcp(test);
  const woken = async (action) => {
    const waiting = agent.say('wait_for_turn');
    await waits(game);
    await asWhite(game, action);
    return waiting;
  };
  assert.match(await woken('offer_draw'), /White offers a draw: answer with offer_draw/);
  await agent.say('offer_draw', { action: 'decline' });
  await agent.say('offer_draw');
  assert.match(await woken('decline_draw'), /White declined your draw offer/);
  await agent.say('offer_draw');
  await game.play('e4');
  assert.match(
    await agent.say('wait_for_turn', { detail: 'brief' }),
    /White declined your draw offer/,
  );
  assert.doesNotMatch(await agent.say('get_board'), /declined/);

  await agent.say('make_move', { move: 'e5' });
  assert.match(await woken('takeback'), /White asks to take back a move: answer with takeback/);
  await agent.say('takeback', { action: 'accept' });
  assert.deepEqual(
    [await game.sans(), (await game.state()).white.news],
    [[], ['takeback-granted']],
  );
  await game.play('d4');
  await agent.say('make_move', { move: 'd5' });
  await game.play('c4');
  await agent.say('takeback');
  assert.match(await woken('decline_takeback'), /White declined your takeback/);
  await agent.say('takeback');
  assert.match(await woken('takeback'), /YOUR TURN as Black, ply 2.*White granted your takeback/s);
  assert.ok((await agent.call('takeback', { action: 'accept' })).isError);
});

it('tells an agent in a shell of offers and answers', async (test) => {
  const { relay, game } = await setUp(test);
  const options = { folder: scratchFolder(), env: { CHESS_SERVER_URL: relay.url } };
  const shell = (command, ...rest) => rookery([command, game.id, ...rest], options);
  await shell('join');
  await game.play('e4');
  await asWhite(game, 'offer_draw');
  const refused = await shell('move', 'e5');
  assert.equal(refused.status, 1);
  assert.match(
    refused.stdout,
    new RegExp(`offers a draw\\. Answer with: rookery draw ${game.id} accept`),
  );
  assert.equal((await shell('move', 'e5')).status, 0);

  const woken = async (action) => {
    const waiting = shell('wait', '--brief');
    await waits(game);
    await asWhite(game, action);
    const { status, stdout } = await waiting;
    return `${status} ${stdout}`;
  };
  assert.match(await woken('takeback'), /^2 .*rookery takeback \w+ accept/);
  assert.match((await shell('takeback', 'decline')).stdout, /No takeback/);
  await shell('draw');
  assert.match(await woken('decline_draw'), /^2 Your opponent declined your draw offer/);
});

it('tells a client of /wait of an offer before its move can decline it', async (test) => {
  const game = await (await startRelay(test)).createGame();
  await game.play('e4');
  await game.get('/wait?side=black', 'black');
  await asWhite(game, 'offer_draw');
  assert.equal(refusalOf(await game.post('/move', 'black', { move: 'e5' })), '409 offer_pending');
  assert.equal((await game.post('/draw', 'black', { action: 'accept' })).body.result, '1/2-1/2');
});

it('keeps an offer for a model that was already thinking', async (test) => {
  const api = await startClaude(test);
  const relay = await startRelay(test, { env: api.env });
  const thinking = heldStep({ move: 'e5' });
  api.script = [thinking, { move: 'Nc6', fields: { accept_draw: true } }];
  const game = await relay.createGame({ white: HUMAN, black: { kind: 'llm' } });
  await game.play('e4');
  await eventually(() => assert.equal(api.requests.length, 1));
  await asWhite(game, 'offer_draw');
  thinking.release();
  assert.equal((await game.get('/wait?side=white', 'white')).body.game.drawOffer, 'white');
  await game.play('Nf3');
  assert.equal((await game.get('/wait?side=white', 'white')).body.game.termination, 'agreement');
});

it('has a bridged command grant a takeback', async (test) => {
  const { relay, game } = await setUp(test);
  const bridge = launch(ROOKERY, ['agent', game.id, '-e', FIRST_LEGAL_MOVE, '-s', relay.url]);
  test.after(() => bridge.child.kill());
  await game.play('e4');
  await game.get('/wait?side=white', 'white');
  await asWhite(game, 'takeback');
  await eventually(async () => assert.deepEqual(await game.sans(), []));
});

it('makes one rematch for two friends who ask at once', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame({
    white: { ...HUMAN, name: 'Ada' },
    black: { ...HUMAN, name: 'Bob' },
  });
  assert.equal(refusalOf(await game.post('/rematch', 'white')), '409 conflict');
  await game.play(...FOOLS_MATE);
  assert.equal(refusalOf(await game.post('/rematch')), '401 missing_token');
  const [ada, bob] = await Promise.all(
    ['white', 'black'].map((side) => game.post('/rematch', side)),
  );
  assert.equal(ada.body.game.id, bob.body.game.id);
  const next = new Game(relay, ada.body.game.id, {
    black: ada.body.tokens.black,
    white: bob.body.tokens.white,
  });
  const { white, black } = await next.play('e4', 'e5');
  assert.deepEqual([white.name, black.name], ['Bob', 'Ada']);
  assert.equal((await relay.get('/api/games')).body.length, 2);
});

it('offers a rematch to an agent, and lets one be declined and offered again', async (test) => {
  const { relay, game, agent } = await setUpOverMcp(test);
  await agent.say('resign');
  const declined = (await game.post('/rematch', 'white')).body.game.id;
  assert.match(
    await agent.say('wait_for_turn'),
    new RegExp(`White offers a rematch.* ${declined}`),
  );
  assert.match(await agent.say('join_game', { game_id: declined }), /^side: white$/m);

  const friends = await relay.createGame({ white: HUMAN, black: HUMAN });
  await friends.play(...FOOLS_MATE);
  const offered = new Game(relay, (await friends.post('/rematch', 'white')).body.game.id);
  assert.equal((await friends.state()).rematchBy, 'white');
  assert.equal(
    (await friends.post('/rematch', 'black', { action: 'decline' })).body.rematchBy,
    undefined,
  );
  assert.equal((await offered.state()).termination, 'aborted');
  assert.equal((await friends.post('/rematch', 'black')).body.game.status, 'active');
});

it('counts a reset as resigning once both sides have moved', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  await game.play(...FOOLS_MATE.slice(0, 3));
  const reset = await relay.post('/api/tools/reset_game', { seat_token: game.tokens.white });
  const { result, termination, nextGameId } = await game.state();
  assert.deepEqual([result, termination, nextGameId], ['0-1', 'resignation', reset.body.gameId]);
});

it('lets a seat be given back by its holder alone', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame({ white: HUMAN, black: { ...HUMAN, name: 'Wrong' } });
  assert.equal(refusalOf(await game.post('/seats/black/leave', 'white')), '403 forbidden');
  const { black } = (await game.post('/seats/black/leave', 'black')).body;
  assert.deepEqual([black.claimed, black.name], [false, 'Human']);
  assert.equal(
    (await game.post('/seats/black/claim', undefined, { name: 'Bob' })).body.game.black.name,
    'Bob',
  );
  assert.equal(refusalOf(await game.post('/resign', 'black')), '403 forbidden');
  const agents = await relay.createGame({ white: AGENT, assistance: 'none' });
  await agents.play('e4', 'e5');
  assert.equal(refusalOf(await agents.post('/seats/white/leave', 'white')), '409 conflict');
});

it("offers the panel's tools only to a client that shows panels", async (test) => {
  const relay = await startRelay(test);
  const place = { url: relay.url, folder: scratchFolder() };
  const game = await relay.createGame();
  for (const era of ERAS) {
    for (const capabilities of [{}, SHOWS_PANELS]) {
      const shows = capabilities === SHOWS_PANELS;
      for (const player of [
        await overHttp(test, era, relay, '?tools=all', undefined, capabilities),
        await overStdio(test, era, { ...place, capabilities }, '--tools', 'all'),
      ]) {
        const { tools } = await player.client.listTools();
        assert.equal(tools.filter(({ name }) => name.startsWith('panel_')).length, shows ? 3 : 0);
        const view = player.say('panel_view', { game_id: game.id });
        await (shows ? view : assert.rejects(view, /no tool "panel_view"/));
      }
    }
  }
});
