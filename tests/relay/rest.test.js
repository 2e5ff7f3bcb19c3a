import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import SwaggerParser from '@apidevtools/swagger-parser';
import Ajv from 'ajv/dist/2020.js';
import { OPERA_GAME } from '../../tools/lib/famous-games.ts';
import { fenOf, legalSans, positionOf, replayPgn } from '../support/oracle.js';
import { START } from '../support/project.js';
import {
  AGENT,
  eventsOf,
  FOOLS_MATE,
  Game,
  HUMAN,
  refusalOf,
  run,
  startRelay,
} from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const ENGINE = { kind: 'engine', level: 1 };
const unusedOperations = new Set();
const cleanUps = [];
let relay;

// Every answer in this file is held to the OpenAPI file, and every operation in that is called.
before(async () => {
  relay = await startRelay(
    { after: (step) => cleanUps.push(step) },
    { env: { CHESS_ANALYSIS_MS: '10' } },
  );
  const { paths } = await SwaggerParser.validate((await relay.get('/api/openapi.json')).body);
  const ajv = new Ajv({ strict: false });
  const operations = Object.entries(paths).flatMap(([pattern, methods]) =>
    Object.entries(methods)
      .filter(([method]) => method !== 'parameters')
      .map(([method, operation]) => ({
        ...operation,
        matcher: new RegExp(
          `^${method.toUpperCase()} ${pattern.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`,
        ),
      })),
  );
  for (const { operationId } of operations) unusedOperations.add(operationId);
  relay.onAnswer = (method, path, { status, headers, body }) => {
    const operation = operations.find(({ matcher }) => matcher.test(`${method} ${path}`));
    if (!operation) return assert.equal(status, 404, `${path} is not documented`);
    unusedOperations.delete(operation.operationId);
    const { content } = status < 300 ? operation.responses[status] : operation.responses.default;
    const schema = content?.[headers.get('content-type').split(';')[0]].schema;
    assert.ok(!schema || ajv.validate(schema, body), `${path}: ${ajv.errorsText()}`);
  };
});
after(() => Promise.all(cleanUps.map((step) => step())));

it('says what it is', async () => {
  for (const path of ['/healthz', '/health']) assert.equal((await relay.get(path)).body.ok, true);
  const { body } = await relay.get('/api/info');
  assert.deepEqual([body.authRequired, body.publicUrl], [false, `http://localhost:${relay.port}`]);
  assert.equal((await relay.get('/api/openapi.json')).body.info.version, body.version);
  assert.equal(refusalOf(await relay.get('/api/nothing')), '404 not_found');
  assert.equal(
    refusalOf(await relay.post('/mcp', { jsonrpc: '2.0', id: 1, method: 'ping' })),
    '400 bad_request',
  );
  const stale = { headers: { 'mcp-session-id': 'stale' } };
  assert.equal(refusalOf(await relay.send('DELETE', '/mcp', stale)), '404 unknown_session');
});

it('lets curl play a game to mate', async () => {
  const curl = async (path, ...args) =>
    JSON.parse((await run('curl', ['-s', '--noproxy', '*', relay.url + path, ...args])).stdout);
  const { game, tokens } = await curl(
    '/api/games',
    '-d',
    JSON.stringify({ white: AGENT, black: AGENT, claim: ['white'] }),
  );
  const path = `/api/games/${game.id}`;
  tokens.black = (await curl(`${path}/seats/black/claim`, '-X', 'POST')).token;
  let turn;
  for (const [index, move] of OPERA_GAME.entries()) {
    const [mover, other] = index % 2 ? ['black', 'white'] : ['white', 'black'];
    const woken = curl(`${path}/wait?side=${other}`, '-H', `X-Seat-Token: ${tokens[other]}`);
    await curl(`${path}/move`, '-d', JSON.stringify({ move, token: tokens[mover] }));
    turn = await woken;
    assert.deepEqual(turn.legalSan.toSorted(), legalSans(positionOf(turn.game.fen)).toSorted());
  }
  const { result, termination, check, lastMove, legalMoves, fen } = turn.game;
  assert.deepEqual(
    [turn.gameOver, result, termination, check, lastMove, legalMoves],
    [true, '1-0', 'checkmate', 'e8', ['d1', 'd8'], []],
  );
  const pgn = await relay.get(`${path}/pgn?download=1`);
  assert.deepEqual(replayPgn(pgn.body.toString()), [{ san: OPERA_GAME, finalFen: fen }]);
  assert.equal(
    pgn.headers.get('content-disposition'),
    `attachment; filename="chess-${game.id}.pgn"`,
  );
});

