import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { it } from 'node:test';
import { AGENT, eventsOf, refusalOf, scratchFolder, startRelay } from '../support/relay.js';

const NEW_GAME = { white: AGENT, black: AGENT };
const WRITE_DEADLINE_MS = 20_000;

/** Sends bytes as they are, and resolves to all that comes back before the relay hangs up. */
async function raw(relay, text) {
  const socket = connect(relay.port, '127.0.0.1').setEncoding('latin1');
  socket.write(text);
  return (await socket.toArray()).join('');
}

async function statusFor(relay, path, headers) {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return Number(
    (await raw(relay, `GET ${path} HTTP/1.1\r\n${lines.join('')}Connection: close\r\n\r\n`)).split(
      ' ',
    )[1],
  );
}

it('answers to an allowed name that starts like an address', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_ALLOWED_HOSTS: '10.0.0.1.den.example' } });
  const headers = { Host: '10.0.0.1.den.example:81', Origin: 'http://10.0.0.1.den.example:81' };
  assert.equal(await statusFor(relay, '/healthz', headers), 200);
});

it('reads a query as people type it', async (test) => {
  const relay = await startRelay(test);
  const answerTo = (query) =>
    raw(relay, `GET /api/games?${query} HTTP/1.0\r\nHost: localhost\r\n\r\n`);
  assert.match(await answerTo('&st%61tus=active&&'), /^HTTP\/1.1 200/);
  assert.match(await answerTo('status={a|b}+100%+%zz%2B'), /^HTTP\/1.1 400.*{a\|b} 100% %zz\+/s);
});

it('checks Host and Origin on every route', async (test) => {
  const relay = await startRelay(test, {
    env: { CHESS_PUBLIC_URL: 'https://chess.example/', CHESS_ALLOWED_HOSTS: 'den.example' },
  });
  const own = `localhost:${relay.port}`;
  for (const path of ['/', '/healthz', '/metrics', '/api/games', '/mcp', '/nothing']) {
    const foreign = [
      {},
      { Host: 'evil.example' },
      { Host: 'localhost.evil.example' },
      { Host: 'evil.example', 'X-Forwarded-Host': own },
      { Host: own, Origin: 'https://evil.example' },
      { Host: own, Origin: 'null' },
      { Host: own, Origin: `http://localhost:${relay.port + 1}` },
    ];
    for (const headers of foreign)
      assert.equal(
        await statusFor(relay, path, headers),
        403,
        `${path} ${JSON.stringify(headers)}`,
      );
  }
  const welcome = [
    { Host: own, Origin: `http://127.0.0.1:${relay.port}` },
    { Host: `[::1]:${relay.port}` },
    { Host: 'Chess.Example', Origin: 'https://chess.example' },
    { Host: own, Origin: 'https://chess.example' },
    { Host: 'den.example:81', Origin: 'http://den.example:81' },
  ];
  for (const headers of welcome)
    assert.equal(await statusFor(relay, '/healthz', headers), 200, JSON.stringify(headers));
  const { headers } = await relay.get('/nothing');
  assert.match(headers.get('content-security-policy'), /frame-ancestors 'none'/);
  assert.deepEqual(
    [headers.get('x-content-type-options'), headers.has('strict-transport-security')],
    ['nosniff', true],
  );
  assert.equal(
    refusalOf(await (await relay.createGame()).post('/seats/white/reopen')),
    '403 forbidden',
  );
});

it('wants the API key to start, join and manage games, but not to watch or move', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_API_KEY: 'made-up key' } });
  const game = await relay.createGame({ claim: ['white'] });
  const guarded = [
    ['POST', '/api/games'],
    ['POST', '/mcp'],
    ['POST', '/api/tools/new_game'],
    ['POST', `${game.path}/seats/black/claim`],
    ['POST', `${game.path}/seats/white/reopen`],
    ['POST', `${game.path}/admin/abort`],
    ['DELETE', game.path],
  ];
  for (const authorization of ['', 'Bearer', 'Bearer made-up ke', 'Basic made-up key'])
    for (const [method, path] of guarded)
      assert.equal(
        refusalOf(await relay.send(method, path, { headers: { authorization } })),
        '401 unauthorized',
      );
  const keyless = { headers: { authorization: '' }, token: game.tokens.white };
  assert.equal((await relay.get('/api/info', keyless)).body.authRequired, true);
  assert.equal((await relay.post(`${game.path}/move`, { move: 'e4' }, keyless)).status, 200);
});

