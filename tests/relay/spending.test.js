// Nobody spends the operator's money unasked, or learns of the operator's account.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { overHttp } from '../support/mcp.js';
import { eventsOf, refusalOf, rookery, startRelay } from '../support/relay.js';
import { heldStep, startClaude, TOKENS_A_REPLY } from '../support/stand-ins.js';
import { rewriteGame } from '../support/stored-games.js';
import { eventually } from '../support/waiting.js';

const MODEL = { kind: 'llm' };
const KEYED = { CHESS_API_KEY: 'made-up-relay-key', CHESS_OPERATOR_KEY: 'made-up-operator-key' };
const OPERATOR = { headers: { authorization: `Bearer ${KEYED.CHESS_OPERATOR_KEY}` } };
const KEYLESS = { headers: { authorization: '' } };
const BROKE = { status: 400, message: 'The account ada@example.com has 0.02 credits left.' };
const never = () => heldStep();

async function setUp(test, env = {}) {
  const api = await startClaude(test);
  return { api, relay: await startRelay(test, { env: { ...api.env, ...env } }) };
}

function stopped(game, side = 'white') {
  return eventually(async () => {
    const state = await game.state();
    assert.ok(state[side].error);
    return state;
  });
}

it('lets only a player or the operator ask a stopped model again', async (test) => {
  const { api, relay } = await setUp(test, KEYED);
  api.standing = () => BROKE;
  const game = await relay.createGame({ white: MODEL });
  const other = await relay.createGame();
  await stopped(game);
  const retry = (json, options) => relay.post(`${game.path}/seats/white/retry`, json, options);
  for (const token of [undefined, 'guess', other.tokens.black])
    assert.equal(refusalOf(await retry({}, { ...KEYLESS, token })), '401 unauthorized');
  const player = { ...KEYLESS, token: game.tokens.black };
  assert.equal(refusalOf(await retry({ tokenCap: 1e9 }, player)), '401 unauthorized');
  assert.equal(refusalOf(await relay.post(`${game.path}/rematch`, {}, player)), '401 unauthorized');
  assert.equal(api.requests.length, 1);
  assert.equal((await retry({}, player)).status, 200);
  await eventually(() => assert.equal(api.requests.length, 2));
});

it("shows a provider's error only to those with the key", async (test) => {
  const { api, relay } = await setUp(test, KEYED);
  api.standing = () => BROKE;
  const game = await relay.createGame({ white: MODEL });
  const { id } = (await relay.post('/api/arenas', { players: ['claude', 'claude'] }, OPERATOR))
    .body;
  assert.match((await stopped(game)).white.error, /ada@example\.com/);
  await eventually(async () =>
    assert.match((await relay.get(`/api/arenas/${id}`)).body.problem ?? '', /ada@example/),
  );
  const player = { ...KEYLESS, token: game.tokens.black };
  const events = eventsOf(await fetch(`${relay.url}${game.path}/events`));
  const seen = [(await events.next()).value.data];
  await events.return();
  for (const path of [
    game.path,
    `${game.path}/turn?side=black`,
    '/api/arenas',
    `/api/arenas/${id}`,
  ])
    for (const options of [KEYLESS, player]) seen.push((await relay.get(path, options)).body);
  for (const body of seen) {
    assert.match(JSON.stringify(body), /This player has stopped/);
    assert.doesNotMatch(JSON.stringify(body), /example\.com|credits/);
  }
});

it('counts a withdrawn request, so that takebacks cannot pass the cap', async (test) => {
  const { api, relay } = await setUp(test);
  api.standing = never;
  const game = await relay.createGame({ black: MODEL, tokenCap: 1000 });
  await game.play('e4');
  await eventually(() => assert.equal(api.requests.length, 1));
  for (let round = 0; round < 10; round++) {
    assert.equal((await game.post('/takeback', 'white')).body.moves.length, 0);
    await game.play('e4');
    assert.match((await stopped(game, 'black')).black.error, /its cap is 1000/);
  }
  const { usage } = (await game.state()).black;
  assert.deepEqual([api.requests.length, usage.unanswered, usage.replies], [1, 1, 0]);
  assert.ok(usage.inputTokens > 500 && usage.outputTokens > 0);
});