it('refuses a bad new game, and names the cause', async () => {
  const cases = [
    [{ white: undefined }, /white is missing/],
    [{ black: { kind: 'engine' } }, /black.level is missing/],
    [{ black: { kind: 'engine', level: 11 } }, /black.level must be .* 1 to 10/],
    [{ white: { kind: 'cat' } }, /white.kind must be one of/],
    [{ white: { ...AGENT, name: 'x'.repeat(61) } }, /white.name has at most 60/],
    [{ fen: '8/8/8' }, /FEN/],
    [{ fen: '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1' }, /already decided/],
    [{ timeControl: { initialMinutes: 0.1 } }, /at least 10 seconds/],
    [{ timeControl: { initialMinutes: 5, incrementSeconds: 601 } }, /incrementSeconds/],
    [{ black: ENGINE, claim: ['black'] }, /claim names black/],
  ];
  for (const [change, message] of cases) {
    const answer = await relay.post('/api/games', { white: AGENT, black: AGENT, ...change });
    assert.equal(refusalOf(answer), '400 bad_request');
    assert.match(answer.body.message, message);
  }
  for (const body of ['{oops', '[]', `${'['.repeat(65)}${']'.repeat(65)}`])
    assert.equal(refusalOf(await relay.post('/api/games', undefined, { body })), '400 bad_request');
});

it('reads a body as Windows shells send it', async () => {
  const text = JSON.stringify({ white: { ...AGENT, name: 'Zoë' }, black: AGENT });
  for (const body of [
    `\ufeff${text}\r\n`,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ])
    assert.equal((await relay.post('/api/games', undefined, { body })).body.game.white.name, 'Zoë');
});

it('gives each refusal of a move its status', async () => {
  const game = await relay.createGame();
  game.tokens.stranger = 'x'.repeat(32);
  const refused = async (side, json) => refusalOf(await game.post('/move', side, json));
  assert.equal(await refused('nobody', { move: 'e4' }), '401 missing_token');
  assert.equal(await refused('stranger', { move: 'e4' }), '403 forbidden');
  assert.equal(await refused('black', { move: 'e5' }), '409 conflict');
  assert.equal(await refused('black', { move: 'e4', side: 'white' }), '403 forbidden');
  assert.equal(await refused('white', { move: 'e'.repeat(33) }), '400 bad_request');
  assert.equal(await refused('white', { move: 'e4', comment: 'x'.repeat(501) }), '400 bad_request');
  assert.equal(
    await refused('white', { move: 'e4', comment: 'x'.repeat(300_000) }),
    '413 bad_request',
  );
  const { body } = await game.post('/move', 'white', { move: 'Nb1f3' });
  assert.deepEqual(
    [body.error, body.legalMoves.toSorted()],
    ['illegal_move', legalSans(positionOf(START)).toSorted()],
  );
  assert.equal(
    refusalOf(
      await new Game(relay, 'NoSuchGame', game.tokens).post('/move', 'white', { move: 'e4' }),
    ),
    '404 not_found',
  );
  await game.play(...FOOLS_MATE);
  assert.equal(await refused('stranger', { move: 'e4' }), '409 conflict');
});

it('lists both the candidates and the legal moves for an ambiguous move', async () => {
  const game = await relay.createGame({ fen: '4k3/8/8/8/8/8/4K3/R6R w - - 0 1' });
  const { body } = await game.post('/move', 'white', { move: 'Rd1' });
  assert.deepEqual(
    [body.candidates.toSorted(), body.legalMoves.includes('Ra8+')],
    [['Rad1', 'Rhd1'], true],
  );
});

it('answers a repeated move as before, and never plays it twice', async () => {
  const game = await relay.createGame();
  await game.play('Nf3', 'Nf6', 'Ng1', 'Ng8');
  assert.equal((await game.post('/move', 'white', { move: 'g1f3', expectedPly: 1 })).status, 200);
  assert.equal(
    refusalOf(await game.post('/move', 'white', { move: 'e4', expectedPly: 1 })),
    '409 conflict',
  );
  assert.equal((await game.sans()).length, 4);
});

