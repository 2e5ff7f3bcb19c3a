import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { LEGAL, LEGALS_BLUNDER, OPERA, SCHOLAR } from '../support/games.js';
import { overHttp } from '../support/mcp.js';
import { replayPgn } from '../support/oracle.js';
import {
  FOOLS_MATE,
  HUMAN,
  refusalOf,
  rookery,
  scratchFolder,
  sqlite,
  startRelay,
} from '../support/relay.js';
import { under } from '../support/stored-games.js';
import { eventually } from '../support/waiting.js';

// Under the sanitizers, four games can take longer than one call waits.
const REVIEW_PATIENCE_MS = 300_000;

const toolsOf = (relay) => async (name, input, options) =>
  (await relay.post(`/api/tools/${name}`, input, options)).body;

for (const era of ['legacy', 'modern']) {
  it(`reviews a game with both analysts over MCP, ${era}`, async (test) => {
    const relay = await startRelay(test, { args: ['--stockfish', 'stockfish'] });
    const agent = await overHttp(test, era, relay, '?tools=analysis');
    for (const [analyst, name] of [
      [undefined, /^Stockfish/],
      ['builtin', /^Rookery/],
    ]) {
      const input = { pgn: LEGAL, analyst, profile: 'instant', detail: 'full' };
      const { engine, moves } = JSON.parse(await agent.say('review_game', input));
      assert.match(engine.name, name);
      assert.deepEqual([moves[9].classification, moves[9].why], ['blunder', LEGALS_BLUNDER]);
      assert.deepEqual((await toolsOf(relay)('review_game', input)).moves, moves);
    }
    const brief = JSON.parse(
      await agent.say('review_game', { pgn: LEGAL, profile: 'instant', detail: 'brief' }),
    );
    assert.ok(brief.moves.every(({ why, praise }) => why || praise) && !brief.annotatedPgn);
  });
}

it('goes on from its checkpoints after kill -9, and keeps the result', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_QUICK_NODES: '40000' } });
  const call = toolsOf(relay);
  const pgn = [
    SCHOLAR,
    OPERA,
    LEGAL,
    OPERA.replace('1. e4 e5 2. Nf3 d6', '1. e4 d6 2. Nf3 e5'),
  ].join('\n\n');
  const { jobId } = await call('review_game', { pgn, timeout_seconds: 0 });
  const status = () => call('analysis_job', { jobId, timeout_seconds: 0 });
  await eventually(async () => assert.ok((await status()).gamesDone > 0), REVIEW_PATIENCE_MS);
  await relay.crashAndRestart();
  await eventually(async () => assert.equal((await status()).state, 'done'), REVIEW_PATIENCE_MS);
  const done = await status();
  assert.deepEqual([done.games.length, done.reused > 0], [4, true]);
  await relay.crashAndRestart();
  assert.deepEqual(await status(), done);
});

it('bounds its queue, cancels, resumes, and takes up jobs unasked at a restart', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_MAX_JOBS: '1' } });
  const call = toolsOf(relay);
  const start = (pgn) => call('review_game', { pgn, profile: 'deep', timeout_seconds: 0 });
  const { jobId } = await start(OPERA);
  assert.deepEqual([(await start(OPERA)).jobId, (await start(LEGAL)).error], [jobId, 'capacity']);
  const waiting = call('analysis_job', { jobId });
  await relay.expectOpenRequests(1);
  await call('analysis_job', { jobId, action: 'cancel' });
  assert.equal((await waiting).state, 'cancelled');
  await relay.crashAndRestart();
  const states = async () =>
    (await call('analysis_job', { action: 'list' })).jobs.map(({ state }) => state);
  assert.deepEqual(await states(), ['cancelled']);
  await call('analysis_job', { jobId, action: 'resume', timeout_seconds: 0 });
  await relay.crashAndRestart();
  await eventually(async () =>
    assert.match(String((await relay.get('/metrics')).body), /^rookery_review_jobs 1$/m),
  );
  // The relay has to stop cleanly with these open.
  for (const open of [call('analysis_job', { jobId }), call('analyze_position', { depth: 22 })])
    open.catch(() => {});
  await eventually(async () =>
    assert.equal((await call('analysis_job', { action: 'metrics' })).pending, 1),
  );
});

