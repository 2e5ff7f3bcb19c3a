import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ERAS, overHttp } from '../support/mcp.js';
import { openToolbox, START } from '../support/project.js';
import { rookery, startRelay } from '../support/relay.js';

const PROMOTES = '3r4/4P3/8/8/8/k7/8/K7 w - - 0 1';
const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
const TAKES = '4k3/8/8/3p1b2/4P3/2N5/8/4K3 w - - 0 1';

/** The same tool natively and in WASM, which have to agree. */
async function bothHosts(test) {
  const [relay, toolbox] = [await startRelay(test), await openToolbox(test)];
  return async (tool, input) => {
    const { body } = await relay.post(`/api/tools/${tool}`, input);
    const inWasm = await toolbox.call(tool, input);
    assert.deepEqual([inWasm.san, inWasm.message], [body.san, body.message]);
    return body;
  };
}

for (const era of ERAS) {
  it(`plays for a client that sends every value as a string, ${era}`, async (test) => {
    const relay = await startRelay(test);
    const agent = await overHttp(test, era, relay);
    const { id, seat_token } = await agent.sitDown('new_game', {
      opponent: 'engine',
      color: 'white',
      engine_level: '3',
      fen: '',
      variant: 'null',
    });
    const seat = { game_id: id, seat_token };
    await agent.say('make_move', { ...seat, move: '**e4**', wait: 'False', expected_ply: '0' });
    const { black, moves } = (await relay.get(`/api/games/${id}`)).body;
    assert.deepEqual([black.level, moves[0].san], [3, 'e4']);
  });
}

it('reads nested objects and lists that come as strings', async (test) => {
  const relay = await startRelay(test);
  const { status, body } = await relay.post('/api/games', {
    white: '{"kind": "agent", "name": 7}',
    black: { kind: 'Engine', level: ' 2 ' },
    time_control: "{'initial_minutes': '1.5', 'incrementSeconds': '2'}",
    claim: 'white',
    tokenCap: 0,
    showEval: 'TRUE',
  });
  assert.equal(status, 201, body.message);
  const { white, black, clock } = body.game;
  assert.deepEqual(
    [white.name, black.level, clock.initialMs, clock.incrementMs],
    ['7', 2, 90_000, 2000],
  );
  assert.deepEqual(Object.keys(body.tokens), ['white']);
  const call = { name: 'inspect_position', arguments: '{"moves": ["d4"]}' };
  const agent = await overHttp(test, 'legacy', relay, '?tools=analysis');
  assert.match(await agent.say(call.name, call.arguments), /d4/);
});