it('hands out each seat once, until the operator reopens it', async () => {
  const game = await relay.createGame({ white: HUMAN, black: ENGINE, claim: [] });
  const claims = await Promise.all(
    [1, 2, 3].map(() => game.post('/seats/white/claim', 'nobody', { name: 'Ada' })),
  );
  assert.deepEqual(claims.map(({ status }) => status).toSorted(), [200, 409, 409]);
  assert.equal(refusalOf(await game.post('/seats/black/claim')), '409 conflict');
  assert.equal(refusalOf(await game.post('/seats/green/claim')), '400 bad_request');
  game.tokens.white = claims.find(({ status }) => status === 200).body.token;
  assert.equal((await game.get('/side', 'white')).body.side, 'white');
  assert.equal(refusalOf(await game.get('/side')), '401 missing_token');

  const { white } = (await game.post('/seats/white/reopen')).body;
  assert.deepEqual([white.claimed, white.name], [false, 'Ada']);
  assert.equal(refusalOf(await game.post('/move', 'white', { move: 'e4' })), '403 forbidden');
  game.tokens.white = (await game.post('/seats/white/claim')).body.token;
  await game.play('e4');
  assert.equal((await game.get('/wait?side=white', 'white')).body.game.moves.length, 2);
  assert.equal((await game.post('/seats/black/retry')).body.black.error, null);
  assert.deepEqual((await game.post('/action', 'white', { action: 'takeback' })).body.moves, []);
});

it('handles draws, resignations and aborts', async () => {
  const game = await relay.createGame();
  assert.equal(refusalOf(await game.post('/draw', 'black', { action: 'accept' })), '409 conflict');
  assert.equal((await game.post('/draw', 'black', { action: 'decline' })).status, 200);
  assert.equal((await game.post('/draw', 'black')).body.drawOffer, 'black');
  assert.equal((await game.play('e4', 'e5')).drawOffer, null);
  assert.equal(refusalOf(await game.post('/abort', 'white')), '409 conflict');
  await game.post('/draw', 'white');
  assert.equal((await game.post('/draw', 'black')).body.termination, 'agreement');

  assert.equal((await (await relay.createGame()).post('/resign', 'white')).body.result, '0-1');
  assert.equal((await (await relay.createGame()).post('/abort', 'black')).body.result, '*');
  const repeated = await relay.createGame({ drawRule: 'claim' });
  await repeated.play(...'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'.split(' '));
  assert.equal((await repeated.post('/draw', 'white')).body.termination, 'threefold');
});

it('ends a wait with 200 at its time-out, and shows it while it lasts', async () => {
  const game = await relay.createGame();
  const { status, body } = await game.get('/wait?side=black&timeoutMs=20');
  assert.deepEqual([status, body.yourTurn, body.legalSan], [200, false, []]);
  const leaving = new AbortController();
  const abandoned = relay
    .get(`${game.path}/wait?side=black`, { signal: leaving.signal, token: game.tokens.black })
    .catch(() => {});
  await eventually(async () => assert.ok((await game.state()).black.waiting));
  leaving.abort();
  await abandoned;
  await eventually(async () => assert.ok(!(await game.state()).black.waiting));
  for (const query of [
    '',
    '?side=green',
    '?side=white&timeoutMs=300001',
    '?side=white&timeoutMs=soon',
  ])
    assert.equal(refusalOf(await game.get(`/wait${query}`)), '400 bad_request');
  assert.equal(refusalOf(await game.get('/turn?side=black', 'white')), '403 forbidden');
});

it('streams every change, and releases everyone when the game is deleted', async () => {
  const game = await relay.createGame();
  const events = eventsOf(await fetch(`${relay.url}${game.path}/events`));
  const nextWith = async (test) => {
    for (;;) {
      const { name, data } = (await events.next()).value;
      if (name === 'game' && test(data)) return data;
    }
  };
  assert.equal((await nextWith(() => true)).fen, START);
  await game.post('/move', 'white', { move: 'e4', comment: 'Best\nby test' });
  assert.equal((await nextWith(({ moves }) => moves[0]?.eval)).moves[0].comment, 'Best by test');
  const waiting = game.get('/wait?side=white', 'white');
  await nextWith(({ white }) => white.waiting);
  assert.equal((await relay.send('DELETE', game.path)).status, 204);
  assert.equal((await waiting).body.gameOver, true);
  await nextWith(({ termination }) => termination === 'aborted');
  assert.equal((await events.next()).done, true);
  for (const rest of ['', '/events'])
    assert.equal(refusalOf(await game.get(rest)), '404 not_found');
});

