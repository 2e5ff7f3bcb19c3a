// Every route and tool, for every principal, against the table in docs/relay.md.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { AGENT, FOOLS_MATE, HUMAN, refusalOf, rookery, startRelay } from '../support/relay.js';

const ENV = {
  CHESS_API_KEY: 'made-up-key-for-members',
  CHESS_OPERATOR_KEY: 'made-up-key-for-the-operator',
  CHESS_MAX_ACTIVE_GAMES: '5000',
  CHESS_RATE_LIMIT: '0',
};
const caller = (id, key) => ({
  'x-player-id': `the-player-id-of-${id}`,
  authorization: key ? `Bearer ${key}` : '',
});
const OWNER = caller('the-owner', ENV.CHESS_API_KEY);
const OPERATOR = caller('the-operator', ENV.CHESS_OPERATOR_KEY);

/** Of a game that the owner has made, a friend holds White, and Black is open. */
const PRINCIPALS = {
  stranger: () => ({ headers: caller('a-stranger') }),
  invited: ({ invitation }) => ({ headers: caller('a-guest'), invitation }),
  seat: ({ token }) => ({ headers: caller('a-friend'), token }),
  member: () => ({ headers: caller('a-member', ENV.CHESS_API_KEY) }),
  seatedMember: ({ token }) => ({ headers: caller('a-friend', ENV.CHESS_API_KEY), token }),
  owner: () => ({ headers: OWNER }),
  operator: () => ({ headers: OPERATOR }),
};
const ANYONE = Object.keys(PRINCIPALS);
const MEMBERS = ['member', 'seatedMember', 'owner', 'operator'];
const SEAT = ['seat', 'seatedMember'];
const MANAGERS = ['owner', 'operator'];

const GAME = '/api/games/{game_id}';
const ARENA = '/api/arenas/{arena_id}';
const each = (method, who, ...paths) => paths.map((path) => [`${method} ${path}`, who]);
const ofGame = (names) => names.split(' ').map((name) => `${GAME}/${name}`);
const ofArena = (names) => names.split(' ').map((name) => `${ARENA}/${name}`);

/** Each with who is let in, and a body where one is needed. */
const ROUTES = [
  ...each('GET', ANYONE, '/healthz', '/health', '/metrics', '/api/info', '/api/openapi.json'),
  ...each('GET', ANYONE, '/api/tools', '/api/games', GAME, '/api/arenas', ARENA),
  ...each('GET', ANYONE, ...ofArena('csv pgn games report html transcripts')),
  ...each('GET', ANYONE, ...ofGame('events side turn wait')),
  // While a person or an agent plays, as here.
  ...each('GET', [], ...ofGame('transcript transcript/{ply}')),
  ...each('GET', ANYONE, ...ofGame('preview preview.png board.png board.svg pgn')),
  ...each('POST', SEAT, ...ofGame('draw takeback resign abort rematch seats/{side}/leave')),
  [`POST ${GAME}/move`, SEAT, { move: 'e4' }],
  [`POST ${GAME}/action`, SEAT, { action: 'resign' }],
  [`POST ${GAME}/seats/{side}/claim`, ['invited', ...MEMBERS]],
  [`POST ${GAME}/seats/{side}/retry`, [...SEAT, ...MANAGERS]],
  [`POST ${GAME}/seats/{side}/retry`, MANAGERS, { tokenCap: 1e9 }],
  [`POST ${GAME}/seats/{side}/reopen`, ['operator']],
  [`POST ${GAME}/admin/abort`, MANAGERS],
  [`DELETE ${GAME}`, MANAGERS],
  ['POST /api/games', MEMBERS, { white: AGENT, black: AGENT }],
  ['POST /api/arenas', ['operator'], { players: ['engine:1'] }],
  [`POST ${ARENA}/cap`, ['operator'], { tokenCap: 1e9 }],
  [`DELETE ${ARENA}`, ['operator']],
  ...each('POST', MEMBERS, '/api/tools/{name}', '/mcp'),
  ...each('DELETE', MEMBERS, '/mcp'),
];