it('counts a request that was open when the game ended or the relay was killed', async (test) => {
  const { api, relay } = await setUp(test);
  api.standing = never;
  const game = await relay.createGame({ white: MODEL });
  await eventually(() => assert.equal(api.requests.length, 1));
  await relay.crashAndRestart();
  await eventually(() => assert.equal(api.requests.length, 2));
  assert.equal((await game.post('/resign', 'black')).body.white.usage.unanswered, 2);
});

it('counts a request that times out, and repeats it once', async (test) => {
  const { api, relay } = await setUp(test, { CHESS_LLM_TIMEOUT_SECONDS: '1' });
  api.standing = never;
  const { white } = await stopped(await relay.createGame({ white: MODEL }));
  assert.match(white.error, /did not answer/);
  assert.deepEqual([api.requests.length, white.usage.unanswered], [2, 2]);
});

it('asks no model for a spectator who opens a sleeping game', async (test) => {
  const { api, relay } = await setUp(test);
  api.script = [{ move: 'e4' }, BROKE];
  const game = await relay.createGame({ white: MODEL });
  await game.get('/wait?side=black', 'black');
  await game.play('e5');
  await stopped(game);
  await relay.stop();
  await rewriteGame(relay, game.id, { updatedAt: 1 });
  await relay.start();
  assert.match((await game.state()).white.error, /idle/);
  assert.equal(api.requests.length, 2);
  assert.equal((await game.get('/wait?side=black', 'black')).body.game.moves.length, 3);
});

it('gives a game a cap, shows it at the start, and lets it be raised', async (test) => {
  const { api, relay } = await setUp(test);
  const env = { CHESS_SERVER_URL: relay.url };
  api.script = [{ overrides: { usage: { input_tokens: 1_000_000, output_tokens: 0 } } }];
  const game = await relay.createGame({ white: MODEL });
  assert.equal((await game.get('/wait?side=black', 'black')).body.game.tokenCap, 1_000_000);
  await game.play('e5');
  assert.match((await stopped(game)).white.error, /its cap is 1000000/);
  assert.equal((await rookery(['retry', game.id, '--token-cap', '2000000'], { env })).status, 0);
  const { moves, tokenCap } = (await game.get('/wait?side=black', 'black')).body.game;
  assert.deepEqual([moves.length, tokenCap], [3, 2_000_000]);

  assert.match((await rookery(['new', '-b', 'claude'], { env })).stdout, /stop at 1000000 tokens/);
  const agent = await overHttp(test, 'modern', relay);
  assert.match(await agent.say('new_game', { opponent: 'claude' }), /^token_cap: 1000000$/m);
  assert.match(
    await agent.say('new_game', { opponent: 'claude', token_cap: 5e6 }),
    /^token_cap: 5000000$/m,
  );
  assert.equal((await (await relay.createGame()).state()).tokenCap, undefined);
});

it('gives an arena a cap, shows it at the start, and lets it be raised', async (test) => {
  const { api, relay } = await setUp(test);
  const costly = { overrides: { usage: { input_tokens: 10_000_000, output_tokens: 0 } } };
  api.standing = () => costly;
  const { status, stderr } = await rookery(['arena', 'claude', 'engine:1'], { env: api.env });
  assert.equal(status, 1);
  assert.match(stderr, /stops at 10000000 tokens.*its cap is 10000000/s);
  assert.equal(api.requests.length, 1);

  api.script = [costly];
  api.standing = () => ({});
  const { id, tokenCap } = (await relay.post('/api/arenas', { players: ['claude', 'engine:1'] }))
    .body;
  assert.equal(tokenCap, 10_000_000);
  const stoppedAt = (tokens) =>
    eventually(async () => {
      const { body } = await relay.get(`/api/arenas/${id}`);
      assert.deepEqual([body.status, body.tokens], ['stopped', tokens]);
    });
  await stoppedAt(10_000_000);
  await relay.post(`/api/arenas/${id}/cap`, { tokenCap: 10_000_001 });
  await stoppedAt(10_000_000 + TOKENS_A_REPLY);
  await relay.crashAndRestart();
  assert.equal((await relay.get(`/api/arenas/${id}`)).body.tokenCap, 10_000_001);
});