it('reads a list of moves however it is written', async (test) => {
  const call = await bothHosts(test);
  for (const moves of [
    '["e4", "e5", "Nf3"]',
    "['e4', 'e5', 'Nf3']",
    '[e4, e5, Nf3]',
    '1. e4 e5 2. Nf3 *',
    'pawn to e4, e7 to e5, knight to f3',
    ['`e4`', 'e5.', 'Knight to f3'],
  ]) {
    assert.deepEqual((await call('inspect_position', { moves })).san, ['e4', 'e5', 'Nf3']);
    assert.match((await call('find_opening', { moves })).name, /King's Knight/);
  }
});

it('leaves out an optional argument that is only a placeholder', async (test) => {
  const call = await bothHosts(test);
  for (const blank of ['', ' ', [], {}, 'null', 'None', 0]) {
    const seen = await call('inspect_position', { fen: blank, moves: blank, variant: blank });
    assert.equal(seen.fen, START, JSON.stringify(blank));
  }
  const found = await call('find_opening', { moves: ['c4'], query: '', fen: '' });
  assert.match(found.name, /English/);
  const exercise = await call('start_exercise', { kind: 'puzzle', moves: [], exercise_id: '' });
  assert.equal(exercise.kind, 'puzzle');
});

it('still refuses a value with no reading, or with two', async (test) => {
  const call = await bothHosts(test);
  for (const [tool, input, cause] of [
    ['parse_game', { pgn: '' }, /No game was found/],
    ['parse_game', { pgn: 'e4', annotations: 'maybe' }, /annotations must be true or false/],
    ['parse_game', { pgn: 'e4', annotations: 2 }, /annotations must be true or false/],
    ['analyze_position', { multiPv: '1,5' }, /multiPv must be a whole number/],
    ['inspect_position', { moves: ['e4', '', 'e5'] }, /moves\[1\] is empty/],
  ])
    assert.match((await call(tool, input)).message, cause);
});

it('reads a move in markup, in words and in other letters', async (test) => {
  const call = await bothHosts(test);
  const nf3 = String.raw`**Nf3** | \`Nf3\` | $\boxed{Nf3}$ | \(\text{Nf3}\) | "Nf3". | <move>Nf3</move>`;
  for (const [fen, san, spellings] of [
    [START, 'Nf3', `${nf3} | Knight to f3 | knight from g1 to f3 | I play Nf3! | Sf3 | Кf3`],
    [START, 'd4', 'd4. | d2 to d4 | pawn to d4 | d-pawn to d4 | d2->d4 | (d4)'],
    [CASTLES, 'O-O', 'castle kingside | Castles short | king-side castling | **O-O**'],
    [CASTLES, 'O-O-O', "long castle | castle queen's side | castle queen side"],
    [CASTLES, 'Rxa8+', 'rook takes a8, check | a1 takes rook'],
    [TAKES, 'exf5', 'pawn takes bishop | e takes f5 | takes on f5'],
    [TAKES, 'Nxd5', 'knight takes pawn | take d5 with the knight'],
    [PROMOTES, 'e8=N', 'pawn to e8 promotes to a knight | e8 knight'],
  ])
    for (const move of spellings.split(' | '))
      assert.deepEqual((await call('inspect_position', { fen, moves: [move] })).san, [san], move);
});

it('plays no move that the words leave open or deny', async (test) => {
  const call = await bothHosts(test);
  for (const [fen, move, cause] of [
    [CASTLES, 'castle', /Ambiguous.*O-O or O-O-O/],
    [CASTLES, 'rook takes rook', /Ambiguous/],
    [PROMOTES, 'pawn to e8', /Ambiguous/],
    [START, 'bishop to f3', /Illegal/],
    [START, 'knight takes f3', /Illegal/],
    [START, 'not Nf3', /Unreadable/],
    [START, 'e4 or d4', /Unreadable/],
    ['4k3/8/8/8/8/8/8/4KBN1 w - - 0 1', 'Se2', /Ambiguous.*Be2 or Ne2/],
  ])
    assert.match((await call('inspect_position', { fen, moves: [move] })).message, cause, move);
});

it("plays what a model's words say, and not the pawn to that square", async (test) => {
  const relay = await startRelay(test);
  for (const answer of [
    'MOVE: Knight to f3',
    'I think the best is knight to f3.',
    String.raw`So: $\boxed{Nf3}$`,
  ]) {
    const game = await relay.createGame({ claim: ['black'] });
    const playing = rookery(
      ['agent', game.id, '-s', relay.url, '--exec', `printf '%s' '${answer}'`],
      {},
    );
    await game.get('/wait?side=black&timeoutMs=20000', 'black');
    assert.deepEqual(await game.sans(), ['Nf3'], answer);
    await game.post('/action', 'black', { action: 'resign' });
    await playing;
  }
  const connect4 = await relay.createGame({ variant: 'connect4' });
  await connect4.play('**4**', 3, 'Column 5.');
  assert.deepEqual(await connect4.sans(), ['4', '3', '5']);
});

it('refuses too many games, moves and items by name', async (test) => {
  const call = await bothHosts(test);
  const games = 'e4 * '.repeat(300_000);
  for (const [tool, input, cause] of [
    ['parse_game', { pgn: games }, /at most 50000 games/],
    ['review_game', { pgn: games, game: 1 }, /at most 50000 games/],
    ['import_material', { content: games }, /at most 50000 games/],
    ['import_material', { content: `1. e4 ${'(d4)'.repeat(250_000)}` }, /at most 200000 moves/],
    ['import_material', { content: `1. e4 ${'$1 '.repeat(500_000)}` }, /400000 comments/],
    ['import_material', { content: `[${'{},'.repeat(500_000)}{}]` }, /None of the first 10000/],
    ['parse_game', { pgn: 'e4', other: Array(50_001).fill({}) }, /array has at most 50000/],
    ['parse_game', { pgn: 'e4', other: Array(99).fill(Array(9999).fill(0)) }, /250000 values/],
  ])
    assert.match((await call(tool, input)).message, cause);
  assert.equal(
    (await call('parse_game', { pgn: 'e4', other: Array(50_000).fill(0) })).games.length,
    1,
  );
});

it('refuses a long array over MCP', async (test) => {
  const relay = await startRelay(test);
  const params = { name: 'parse_game', arguments: { pgn: 'e4', other: Array(50_001).fill({}) } };
  const { body } = await relay.post('/mcp', {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params,
  });
  assert.match(body.error.message, /array has at most 50000/);
});
