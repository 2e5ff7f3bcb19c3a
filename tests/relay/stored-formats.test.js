// What a relay stored under an earlier release has to open whole. A fixture never changes.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { fromRoot } from '../support/project.js';
import { rookery, scratchFolder, sqlite, startRelay } from '../support/relay.js';

const fixture = (name) => readFileSync(fromRoot(`tests/support/${name}`), 'utf8');

async function relayOnSchema(test, schema) {
  const file = join(scratchFolder(), 'old.db');
  await sqlite(file, fixture(`database.schema-${schema}.sql`));
  return startRelay(test, { args: ['--db', file], env: { CHESS_IDLE_TIMEOUT_HOURS: '0' } });
}

it('opens a database of schema 1 whole', async (test) => {
  const relay = await relayOnSchema(test, 1);
  const { moves, white, drawOffer, clock } = (await relay.get('/api/games/Schema0001')).body;
  assert.deepEqual(
    [moves.map(({ san }) => san), moves[0].comment, white.name, drawOffer, clock.initialMs],
    [['e4', 'c5'], 'Best by test', 'Ada', 'black', 86_400_000],
  );
  const accepted = await relay.post('/api/tools/offer_draw', {
    seat_token: 'w'.repeat(32),
    action: 'accept',
  });
  assert.equal(accepted.body.termination, 'agreement');
  assert.ok((await relay.get('/api/games/Schema0001')).body.moves[0].eval.depth > 0);
});

it('opens a database of schema 2 whole', async (test) => {
  const relay = await relayOnSchema(test, 2);
  const [{ id }] = (await relay.get('/api/games')).body;
  const review = await relay.post('/api/tools/review_game', { game_id: id, profile: 'instant' });
  assert.match(review.body.annotatedPgn, /Site "7bevKUhHJB".*1\. d4 \{ Solid \}/s);
  assert.equal(
    (await relay.post('/api/tools/analysis_job', { action: 'list' })).body.jobs.length,
    1,
  );
});

it('opens a database of schema 3 whole, and learns from its review', async (test) => {
  const relay = await relayOnSchema(test, 3);
  assert.equal((await relay.get('/api/games')).body.length, 1);
  const [{ jobId }] = (await relay.post('/api/tools/analysis_job', { action: 'list' })).body.jobs;
  const { lessons } = (await relay.post('/api/tools/create_game_lessons', { jobId })).body;
  assert.equal(lessons[0].title, 'Your game, move 2');
});

it('opens a database of schema 4 whole, with the seat file of its players', async (test) => {
  const relay = await relayOnSchema(test, 4);
  const call = async (tool, input) => (await relay.post(`/api/tools/${tool}`, input)).body;
  const home = scratchFolder();
  const seats = fixture('seats.json').replace('http://localhost:8787', relay.url);
  writeFileSync(join(home, 'seats.json'), seats);
  const env = { CHESS_SERVER_URL: relay.url, CHESS_MCP_HOME: home };
  await rookery(['move', '83lORp308F', 'Nf3', '--side', 'white'], { env });
  await rookery(['move', 'SdVZ2eShct', '5'], { env });

  const chess = (await relay.get('/api/games/83lORp308F')).body;
  const grid = (await relay.get('/api/games/SdVZ2eShct')).body;
  assert.deepEqual(
    [chess, grid].map(({ moves }) => moves.map(({ san }) => san).join(' ')),
    ['e4 c5 Nf3', '4 3 5'],
  );
  assert.deepEqual(
    [chess.black.name, chess.moves[0].comment, grid.black.statement],
    ['Bob', 'Best by test', 'Not the middle'],
  );
  const { accuracy } = await call('analysis_job', { job_id: 'rc675c93a37884375' });
  assert.deepEqual(accuracy, { white: 28.4, black: 100 });
  const { puzzleRating, concepts } = await call('get_progress', { learner: 'Ada' });
  assert.deepEqual([puzzleRating.rating, concepts[0].concept], [1395, 'fork']);
  const { fen } = await call('start_exercise', { id: 'puzzle:fork1' });
  assert.match(fen, /^q3k3\/p4ppp\/8\/3N4\//);
});