it('shows evaluations to spectators alone', async () => {
  // White's only move takes the queen and draws; a score that is not searched would say it loses.
  const drawn = await relay.createGame({ fen: '7k/8/8/8/8/8/6q1/7K w - - 0 1' });
  await eventually(async () => assert.equal((await drawn.state()).startEval.cp, 0));

  const game = await relay.createGame();
  const withPerson = await relay.createGame({ white: HUMAN });
  await withPerson.play(...FOOLS_MATE.slice(0, 3));
  await game.play(...FOOLS_MATE.slice(0, 3));
  await eventually(async () => {
    const { cp, mate } = (await game.state()).moves[2].eval;
    assert.deepEqual([cp, mate], [-9999, -1]);
  });
  const hidden = [
    await game.get('', 'black'),
    await game.get('/turn?side=black'),
    await game.get('/wait?side=black'),
    await game.post('/draw', 'black'),
    await relay.post('/api/tools/get_board', { game_id: game.id }),
    await withPerson.get(),
  ];
  for (const { body } of hidden) assert.doesNotMatch(JSON.stringify(body), /"cp"/);
  const stream = eventsOf(
    await fetch(`${relay.url}${game.path}/events`, {
      headers: { 'x-seat-token': game.tokens.black },
    }),
  );
  for await (const { data } of stream) {
    assert.doesNotMatch(JSON.stringify(data), /"cp"/);
    break;
  }
  for (const [json, token] of [[{ seat_token: game.tokens.black }], [{}, game.tokens.black]])
    assert.equal(
      refusalOf(await relay.post('/api/tools/analyze_position', json, { token })),
      '403 forbidden',
    );

  await withPerson.play(FOOLS_MATE[3]);
  await eventually(async () => assert.equal((await withPerson.state()).moves[3].eval.cp, -10_000));
});

it('tells a seat no more than its assistance allows', async () => {
  const game = await relay.createGame({ white: { ...AGENT, assistance: 'none' } });
  for (const side of ['white', 'nobody']) {
    const { body } = await game.get('/turn?side=white', side);
    assert.deepEqual([body.legalSan, body.game.legalMoves], [[], []]);
    assert.doesNotMatch(body.text, /Nf3|Safety/);
    assert.equal(refusalOf(await game.get('/preview?side=white&moves=e4', side)), '403 forbidden');
  }
  assert.equal((await game.post('/move', 'white', { move: 'Ke2' })).body.legalMoves, undefined);
  assert.match((await game.get('/pgn')).body.toString(), /\[WhiteAssistance "none"\]/);
});

it('previews lines, and draws them', async () => {
  const game = await relay.createGame();
  const { body } = await game.get('/preview?moves=1.+f3,e5;2.g4+Qh4');
  assert.deepEqual(
    [body.ok, body.line, body.outcome, body.check],
    [true, FOOLS_MATE, 'checkmate', 'e1'],
  );
  const stopped = (await game.get('/preview?side=black&moves=e4%20e4')).body;
  assert.deepEqual([stopped.ok, stopped.line, stopped.side], [false, ['e4'], 'black']);
  assert.equal(refusalOf(await game.get(`/preview?moves=${'e4,'.repeat(21)}`)), '400 bad_request');
  const previewed = await game.get('/preview.png?moves=e4');
  await game.play('e4');
  assert.deepEqual(previewed.body, (await game.get('/board.png')).body);
  assert.match(
    (await game.get('/board.svg?ply=0')).body.toString(),
    new RegExp(`<title>${fenOf(positionOf(START))}<`),
  );
  assert.equal(refusalOf(await game.get('/board.png?size=127')), '400 bad_request');
});

it('lists games by status and page, the latest first', async () => {
  const [older, newer] = [await relay.createGame(), await relay.createGame({ claim: ['black'] })];
  await eventually(async () => assert.ok(Date.now() > (await newer.state()).updatedAt));
  await older.post('/admin/abort');
  const ids = async (query) => (await relay.get(`/api/games?${query}`)).body.map(({ id }) => id);
  assert.deepEqual(await ids('limit=2'), [older.id, newer.id]);
  assert.deepEqual(await ids('limit=1&offset=1'), [newer.id]);
  assert.deepEqual(await ids('status=finished&limit=1'), [older.id]);
  assert.deepEqual((await relay.get('/api/games?status=active')).body[0].openSeats, ['white']);
  for (const query of ['limit=-1', 'limit=201', 'status=lost'])
    assert.equal(refusalOf(await relay.get(`/api/games?${query}`)), '400 bad_request');
});