it('gives a seat below engine assistance no evaluation, however it asks', async (test) => {
  const relay = await startRelay(test);
  const call = toolsOf(relay);
  const finished = await relay.createGame();
  await finished.play(...FOOLS_MATE);
  const live = await relay.createGame();
  const { fen } = await live.play('e4', 'e5');
  const { analysisId } = await call('analyze_position', { fen, depth: 4 });
  const { jobId } = await call('review_game', { game_id: live.id, profile: 'instant' });
  const token = live.tokens.white;
  for (const [name, input] of [
    ['analyze_position', { fen }],
    ['analyze_position', { positions: [{ fen }] }],
    ['analyze_position', { analysisId }],
    ['evaluate_move', { fen, candidates: ['Nf3'] }],
    ['review_game', { pgn: '1. e4 e5' }],
    ['review_game', { game_id: live.id }],
    ['analysis_job', { jobId }],
    ['probe_endgame', { fen }],
  ]) {
    for (const answer of [
      await call(name, { ...input, seat_token: token }),
      await call(name, input, { token }),
      await call(name, input, { token, headers: { 'x-game-id': finished.id } }),
    ])
      assert.equal(answer.error, 'forbidden', `${name} ${JSON.stringify(input)}`);
  }
  const asStranger = { headers: { 'x-game-id': live.id, 'x-player-id': 'someone else entirely' } };
  for (const name of ['analyze_position', 'review_game'])
    assert.equal((await call(name, { seat_token: token }, asStranger)).error, 'forbidden', name);
  const hidden = await relay.createGame({ white: HUMAN });
  assert.equal(
    refusalOf(await relay.post('/api/tools/review_game', { game_id: hidden.id })),
    '403 forbidden',
  );
  await live.post('/resign', 'white');
  assert.equal((await call('analysis_job', { jobId }, { token })).moves.length, 2);
});

it("marks a live game's errors for spectators alone", async (test) => {
  const relay = await startRelay(test, { env: { CHESS_ANALYSIS_MS: '30' } });
  const game = await relay.createGame();
  await game.play('f3', 'e5', 'g4');
  await eventually(async () =>
    assert.equal((await game.state()).moves[2].classification, 'blunder'),
  );
  assert.doesNotMatch(JSON.stringify((await game.get('', 'black')).body), /blunder/);
});

it('rookery review prints a line for each game, text, PGN or a report', async () => {
  const input = [LEGAL, '[White "X"] 1. e5 *', SCHOLAR].join('\n\n');
  const review = (...flags) =>
    rookery(['review', '-', '--profile', 'instant', ...flags], { input });
  const lines = (await review('--json')).stdout.trim().split('\n').map(JSON.parse);
  assert.deepEqual(
    [lines.length, lines[0].moves[9].why, lines[1].error.token],
    [3, LEGALS_BLUNDER, 'e5'],
  );
  assert.match((await review()).stdout, /5\.\.\. +blunder +Bxd1 allows mate in 2/);
  assert.deepEqual(replayPgn((await review('--pgn')).stdout), replayPgn(`${LEGAL}\n\n${SCHOLAR}`));
  assert.match(
    (await review('--player', 'saint brie')).stdout,
    /All games +\+0 =0 -2[\s\S]*mate: allowed 2/,
  );
  assert.match((await review('--json', '--stockfish', 'stockfish')).stdout, /"name":"Stockfish/);
  const refused = await rookery(['review', '-', '--profile', 'slow'], { input });
  assert.deepEqual([refused.status, /--profile must be one of/.test(refused.stderr)], [1, true]);
});

it('rookery prune previews, backs up, and removes cancelled jobs but no game', async (test) => {
  const relay = await startRelay(test);
  const call = toolsOf(relay);
  const game = await relay.createGame();
  await call('analyze_position', { depth: 4 });
  await call('review_game', { pgn: SCHOLAR, profile: 'instant' });
  const { jobId } = await call('review_game', { pgn: OPERA, profile: 'deep', timeout_seconds: 0 });
  await eventually(async () =>
    assert.ok((await call('analysis_job', { jobId, timeout_seconds: 0 })).searches > 0),
  );
  await call('analysis_job', { jobId, action: 'cancel' });
  const prune = (...flags) => rookery(['prune', '--db', relay.database, ...flags]);
  const shelves = async (file) =>
    (await sqlite(file, `SELECT key FROM entries WHERE ${under('archive')} ORDER BY 1`)).split(
      '\n',
    );
  const before = await shelves(relay.database);
  assert.ok(before.length > 4);
  assert.match((await prune()).stdout, /would remove: analyses 0, finished jobs 0, checkpoints 0/);
  assert.match(
    (await prune('--age-days', '0')).stdout,
    /analyses 1, finished jobs 2, checkpoints 2/,
  );

  const backup = join(scratchFolder(), 'backup.db');
  writeFileSync(`${backup}.taken`, '');
  assert.equal(
    (await prune('--age-days', '0', '--apply', '--backup', `${backup}.taken`)).status,
    1,
  );
  assert.deepEqual(await shelves(relay.database), before);
  assert.match(
    (await prune('--age-days', '0', '--apply', '--backup', backup)).stdout,
    /Removed: analyses 1/,
  );
  assert.deepEqual([await shelves(backup), await shelves(relay.database)], [before, ['']]);
  assert.equal((await game.state()).status, 'active');
  assert.equal((await rookery(['prune', '--db', `${backup}.none`])).status, 1);
  assert.ok(!existsSync(`${backup}.none`));
});