it('keeps secrets out of its log, its database and its answers', async (test) => {
  const relay = await startRelay(test, {
    env: { CHESS_API_KEY: 'made-up-key', LOG_LEVEL: 'trace' },
  });
  const headers = { 'x-player-id': 'a-secret-player' };
  const { game, tokens } = (
    await relay.post('/api/games', { ...NEW_GAME, claim: ['white'] }, { headers })
  ).body;
  const hello = await relay.post('/mcp', { jsonrpc: '2.0', id: 1, method: 'initialize' });
  await relay.get(`/api/games/${tokens.white}/turn?token=${tokens.white}`);
  await relay.post(`/api/games/${game.id}/move`, { move: 'e4', token: tokens.white });
  const shown = JSON.stringify([
    (await relay.get(`/api/games/${game.id}`)).body,
    (await relay.get('/api/games')).body,
  ]);
  await relay.stop();
  const stored = readFileSync(relay.database, 'latin1');
  const digest = createHash('sha256').update(tokens.white).digest('hex');
  for (const secret of [
    tokens.white,
    'made-up-key',
    'a-secret-player',
    hello.headers.get('mcp-session-id'),
  ])
    assert.ok(!`${relay.log}${stored}${shown}`.includes(secret), secret);
  assert.ok(stored.includes(digest) && !shown.includes(digest));
  const lines = relay.log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.ok(
    lines.some(
      ({ msg, route, status }) => msg === 'request' && route.endsWith('/move') && status === 200,
    ),
  );
});

it("keeps players' words from breaking out of a PGN", async (test) => {
  const game = await (await startRelay(test)).createGame({
    white: { ...AGENT, name: 'a"]\n[Result "1-0' },
  });
  await game.post('/move', 'white', { move: 'e4', comment: '} 1... e5 {' });
  const pgn = (await game.get('/pgn?annotations=1')).body.toString();
  assert.ok(
    pgn.includes('[White "a\\"] [Result \\"1-0"]\n') && pgn.includes('1. e4 { ) 1... e5 ( } *'),
    pgn,
  );
});

it('limits writes by address, and believes a proxy only when told to', async (test) => {
  const statuses = async (env, addresses) => {
    const relay = await startRelay(test, { env });
    const answers = [];
    for (const address of addresses)
      answers.push(
        await relay.post('/api/games/x/resign', {}, { headers: { 'x-forwarded-for': address } }),
      );
    assert.equal((await relay.get('/healthz')).status, 200);
    return answers.map(({ status }) => status);
  };
  const addresses = ['192.0.2.1', '192.0.2.2', '198.51.100.9, 192.0.2.1'];
  assert.deepEqual(await statuses({ CHESS_RATE_LIMIT: '1' }, addresses), [401, 429, 429]);
  assert.deepEqual(
    await statuses({ CHESS_RATE_LIMIT: '1', CHESS_TRUST_PROXY: 'true' }, addresses),
    [401, 401, 429],
  );
  const many = Array(301).fill('192.0.2.1');
  assert.equal((await statuses({}, many)).indexOf(429), -1);
  assert.equal((await statuses({ CHESS_TRUST_PROXY: 'true' }, many)).indexOf(429), 300);
});

it('refuses games beyond its capacity until one ends', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_MAX_ACTIVE_GAMES: '1' } });
  const game = await relay.createGame();
  await relay.crashAndRestart();
  assert.equal(refusalOf(await relay.post('/api/games', NEW_GAME)), '503 capacity');
  await game.post('/resign', 'white');
  await relay.createGame();
});