it('calls any tool that is on offer, and no other', async () => {
  const names = (await relay.get('/api/tools')).body.map(({ name }) => name);
  assert.ok(names.includes('make_move') && !names.includes('play.move'));
  const { seatToken, game } = (await relay.post('/api/tools/new_game', { opponent: 'agent' })).body;
  assert.equal(
    (await relay.post('/api/tools/make_move', { seatToken, move: 'e4' })).body.id,
    game.id,
  );
  for (const tool of ['play.move', 'castle']) {
    const { status, body } = await relay.post(`/api/tools/${tool}`, {
      gameId: game.id,
      move: 'e5',
    });
    assert.deepEqual([status, body.isError], [404, true]);
  }
  const pgn = `{${'x'.repeat(400_000)}} 1. e4 *`;
  assert.deepEqual((await relay.post('/api/tools/parse_game', { pgn })).body.games[0].san, ['e4']);
  assert.equal(refusalOf(await relay.post('/api/tools/get_pgn', { pgn })), '413 bad_request');
  const fen = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
  assert.equal(
    (await relay.post('/api/tools/analyze_position', { fen, depth: 4 })).body.bestMove.san,
    'Ra8#',
  );

  const asWhite = { headers: { 'x-game-id': game.id }, token: seatToken };
  assert.equal(
    (await relay.post('/api/tools/chess-get-board-state', {}, asWhite)).body.agentColor,
    'w',
  );
  assert.equal(
    refusalOf(await relay.post('/api/tools/chess-make-move', { move: 'e5' }, asWhite)),
    '409 conflict',
  );
  assert.equal(
    refusalOf(await relay.post('/api/tools/chess-make-move', { move: 'e5' })),
    '401 missing_token',
  );
});

it('takes a move back, plays a rematch and gives a seat back', async () => {
  const game = await relay.createGame();
  await game.play('e4');
  await game.post('/takeback', 'white');
  assert.deepEqual((await game.post('/takeback', 'black', { action: 'accept' })).body.moves, []);
  await game.post('/abort', 'white');
  const { game: next, tokens } = (await game.post('/rematch', 'white')).body;
  const leave = `/api/games/${next.id}/seats/black/leave`;
  assert.equal((await relay.post(leave, {}, { token: tokens.black })).body.black.claimed, false);
});

it('hosts an arena of engine levels, but runs no program that a request names', async () => {
  const { body } = await relay.post('/api/arenas', { players: ['engine:1', 'engine:3'], pairs: 1 });
  const path = `/api/arenas/${body.id}`;
  await eventually(async () => assert.equal((await relay.get(path)).body.status, 'finished'));
  assert.equal(replayPgn((await relay.get(`${path}/pgn`)).body.toString()).length, 2);
  assert.match((await relay.get(`${path}/csv`)).body.toString(), /\n"Engine L3",/);
  const [second] = (await relay.get(`${path}/games?offset=1`)).body;
  const reported = (await relay.get(`${path}/report`)).body.games[1];
  assert.deepEqual(
    [second.round, second.white, reported.moves.length],
    [2, 'Engine L3', second.plies],
  );
  assert.match(
    (await relay.get(`${path}/html`)).body.toString(),
    new RegExp(`"id":"${second.id}"`),
  );
  // No model has played, so there is nothing in them.
  for (const file of [`${path}/transcripts`, `/api/games/${second.id}/transcript`])
    assert.equal((await relay.get(file)).body.length, 0);
  assert.deepEqual((await relay.get(`/api/games/${second.id}/transcript/7`)).body, []);
  assert.equal(refusalOf(await relay.send('DELETE', `/api/games/${second.id}`)), '409 conflict');
  assert.equal((await relay.get('/api/arenas')).body[0].name, 'Engine L1 against Engine L3');
  assert.equal((await relay.post(`${path}/cap`, { tokenCap: 5 })).body.tokenCap, 5);
  assert.equal((await relay.send('DELETE', path)).status, 204);
  assert.equal(refusalOf(await relay.get(path)), '404 not_found');
  assert.equal((await relay.send('DELETE', `/api/games/${second.id}`)).status, 204);
  for (const player of ['exec:true', 'uci:stockfish', 'human'])
    assert.equal(
      refusalOf(await relay.post('/api/arenas', { players: ['engine:1', player] })),
      '400 bad_request',
    );
});

it('counts requests for Prometheus', async () => {
  const text = (await relay.get('/metrics')).body.toString();
  for (const line of text.trim().split('\n'))
    assert.match(line, /^(# (HELP|TYPE) \w+ .+|\w+(\{[^}]*\})? [\d.e+-]+)$/);
  assert.match(
    text,
    /^rookery_http_requests_total\{route="\/api\/games\/:game_id\/move",status="200"\} \d+$/m,
  );
  assert.match(
    text,
    new RegExp(`^rookery_active_games ${(await relay.get('/healthz')).body.activeGames}$`, 'm'),
  );
});

it('has used every operation of the OpenAPI file', () =>
  assert.deepEqual([...unusedOperations], []));