/** These act for a seat. Any member may call the others. */
const SEAT_TOOLS = {
  make_move: { move: 'e4' },
  wait_for_turn: {},
  offer_draw: {},
  takeback: {},
  resign: {},
  set_emotion: { emotion: 'happy' },
  get_opponent_emotion: {},
  reset_game: {},
  panel_move: { move: 'e4' },
  panel_act: { action: 'resign' },
  'chess-make-move': { move: 'e4' },
  'chess-game-action': { action: 'resign' },
};

async function newScene(relay) {
  const players = { white: AGENT, black: HUMAN, assistance: 'engine', showEval: true };
  const { game } = (await relay.post('/api/games', players, { headers: OWNER })).body;
  const path = `/api/games/${game.id}`;
  const { white, black } = (await relay.get(path, { headers: OWNER })).body;
  const { invitation } = white;
  const claim = await relay.post(
    `${path}/seats/white/claim`,
    { invitation },
    { headers: { authorization: '' } },
  );
  return { id: game.id, path, token: claim.body.token, invitation: black.invitation };
}

const isRefusal = (error) =>
  ['unauthorized', 'forbidden', 'missing_token', 'no_seat'].includes(error);

/** `call` resolves to its error, if any. Whoever is refused must have changed nothing. */
async function admitted(relay, call) {
  const names = [];
  for (const [name, principal] of Object.entries(PRINCIPALS)) {
    const scene = await newScene(relay);
    const before = (await relay.get(scene.path)).body;
    if (!isRefusal(await call(scene, principal(scene)))) names.push(name);
    else assert.deepEqual((await relay.get(scene.path)).body, before, name);
  }
  return names;
}

it('lets each principal use only its own routes', async (test) => {
  const relay = await startRelay(test, { env: ENV });
  const { paths } = (await relay.get('/api/openapi.json')).body;
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    ['get', 'post', 'delete']
      .filter((method) => methods[method])
      .map((method) => `${method.toUpperCase()} ${path}`),
  );
  const { routes } = JSON.parse((await rookery(['tools', '--full'])).stdout);
  const served = routes.map(({ name }) => name.replace(/:(\w+)/g, '{$1}'));
  assert.deepEqual(new Set([...documented, ...served]), new Set(ROUTES.map(([route]) => route)));

  const players = ['engine:1', 'engine:2'];
  const arena = (await relay.post('/api/arenas', { players, pairs: 1 }, { headers: OPERATOR }))
    .body;
  const found = [];
  for (const [route, , body] of ROUTES) {
    const [method, pattern] = route.split(' ');
    const names = await admitted(relay, async (scene, { invitation, ...options }) => {
      const side = route.endsWith('claim') ? 'black' : 'white';
      const parts = { game_id: scene.id, arena_id: arena.id, side, ply: 1, name: 'list_games' };
      const path = pattern.replace(/{(\w+)}/g, (_, part) => parts[part]);
      const query = /turn|wait/.test(path) ? '?side=white' : '';
      const json = method === 'POST' ? { ...body, invitation } : undefined;
      // A stream has no end, so only its start is read.
      if (path.endsWith('events')) {
        const response = await fetch(relay.url + path, options);
        await response.body.cancel();
        return response.ok ? undefined : 'forbidden';
      }
      return (await relay.send(method, path + query, { json, ...options })).body.error;
    });
    found.push(`${route}: ${names}`);
  }
  assert.deepEqual(
    found,
    ROUTES.map(([route, who]) => `${route}: ${who}`),
  );
});

