// A model as a player: its turns, its faults and what it may spend.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { AT_ONCE, MODEL, settled, setUp } from '../support/model-games.js';
import { replayPgn } from '../support/oracle.js';
import { AGENT, Game, refusalOf, rookery, startRelay } from '../support/relay.js';
import {
  heldStep,
  KEY,
  startClaude,
  startOpenAi,
  TOKENS_A_REPLY,
  USAGE,
} from '../support/stand-ins.js';
import { eventually } from '../support/waiting.js';

it('plays a whole game between the two APIs, and counts what it cost', async (test) => {
  const [claude, openAi] = [await startClaude(test), await startOpenAi(test)];
  const prices = 'claude=99/99, claude-opus=5/25, openai:llama=1/2/0.5/0';
  const relay = await startRelay(test, {
    env: { ...claude.env, ...openAi.env, CHESS_LLM_PRICES: prices },
  });
  const { stdout } = await rookery([
    'new',
    '-s',
    relay.url,
    '-w',
    'claude:claude-opus-5-6:max',
    '-b',
    'openai:llama3:8b',
  ]);
  const game = new Game(relay, /game_id: (\w+)/.exec(stdout)[1]);
  const { status, white, black, moves, fen } = await settled(game);
  assert.deepEqual(
    [status, white.name, white.effort, black.model],
    ['finished', 'Claude Opus 5.6', 'max', 'llama3:8b'],
  );
  assert.equal(replayPgn((await game.get('/pgn')).body.toString())[0].finalFen, fen);
  const each = {
    inputTokens: 900,
    outputTokens: 50,
    cacheReadTokens: 600,
    cacheWriteTokens: 0,
    replies: 1,
    illegalTries: 0,
  };
  assert.deepEqual(
    [moves[0].usage, moves[0].comment],
    [{ ...each, cost: (900 * 5 + 50 * 25 + 600 * 0.5) / 1e6 }, 'A note'],
  );
  assert.deepEqual(moves[1].usage, { ...each, cost: (900 + 50 * 2 + 600 * 0.5) / 1e6 });
  assert.deepEqual(
    [white.usage.outputTokens, black.usage.replies],
    [50 * claude.requests.length, openAi.requests.length],
  );
  assert.equal(
    new Set(claude.requests.map(({ body }) => JSON.stringify([body.system, body.output_config])))
      .size,
    1,
  );
});

it("keeps a model's transcript from its opponent until the game is over", async (test) => {
  const { gameWith } = await setUp(test);
  const game = await gameWith([{ move: 'e5' }, { move: 'e4' }]);
  await settled(game);
  assert.equal(refusalOf(await game.get('/transcript/1')), '403 forbidden');
  await game.post('/resign', 'black');
  assert.deepEqual(
    (await game.get('/transcript/1')).body.map(({ outcome, move }) => `${outcome} ${move}`),
    ['illegal e5', 'moved e4'],
  );
});