it('answers odd and broken HTTP', async (test) => {
  const relay = await startRelay(test);
  const head = (line, rest = '') => `${line}\r\nHost: localhost\r\n${rest}\r\n`;
  const last = 'Connection: close\r\n';
  const chunked = `Transfer-Encoding: chunked\r\n${last}`;
  const cases = [
    ['1. e4 e5 2. Nf3 Nc6\r\n\r\n', /^HTTP\/1.1 400/],
    [head('GET / HTTP/1.1', `Cookie: ${'x'.repeat(20_000)}\r\n`), /^HTTP\/1.1 431/],
    [
      head('POST /api/games HTTP/1.1', 'Content-Length: 99999999999\r\n'),
      /^HTTP\/1.1 413.*256 KiB/s,
    ],
    [
      `${head('POST /api/games HTTP/1.1', chunked)}50000\r\n${'x'.repeat(0x50000)}\r\n0\r\n\r\n`,
      /^HTTP\/1.1 413/,
    ],
    [
      `${head('POST /api/tools/list_games HTTP/1.1', `Expect: 100-continue\r\n${chunked}`)}2\r\n{}\r\n0\r\n\r\n`,
      /^HTTP\/1.1 100.*200 OK/s,
    ],
    [
      head('GET /healthz HTTP/1.1') + head('GET /api/info HTTP/1.1', last),
      /"ok":true.*"publicUrl"/s,
    ],
    [head('HEAD /healthz HTTP/1.0'), /^HTTP\/1.1 200.*\r\n\r\n$/s],
    [head('GET /api/games/%ff%00% HTTP/1.1', last), /^HTTP\/1.1 404/],
  ];
  for (const [request, answer] of cases) assert.match(await raw(relay, request), answer);
});

it('serves a folder for the page, and nothing outside or hidden in it', async (test) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'web'));
  for (const file of ['web/index.html', 'web/.secret', 'secret'])
    writeFileSync(join(folder, file), file);
  const relay = await startRelay(test, { folder, env: { CHESS_WEB_DIR: 'web' } });
  assert.equal((await relay.get('/')).body.toString(), 'web/index.html');
  for (const path of [
    '/../secret',
    '/%2e%2e/secret',
    '/.secret',
    `/${folder}/secret`,
    '/index.html%00',
  ])
    assert.equal(await statusFor(relay, path, { Host: 'localhost' }), 404, path);
});

it('drops a client that never finishes its request, and serves others beside one that never reads', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame({ drawRule: 'claim' });
  const slow = connect(relay.port, '127.0.0.1').resume();
  slow.write('GET /healthz HTTP/1.1\r\nHost: local');
  const dropped = once(slow, 'close');
  const opened = performance.now();
  const stalled = await fetch(`${relay.url}${game.path}/events?frames=true`);

  // Some 20 MB of events, which is more than the sockets between can hold.
  const pawnMoves = [...'abcdefgh'].flatMap((file) => [`${file}3`, `${file}6`]);
  for (const [index, move] of pawnMoves.entries())
    await game.post('/move', index % 2 ? 'black' : 'white', { move, comment: '♘'.repeat(500) });
  const changes = 700;
  for (let change = 0; change < changes; change++)
    await game.post('/draw', change % 2 ? 'black' : 'white', {
      action: change % 2 ? 'decline' : 'offer',
    });
  await game.post('/resign', 'white');
  let received = 0;
  try {
    for await (const { data } of eventsOf(stalled)) {
      received++;
      if (data.status === 'finished') break;
    }
  } catch (error) {
    // Where the changes outlast the deadline, the relay has rightly hung up by now.
    const isOverdue = performance.now() - opened >= WRITE_DEADLINE_MS;
    if (!isOverdue || error.cause?.code !== 'UND_ERR_SOCKET') throw error;
  }
  assert.ok(received < changes, `${received} events were queued`);
  await dropped;
  await relay.expectOpenRequests(0);
});
