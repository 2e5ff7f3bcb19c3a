import assert from 'node:assert/strict';
import { it } from 'node:test';
import { LEGAL, OPERA, SCHOLAR } from '../support/games.js';
import { sqlite, startRelay } from '../support/relay.js';
import { keyOf, under } from '../support/stored-games.js';
import { eventually } from '../support/waiting.js';

const JOB_INPUTS = under('archive', 'job-inputs');

async function start(test) {
  const relay = await startRelay(test);
  const sql = (input) => sqlite(relay.database, input);
  const call = async (name, input) => (await relay.post(`/api/tools/${name}`, input)).body;
  return { relay, sql, call };
}

it('stores only the games of a file that are reviewed, and resumes from those', async (test) => {
  const { relay, sql, call } = await start(test);
  const pgn = `${`${OPERA}\n\n`.repeat(1000)}${LEGAL}\n\n${SCHOLAR}`;
  const ids = [];
  for (const choice of [{ game: 1001 }, { player: 'Legal' }]) {
    const { jobId } = await call('review_game', { pgn, ...choice, timeout_seconds: 0 });
    await call('analysis_job', { jobId, action: 'cancel' });
    ids.push(jobId);
  }
  await relay.stop();
  const stored = await sql(`SELECT sum(length(value)) FROM entries WHERE ${JOB_INPUTS}`);
  assert.ok(Number(stored) > 0 && Number(stored) < 3 * LEGAL.length + 1000, stored);

  await relay.start();
  const resume = (jobId) => call('analysis_job', { jobId, action: 'resume', detail: 'full' });
  assert.equal((await resume(ids[0])).tags.White, 'Legal');
  assert.equal((await resume(ids[1])).games[0].game, 1001);
});

it('keeps the latest 16 cancelled jobs', async (test) => {
  const { sql, call } = await start(test);
  const ids = [];
  for (let round = 0; round < 20; round++) {
    const pgn = `[Round "${round}"]\n${OPERA}`;
    const { jobId } = await call('review_game', { pgn, profile: 'deep', timeout_seconds: 0 });
    await call('analysis_job', { jobId, action: 'cancel' });
    ids.push(jobId);
  }
  await eventually(async () => {
    const { jobs } = await call('analysis_job', { action: 'list' });
    assert.deepEqual(jobs.map(({ jobId }) => jobId).sort(), ids.slice(4).sort());
    assert.equal(await sql(`SELECT count(*) FROM entries WHERE ${JOB_INPUTS}`), '16');
  });
});

it('lets the oldest analyses go once it holds 20,000', async (test) => {
  const { relay, sql, call } = await start(test);
  await relay.stop();
  await sql(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
    INSERT INTO entries SELECT printf('%s\tanalyses\told%d\t', column1, i), printf('%016d', i)
    FROM n, (VALUES ('archive'), ('archive-times'))`);
  await relay.start();
  const has = async (key) =>
    (await sql(`SELECT count(*) FROM entries WHERE key = ${keyOf('archive', 'analyses', key)}`)) ===
    '1';
  let latest;
  for (let number = 1; number <= 2000 && (number % 50 > 0 || (await has('old1'))); number++) {
    const fen = `4k3/8/8/8/8/8/4P3/4K3 w - - 0 ${number}`;
    latest = (await call('analyze_position', { fen, depth: 1 })).analysisId;
  }
  await eventually(async () =>
    assert.deepEqual(
      [await has('old1'), await has('old20000'), await has(latest)],
      [false, true, true],
    ),
  );
});
