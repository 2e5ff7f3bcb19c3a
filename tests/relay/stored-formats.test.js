// What a relay stored under an earlier release has to open whole. A fixture never changes.

import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { heldDisk } from '../support/held-disk.js';
import { fromRoot, ROOKERY } from '../support/project.js';
import { launch, rookery, scratchFolder, sqlite, startRelay } from '../support/relay.js';
import { under } from '../support/stored-games.js';
import { eventually } from '../support/waiting.js';

const fixture = (name) => readFileSync(fromRoot(`tests/support/${name}`), 'utf8');

const SETTINGS = { env: { CHESS_IDLE_TIMEOUT_HOURS: '0' } };

async function databaseOfSchema(schema) {
  const file = join(scratchFolder(), 'old.db');
  await sqlite(file, fixture(`database.schema-${schema}.sql`));
  return file;
}

async function assertWhole(relay) {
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
}

it('opens a database of schema 4 whole, with the seat file of its players', async (test) => {
  const args = ['--db', await databaseOfSchema(4)];
  await assertWhole(await startRelay(test, { args, ...SETTINGS }));
});

it('opens a library of format 1 with its notes, reviews, studies and user', async () => {
  const file = join(scratchFolder(), 'old.db');
  await sqlite(file, fixture('library.format-1.sql'));
  const call = async (tool, input) =>
    JSON.parse((await rookery(['call', '--db', file, tool, JSON.stringify(input)])).stdout);

  const [game] = (await call('find_games', { moves: ['e4', 'e5'], with_pgn: true })).games;
  assert.deepEqual([game.color, game.blackRating, game.accuracy.black], ['black', 1500, 32.7]);
  assert.match(game.pgn, /Nf6 \{ Too quick \} \( 3\.\.\. Qe7 \)/);
  assert.equal((await call('find_games', { study: 'Endings' })).games[0].chapter, 'Back rank');
  const [{ habit, examples }] = (await call('get_insights', {})).habits;
  assert.deepEqual([habit, examples[0].move], ['allowsMate', '3... Nf6']);
});

it('loses nothing when it is killed at any sync of an upgrade', async (test) => {
  const file = await databaseOfSchema(4);
  await sqlite(
    file,
    `INSERT INTO games
     SELECT NULL, 'Copy' || value, revision, active, updated_at, open_agent_seats, holders, summary,
            json_set(record, '$.id', 'Copy' || value)
     FROM games, generate_series(1, 120) WHERE games.id = '83lORp308F';`,
  );
  const disk = await heldDisk();
  test.after(disk.release);
  const states = new Set();
  for (let freeSyncs = 0, hasEnded = false; !hasEnded; freeSyncs++) {
    const args = ['--db', join(scratchFolder(), 'copy.db')];
    copyFileSync(file, args[1]);
    disk.hold();
    const env = { ...disk.env, FREE_SYNCS: `${freeSyncs}` };
    const { child, exit } = launch(ROOKERY, ['call', 'list_games', '{}', ...args], { env });
    await eventually(() => assert.ok(disk.syncs() > 0 || child.exitCode !== null));
    hasEnded = !child.kill('SIGKILL');
    await exit;
    states.add(await sqlite(args[1], `SELECT count(*) FROM entries WHERE ${under('old-game')}`));
    const relay = await startRelay(test, { args, ...SETTINGS });
    const games = (await relay.get('/api/games?limit=200')).body;
    assert.equal(
      games.filter(({ id, moveCount }) => /^Copy/.test(id) && moveCount === 2).length,
      120,
    );
    await assertWhole(relay);
    await relay.stop();
  }
  // Before the new table was there, and then after each batch of games.
  assert.deepEqual([...states], ['', '122', '72', '22', '0']);
});
