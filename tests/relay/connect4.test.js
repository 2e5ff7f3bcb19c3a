import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PNG } from 'pngjs';
import { DIAGONAL_WIN, FULL_BOARD } from '../support/games.js';
import { overHttp } from '../support/mcp.js';
import { START } from '../support/project.js';
import { FIRST_LEGAL_MOVE, refusalOf, rookery, startRelay } from '../support/relay.js';
import { startClaude } from '../support/stand-ins.js';
import { eventually } from '../support/waiting.js';

const variant = 'connect4';
const ended = (game) =>
  eventually(async () => {
    const state = await game.state();
    assert.equal(state.status, 'finished');
    return state;
  });

it('plays to four in a row through a crash, and to a full board', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame({ variant });
  await game.play(...DIAGONAL_WIN.slice(0, 5));
  await relay.crashAndRestart();
  const { result, termination, resultText, grid } = await game.play(...DIAGONAL_WIN.slice(5));
  assert.deepEqual(
    [result, termination, resultText],
    ['1-0', 'four-in-a-row', 'Red wins with four in a row.'],
  );
  assert.deepEqual(grid, ['.......', '.......', '...R...', '..RR...', '.RRY...', 'RYYY..Y']);

  const drawn = await (await relay.createGame({ variant })).play(...FULL_BOARD);
  assert.deepEqual([drawn.result, drawn.termination], ['1/2-1/2', 'board-full']);
});

it('briefs a player within their assistance, and draws the grid', async (test) => {
  const relay = await startRelay(test);
  const player = await overHttp(test, 'modern', relay);
  const fen = '7/7/7/7/1YY4/1RRR3';
  const brief = async (assistance) => {
    const wish = { variant, fen, assistance, my_side: 'yellow', opponent: 'agent' };
    const { seat_token } = await player.sitDown('new_game', wish);
    return player.call('wait_for_turn', { seat_token });
  };
  const { text, image } = await brief('facts');
  assert.match(text, /^Connect Four game \w+\. You play Yellow.*\nYOUR TURN as Yellow/);
  assert.ok(text.includes('. Y Y . . . .\n. R R R . . .\n1 2 3 4 5 6 7'), text);
  assert.match(text, /Red threatens four in column 1 or 5\.\n\nLegal moves \(7\): 1 2 3 4 5 6 7$/);
  assert.doesNotMatch((await brief('none')).text, /threatens|Legal/);

  const { width, data } = PNG.sync.read(Buffer.from(image.data, 'base64'));
  const colourAt = (column, row) => {
    const at = 4 * ((320 + 41 - (row - 3) * 82) * width + 320 + (column - 4) * 82);
    return data.toString('hex', at, at + 3);
  };
  assert.deepEqual(
    [colourAt(2, 1), colourAt(2, 2), colourAt(1, 1)],
    ['d8342c', 'f6c915', 'edebe7'],
  );
});

it('refuses a wrong column, and says which tools are only for chess', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_WAIT_SECONDS: '1' } });
  const game = await relay.createGame({ variant });
  await game.play(...'111111');
  const { body } = await game.post('/move', 'white', { move: '1' });
  assert.deepEqual(
    [body.error, body.message, body.legalMoves.join('')],
    ['illegal_move', 'Column 1 is full.', '234567'],
  );
  for (const rest of ['/pgn', '/preview?moves=4', '/preview.png?moves=4'])
    assert.equal(refusalOf(await game.get(rest)), '409 chess_only', rest);
  assert.match(`${(await game.get('/board.svg?ply=1')).body}`, /<title>7\/7\/7\/7\/7\/R6 y</);

  const headers = { 'x-game-id': game.id, 'x-seat-token': game.tokens.white };
  const chess = { fen: START, profile: 'instant' };
  assert.equal((await relay.post('/api/tools/analyze_position', chess, { headers })).status, 200);
  const refused = [];
  for (const { name } of (await relay.get('/api/tools')).body) {
    if (/resign|new.game|reset|join/.test(name)) continue;
    const args = { moves: /preview/.test(name) ? ['4'] : undefined, timeout_seconds: 0 };
    const answer = await relay.post(`/api/tools/${name}`, args, { headers });
    assert.ok(answer.status < 500, name);
    if (answer.body.error === 'chess_only') refused.push(name);
  }
  assert.deepEqual(refused.sort(), [
    ...['analyze_position', 'chess-get-pgn', 'chess-preview-line', 'chess-suggest-move'],
    ...[
      'create_game_lessons',
      'evaluate_move',
      'get_pgn',
      'inspect_position',
      'preview_line',
      'probe_endgame',
    ],
    'review_game',
  ]);
});

it('runs its clocks and its engine', async (test) => {
  const relay = await startRelay(test);
  const timeControl = { initialMinutes: 1, incrementSeconds: 2 };
  const game = await relay.createGame({
    variant,
    timeControl,
    black: { kind: 'engine', level: 4 },
  });
  for (const move of '111') {
    await game.play(move);
    await game.get('/wait?side=white', 'white');
  }
  const { clock, grid, evalVisible } = await game.state();
  assert.ok(
    grid.some((row) => row[0] === 'Y'),
    'It blocks three in a column.',
  );
  assert.deepEqual([clock.running, clock.white > 60_000, evalVisible], ['white', true, false]);
});

it('seats a model and a bridged command, and tells neither about chess', async (test) => {
  const claude = await startClaude(test);
  claude.script = ['8', '4', '4', '4', '4'].map((move) => ({ move }));
  const relay = await startRelay(test, { env: claude.env });
  const game = await relay.createGame({ variant, white: { kind: 'llm' }, claim: [] });
  const line = `! grep -i chess {prompt_file} && ${FIRST_LEGAL_MOVE}`;
  const { status, stderr } = await rookery([
    'agent',
    game.id,
    '-s',
    relay.url,
    '--side',
    'yellow',
    '--exec',
    line,
  ]);
  assert.equal(status, 0, stderr);
  const { result, white } = await ended(game);
  assert.deepEqual(
    [result, (await game.sans()).join(''), white.usage.illegalTries],
    ['1-0', '4141414', 1],
  );
  assert.match(claude.requests[1].briefing, /a move is a column from 1 to 7, not "8"/);
  assert.doesNotMatch(claude.requests[0].body.system[0].text, /chess/i);
});

it('holds an arena, in which the higher level wins', async () => {
  const arena = (...args) => rookery(['arena', '--variant', variant, ...args]);
  const { stdout, stderr } = await arena('engine:2', 'engine:7', '--pairs', '10', '--json', '-');
  assert.ok(stdout, stderr);
  const report = JSON.parse(stdout);
  const [first] = report.standings;
  assert.deepEqual([report.variant, report.gamesEnded, first.name], [variant, 20, 'Engine L7']);
  assert.ok(first.wins >= 15, stdout);
  assert.match((await arena('engine:2', 'uci:stockfish')).stderr, /UCI engine plays only chess/);
  assert.match((await arena('engine:2', 'engine:3', '--pgn', '-')).stderr, /only for chess/);
});