it('marks no check and no mate in the moves that it lists at the assistance legal', async (test) => {
  const { api, gameWith } = await setUp(test);
  const fen = '6k1/5ppp/8/8/8/8/4K3/R6R w - - 0 1';
  const game = await gameWith([{ move: 'Rd1' }, { move: 'Ra8' }], MODEL, {
    fen,
    assistance: 'legal',
  });
  assert.equal((await settled(game)).termination, 'checkmate');
  assert.match(api.requests[0].briefing, /Legal moves .* Ra8 /);
  assert.doesNotMatch(api.requests[1].briefing, /[a-h][1-8][+#]/);
});

it('asks again after an illegal answer, saying why, and forfeits the last', async (test) => {
  const { api, gameWith } = await setUp(test, { CHESS_LLM_MAX_ATTEMPTS: '2' });
  const game = await gameWith([
    { move: 'e2e5' },
    { move: 'e4', fields: { comment: '♘'.repeat(600) } },
    { text: 'Hmm.' },
    { move: 'Ke3' },
  ]);
  const { usage, comment } = (await settled(game)).moves[0];
  assert.deepEqual([usage.illegalTries, usage.outputTokens, comment], [1, 100, '♘'.repeat(500)]);
  assert.match(api.requests[1].briefing, /came to nothing:\n- Illegal move e2e5/);
  await game.play('e5');
  const { termination, result, white } = await settled(game);
  assert.deepEqual(
    [termination, result, white.usage.illegalTries, white.usage.replies],
    ['forfeit', '0-1', 3, 4],
  );
  assert.doesNotMatch(api.requests[2].briefing, /came to nothing/);
});

it('holds no cut-off, refused or empty reply against the model', async (test) => {
  const { api, gameWith } = await setUp(test, { CHESS_LLM_MAX_ATTEMPTS: '1' });
  const reasons = [
    'max_tokens',
    'model_context_window_exceeded',
    'schema_enforcement_failed',
    'pause_turn',
    'server_timeout',
    'refusal',
  ];
  const lost = [
    ...reasons.map((stop_reason) => ({ move: 'h4', overrides: { stop_reason } })),
    ...['tool_use', 'stop_sequence', 'compaction', 'as_yet_unknown'].map((stop_reason) => ({
      text: '{"move": "h4',
      overrides: { stop_reason },
    })),
    { text: ' ' },
    { overrides: { content: [], usage: null } },
  ];
  for (const step of lost) {
    const [move] = (await settled(await gameWith([step, { move: 'e4' }]))).moves;
    assert.deepEqual([move?.san, move?.usage.replies], ['e4', 2], JSON.stringify(step));
  }
  assert.deepEqual(
    await (await gameWith([{ move: 'd4', overrides: { stop_reason: 'as_yet_unknown' } }]))
      .get('/wait?side=black')
      .then(({ body }) => body.game.lastMove),
    ['d2', 'd4'],
  );

  const refusal = {
    overrides: { stop_reason: 'refusal', stop_details: { category: 'cyber', explanation: null } },
  };
  const game = await gameWith([refusal, refusal, refusal]);
  const { white, status } = await settled(game);
  assert.deepEqual([status, white.usage.illegalTries, api.requests.length], ['active', 0, 3]);
  assert.match(white.error, /was a refusal \(cyber\)/);
  await game.post('/seats/white/retry');
  assert.equal((await settled(game)).moves.length, 1);
});

it('credits the model that answered after a fallback, and charges for both', async (test) => {
  const { gameWith } = await setUp(test, {
    CHESS_LLM_PRICES: 'claude-opus=0/20,claude-sonnet=0/10',
  });
  const overrides = {
    model: 'claude-sonnet-5-5',
    content: [
      { type: 'text', text: '{"move": "a3"}' },
      { type: 'fallback' },
      { type: 'text', text: '{"move":' },
      { type: 'text', text: '"d4"}' },
    ],
    usage: {
      ...USAGE,
      iterations: [
        { ...USAGE, type: 'message', model: 'claude-opus-5-5' },
        { ...USAGE, type: 'fallback_message', model: 'claude-sonnet-5-5' },
      ],
    },
  };
  const game = await gameWith([{ overrides }]);
  const [{ san, model, usage }] = (await settled(game)).moves;
  assert.match(
    (await game.get('/pgn?annotations=1')).body.toString(),
    /Answered by claude-sonnet-5-5/,
  );
  assert.deepEqual(
    [san, model, usage.outputTokens, usage.cost],
    ['d4', 'claude-sonnet-5-5', 100, 0.0015],
  );
});

it('resigns, and accepts a draw only if there is one to accept', async (test) => {
  const { api, gameWith } = await setUp(test);
  assert.equal((await settled(await gameWith([{ move: 'Resign' }]))).termination, 'resignation');
  const accepting = { fields: { accept_draw: true } };
  const game = await gameWith([accepting, accepting]);
  assert.equal((await settled(game)).status, 'active');
  await game.post('/draw', 'black');
  await game.play('e5');
  assert.equal((await settled(game)).termination, 'agreement');
  assert.match(api.requests[1].briefing, /Black offers a draw/);
});

it('backs off from a passing fault, for as long as it is told to', async (test) => {
  const { api, gameWith } = await setUp(test);
  const passing = [408, 409, 429, 500, 504, 529].map((status) => ({ status, headers: AT_ONCE }));
  const advised = { status: 400, headers: { ...AT_ONCE, 'x-should-retry': 'true' } };
  const { moves } = await settled(await gameWith([...passing, advised]));
  assert.deepEqual([moves[0].usage.replies, api.requests.length], [1, 8]);

  const date = new Date(Date.now() + 4000);
  await settled(
    await gameWith([
      { hangsUp: true },
      { status: 429, headers: { 'retry-after': '1.2' } },
      { status: 529, headers: { 'retry-after': date.toUTCString() } },
    ]),
  );
  const times = api.requests.map(({ at }) => at);
  assert.ok(
    times[1] - times[0] >= 370 &&
      times[2] - times[1] >= 1195 &&
      times[3] >= Date.parse(date.toUTCString()) - 5,
    `${times}`,
  );
});

it('shows a lasting fault on the seat until Retry', async (test) => {
  const { api, gameWith } = await setUp(test);
  const lasting = [
    ...[400, 401, 402, 403, 404, 413].map((status) => [{ status }]),
    [{ status: 500, headers: { 'x-should-retry': 'false' } }],
    Array(3).fill({ status: 429 }),
    Array(9).fill({ status: 529, headers: AT_ONCE }),
  ];
  for (const steps of lasting) {
    const game = await gameWith([...steps]);
    assert.equal(
      (await settled(game)).white.error,
      `The Claude API answered ${steps[0].status} some_error: As scripted`,
    );
    assert.equal(api.requests.length, steps.length);
    await game.post('/seats/white/retry');
    const { moves, white } = await settled(game);
    assert.deepEqual([moves.length, white.error], [1, null]);
  }
});

it('lets a slow API hold up no other game, and drops a reply that comes too late', async (test) => {
  const { api, relay } = await setUp(test);
  const held = heldStep();
  api.script = Array(12).fill(held);
  const slow = await Promise.all(api.script.map(() => relay.createGame({ white: MODEL })));
  await eventually(() => assert.equal(api.requests.length, 12));
  for (const white of [MODEL, { kind: 'engine', level: 1 }])
    assert.equal((await settled(await relay.createGame({ white }))).moves.length, 1);
  await slow[0].post('/resign', 'black');
  held.release();
  for (const game of slow)
    assert.equal((await settled(game)).moves.length, game === slow[0] ? 0 : 1);
});

it("goes on after a kill, remembering the turn's illegal tries", async (test) => {
  const { api, relay, gameWith } = await setUp(test);
  const game = await gameWith([{ move: 'e5' }, heldStep()]);
  await eventually(() => assert.equal(api.requests.length, 2));
  await relay.crashAndRestart();
  assert.equal((await settled(game)).moves[0].usage.illegalTries, 1);
  assert.match(api.requests[2].briefing, /Illegal move e5/);
});

it("stops spending at a game's cap, or at the operator's", async (test) => {
  const { api, gameWith } = await setUp(test, { CHESS_LLM_GAME_TOKENS: `${5 * TOKENS_A_REPLY}` });
  for (const [tokenCap, replies] of [
    [2.5 * TOKENS_A_REPLY, 3],
    [1e9, 5],
  ]) {
    const game = await gameWith([], MODEL, { black: MODEL, tokenCap });
    assert.match((await settled(game)).black.error, /spent \d+ tokens, and its cap is/);
    await game.post('/seats/black/retry');
    await sleep(100);
    assert.equal(api.requests.length, replies);
  }
});

it('keeps the key out of everything, even if the API repeats it', async (test) => {
  const wrong = 'another-made-up-key';
  for (const [key, step] of [
    [wrong, {}],
    [KEY, { fields: { comment: KEY } }],
  ]) {
    const { relay, gameWith } = await setUp(test, { ANTHROPIC_API_KEY: key, LOG_LEVEL: 'trace' });
    const shown = JSON.stringify(await settled(await gameWith([step])));
    await relay.stop();
    assert.match(shown, /\[key\]/);
    assert.ok(!`${shown}${relay.log}${readFileSync(relay.database, 'latin1')}`.includes(key));
  }
});

it('seats no model on a relay that others can reach, unless it has a key of its own', async (test) => {
  const api = await startClaude(test);
  const request = { white: { ...MODEL, baseUrl: 'http://127.0.0.1:1' }, black: AGENT };
  for (const exposure of [
    { CHESS_PUBLIC_URL: 'http://localhost:1' },
    { CHESS_TRUST_PROXY: 'true' },
    { HOST: '0.0.0.0' },
  ]) {
    const relay = await startRelay(test, { env: { ...api.env, ...exposure } });
    assert.equal(refusalOf(await relay.post('/api/games', request)), '403 forbidden');
    assert.match(
      (await relay.post('/api/tools/new_game', { opponent: 'claude' })).body.message,
      /CHESS_API_KEY/,
    );
    assert.equal((await relay.get('/api/info')).body.llmAvailable, false);
    await relay.stop();
  }
  assert.equal(api.requests.length, 0);
  const guarded = await startRelay(test, {
    env: { ...api.env, CHESS_TRUST_PROXY: 'true', CHESS_API_KEY: 'made-up' },
  });
  assert.equal((await settled(await guarded.createGame(request))).moves.length, 1);
  const keyless = await startRelay(test, { env: { ANTHROPIC_BASE_URL: api.url } });
  assert.match(
    (await settled(await keyless.createGame(request))).white.error,
    /Set ANTHROPIC_API_KEY/,
  );
});
