// One caller's load does not stand in another's way. These tests look at the order of answers;
// `tools/bench loads` measures the times.

import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { OPERA_GAME } from '../../tools/lib/famous-games.ts';
import { overHttp } from '../support/mcp.js';
import { AGENT, eventsOf, refusalOf, startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const ONE_THREAD = { CHESS_ENGINE_THREADS: '1' };
const engine = (level) => ({ kind: 'engine', level });
const health = async (relay) => (await relay.get('/healthz')).body;

/** Requests that are left open until the test ends. */
function load(test, count, send) {
  const ending = new AbortController();
  const state = { answered: 0, end: () => ending.abort() };
  test.after(state.end);
  for (let index = 0; index < count; index++)
    send(AbortSignal.any([ending.signal]), index).then(
      () => state.answered++,
      () => {},
    );
  return state;
}

it("sends a player's turn and picture ahead of spectators' pictures", async (test) => {
  const relay = await startRelay(test, { env: ONE_THREAD });
  const agent = await overHttp(test, 'modern', relay);
  const { id, seat_token } = await agent.sitDown('new_game', { opponent: 'agent' });
  const other = await agent.sitDown('join_game', { game_id: id });
  const waiting = agent.call('make_move', { seat_token, move: 'e4', wait: true });
  const pictures = load(test, 200, (signal) =>
    relay.get(`/api/games/${id}/board.png?size=2048`, { signal }),
  );
  await eventually(() => assert.ok(pictures.answered > 0));
  await agent.say('make_move', { seat_token: other.seat_token, move: 'e5' });
  assert.ok((await waiting).image);
  assert.equal((await relay.get(`/api/games/${id}/board.png`, { token: seat_token })).status, 200);
  assert.ok(pictures.answered < 100, `${pictures.answered} pictures came first`);
  pictures.end();
});

it("limits costly reads, but not a player's own", async (test) => {
  const relay = await startRelay(test, { env: { CHESS_RATE_LIMIT: '10' } });
  const game = await relay.createGame();
  assert.equal((await game.get('/board.png?size=2048')).status, 200);
  for (const rest of ['/board.png', '/board.svg', '/pgn', '/preview?moves=e4', '/events'])
    assert.equal((await game.get(rest)).status, 429, rest);
  assert.equal((await game.get('/board.png?size=2048', 'white')).status, 429);
  assert.equal((await game.get('/board.png', 'white')).status, 200);
  await game.play('e4');
});

it('limits wrong keys on every route', async (test) => {
  const relay = await startRelay(test, {
    env: { CHESS_RATE_LIMIT: '4', CHESS_API_KEY: 'made-up' },
  });
  const statusOf = async (path, key) =>
    (await relay.get(path, { headers: { authorization: key && `Bearer ${key}` } })).status;
  const statuses = [];
  for (const path of ['/mcp', '/mcp', '/api/games', '/mcp', '/mcp'])
    statuses.push(await statusOf(path, 'guess'));
  assert.deepEqual(statuses, [401, 401, 200, 401, 429]);
  assert.deepEqual(
    [await statusOf('/mcp', 'made-up'), await statusOf('/api/games', '')],
    [429, 200],
  );
});

it('lets no engine lose on time behind other games', async (test) => {
  const relay = await startRelay(test, { env: ONE_THREAD });
  for (let count = 0; count < 12; count++)
    await relay.createGame({ white: engine(10), black: engine(10) });
  for (const level of [1, 10]) {
    const game = await relay.createGame({
      black: engine(level),
      timeControl: { initialMinutes: 10 / 60 },
    });
    for (const move of ['a3', 'h3', 'Rh2']) {
      await game.post('/move', 'white', { move });
      assert.equal((await game.get('/wait?side=white', 'white')).body.game.termination, null);
    }
  }
});

for (const [name, env] of [
  ['our engine', ONE_THREAD],
  ['Stockfish', { STOCKFISH_PATH: 'stockfish' }],
]) {
  it(`answers another caller during a long batch on ${name}`, async (test) => {
    const relay = await startRelay(test, { env: { ...env, CHESS_SEARCH_TIME_MS: '15000' } });
    const analyse = (json, options) => relay.post('/api/tools/analyze_position', json, options);
    const positions = Array.from({ length: 20 }, (_, ply) => ({ moves: OPERA_GAME.slice(0, ply) }));
    const batch = load(test, 1, (signal) => analyse({ positions, movetimeMs: 15_000 }, { signal }));
    await eventually(async () => assert.equal((await health(relay)).engineQueue, 20));
    for (const effort of [{ profile: 'instant' }, { depth: 6 }])
      assert.ok((await analyse({ moves: ['d4'], ...effort })).body.bestMove);
    assert.equal((await health(relay)).engineQueue, 20);
    batch.end();
  });
}

it('leaves half of the games to others, and limits the number of arenas', async (test) => {
  const relay = await startRelay(test, {
    env: { CHESS_MAX_ACTIVE_GAMES: '8', CHESS_MOVE_DELAY_MS: '600000' },
  });
  const request = { players: ['engine:1', 'engine:2'], pairs: 10_000, concurrency: 64 };
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => relay.post('/api/arenas', request)),
  );
  assert.deepEqual(answers.map(refusalOf).toSorted(), [
    ...Array(10).fill('201 undefined'),
    ...Array(10).fill('503 capacity'),
  ]);
  await eventually(async () => assert.equal((await health(relay)).activeGames, 4));
  await relay.crashAndRestart();
  const made = await Promise.all(
    Array.from({ length: 6 }, () => relay.post('/api/games', { white: AGENT, black: AGENT })),
  );
  assert.deepEqual(made.map(({ status }) => status).toSorted(), [201, 201, 201, 201, 503, 503]);
});

it("lets only a seat's holder show as waiting", async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  const events = eventsOf(await fetch(`${relay.url}${game.path}/events`));
  await events.next();
  assert.equal((await game.get('/wait?side=black&timeoutMs=100')).status, 200);
  await game.play('e4');
  const { data } = (await events.next()).value;
  assert.deepEqual(
    [data.moves.length, data.black.waiting, data.black.lastSeenAt],
    [1, false, null],
  );
  await events.return();
});

it('stops assessing a finished game when its last watcher leaves', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  await game.play(...OPERA_GAME);
  relay.env.CHESS_ANALYSIS_MS = '100';
  await relay.crashAndRestart();
  const assessed = ({ moves }) => moves.filter((move) => move.eval).length;
  for await (const { data } of eventsOf(await fetch(`${relay.url}${game.path}/events`)))
    if (assessed(data) > 0) break;
  await relay.expectOpenRequests(0);
  const before = assessed(await game.state());
  await sleep(1000);
  assert.ok(assessed(await game.state()) <= before + 1);
});

it('outlives followers who leave as soon as they have asked', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  await Promise.all(
    Array.from(
      { length: 50 },
      () =>
        new Promise((resolve) => {
          const socket = connect(relay.port, '127.0.0.1', () =>
            socket.write(`GET ${game.path}/events HTTP/1.1\r\nHost: localhost\r\n\r\n`, () =>
              socket.resetAndDestroy(),
            ),
          ).on('close', resolve);
        }),
    ),
  );
  assert.equal((await game.play('e4')).moves.length, 1);
});