it('lets each principal use only its own tools', async (test) => {
  const relay = await startRelay(test, {
    env: { ...ENV, CHESS_QUICK_NODES: '1000', CHESS_WAIT_SECONDS: '0.1' },
  });
  const names = (await relay.get('/api/tools')).body.map(({ name }) => name);
  assert.deepEqual(
    Object.keys(SEAT_TOOLS).filter((name) => !names.includes(name)),
    [],
  );
  const found = [];
  for (const name of names) {
    const who = await admitted(relay, async ({ id }, { headers, token }) => {
      const input = {
        game_id: id,
        side: 'white',
        assistance: 'engine',
        depth: 1,
        timeoutSeconds: 0,
        ...SEAT_TOOLS[name],
      };
      const options = {
        token,
        headers: name.startsWith('chess-') ? { ...headers, 'x-game-id': id } : headers,
      };
      return (await relay.post(`/api/tools/${name}`, input, options)).body.error;
    });
    found.push(`${name}: ${who}`);
  }
  assert.deepEqual(
    found,
    names.map((name) => `${name}: ${name in SEAT_TOOLS ? 'seatedMember' : MEMBERS}`),
  );
});

it('gives a friend a seat and a rematch for the link alone, and nothing more', async (test) => {
  const relay = await startRelay(test, { env: ENV });
  const [scene, other] = [await newScene(relay), await newScene(relay)];
  const guest = { headers: caller('a-guest') };
  const claim = (invitation, side = 'black') =>
    relay.post(`${scene.path}/seats/${side}/claim`, { invitation }, guest);
  for (const name of ['stranger', 'member'])
    assert.equal(
      (await relay.get(scene.path, PRINCIPALS[name]())).body.black.invitation,
      undefined,
    );
  for (const wrong of [other.invitation, 'black-', ''])
    assert.equal(refusalOf(await claim(wrong)), '401 unauthorized');
  assert.equal(refusalOf(await claim(scene.invitation, 'white')), '401 unauthorized');

  const tokens = [scene.token, (await claim(scene.invitation)).body.token];
  assert.equal(
    (await relay.post(`${scene.path}/seats/black/claim`, scene, PRINCIPALS.stranger())).status,
    409,
  );
  for (const [ply, move] of FOOLS_MATE.entries())
    await relay.post(
      `${scene.path}/move`,
      { move },
      { headers: { authorization: '' }, token: tokens[ply % 2] },
    );
  const rematch = await relay.post(`${scene.path}/rematch`, {}, guest);
  assert.deepEqual(Object.keys(rematch.body.tokens), ['white']);
  const next = `/api/games/${rematch.body.game.id}`;
  assert.equal(refusalOf(await relay.send('DELETE', next, guest)), '401 unauthorized');
});

it("keeps a player's jobs their own", async (test) => {
  const relay = await startRelay(test, { env: ENV });
  const call = async (headers, name, input) =>
    (await relay.post(`/api/tools/${name}`, input, { headers })).body;
  const { jobId } = await call(OWNER, 'review_game', {
    pgn: FOOLS_MATE.join(' '),
    profile: 'instant',
  });
  const { headers: member } = PRINCIPALS.member();
  for (const action of ['status', 'cancel', 'resume'])
    assert.equal((await call(member, 'analysis_job', { jobId, action })).error, 'forbidden');
  const listed = async (headers) =>
    (await call(headers, 'analysis_job', { action: 'list' })).jobs.length;
  assert.deepEqual([await listed(member), await listed(OWNER), await listed(OPERATOR)], [0, 1, 1]);
});

it('makes an operator key for the local command line, and logs what is done with it', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_API_KEY: ENV.CHESS_API_KEY } });
  const { id, path } = await newScene(relay);
  const reopened = await rookery(['reopen', id, '--side', 'white', '--server', relay.url], {
    folder: relay.folder,
  });
  assert.equal(reopened.status, 0, reopened.stderr);
  await relay.crashAndRestart();
  const key = readFileSync(`${relay.database}.operator-key`, 'utf8').trim();
  assert.equal(
    (await relay.send('DELETE', path, { headers: caller('the-operator', key) })).status,
    204,
  );
  await relay.stop();
  const acts = [...relay.log.matchAll(/"msg":"operator","act":"(.*?)","subject":"(.*?)"/g)];
  assert.deepEqual(
    acts.map(([, act, subject]) => `${act}: ${subject}`),
    [`reopen a seat: the game ${id}`, `manage: the game ${id}`],
  );
  assert.ok(!relay.log.includes(key));
});
