import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { OPERA } from '../support/games.js';
import { DATA, needsData } from '../support/project.js';
import { rookery, run, scratchFolder, startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const SYZYGY = `${DATA}/syzygy`;
const sha256 = (path) => createHash('sha256').update(readFileSync(path)).digest('hex');
const analyse = async (relay, input) =>
  (await relay.post('/api/tools/analyze_position', input)).body;

/** Stockfish behind a script that logs all it is told, and that crashes or hangs once on request. */
function watchedStockfish() {
  const folder = scratchFolder();
  const program = join(folder, 'engine');
  writeFileSync(
    program,
    `#!/bin/bash
cd ${folder}; echo started >> log; env > variables
while read -r line; do
  echo "$line" >> log
  if [[ $line == go* ]]; then
    [[ -e always-crash ]] || rm crash 2>/dev/null && echo quit && exit
    rm hang 2>/dev/null && continue
  fi
  echo "$line"
done | stockfish`,
    { mode: 0o755 },
  );
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return {
    program,
    read,
    starts: () => read('log').match(/^started$/gm).length,
    order: (mishap) => writeFileSync(join(folder, mishap), ''),
  };
}

it('gives an engine no open file but its standard streams', async (test) => {
  const folder = scratchFolder();
  const program = join(folder, 'engine');
  writeFileSync(program, `#!/bin/sh\necho $$ > ${folder}/id\nexec stockfish`, { mode: 0o755 });
  await startRelay(test, { env: { STOCKFISH_PATH: program } });
  const id = Number(readFileSync(join(folder, 'id'), 'utf8'));
  assert.deepEqual(readdirSync(`/proc/${id}/fd`), ['0', '1', '2']);
});

it('keeps a configured engine warm, and gives it no secret', async (test) => {
  const engine = watchedStockfish();
  const relay = await startRelay(test, {
    env: {
      STOCKFISH_PATH: engine.program,
      CHESS_HASH_MB_PER_WORKER: '8',
      CHESS_THREADS_PER_WORKER: '2',
      CHESS_API_KEY: 'made-up-secret',
      SOME_TOKEN: 'made-up-secret',
    },
  });
  const first = await analyse(relay, { depth: 4, multiPv: 2 });
  assert.deepEqual([first.lines.length, first.engine.digest], [2, sha256(engine.program)]);
  const fischer = await analyse(relay, { fen: '2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1', depth: 4 });
  assert.equal(fischer.bestMove.san, 'O-O-O#');
  await analyse(relay, { depth: 22, progressive: true, context: 'a' });
  await eventually(() => assert.match(engine.read('log'), /^go depth 22/m));
  await analyse(relay, { depth: 4, context: 'a' });
  await eventually(() => assert.match(engine.read('log'), /^stop$/m));
  for (const moves of [['e4'], ['d4']]) await analyse(relay, { moves, depth: 4 });
  assert.ok(engine.starts() <= 2);
  assert.match(engine.read('log'), /Threads value 2\nsetoption name Hash value 8/);
  assert.doesNotMatch(engine.read('variables'), /secret/);
});

it('replaces an engine that crashes or hangs, and reports one that always does', async (test) => {
  const engine = watchedStockfish();
  const relay = await startRelay(test, {
    args: ['--stockfish', engine.program],
    env: {
      CHESS_ENGINE_PATIENCE_MS: '4000',
      CHESS_SEARCH_TIME_MS: '200',
      CHESS_HASH_MB_PER_WORKER: '1',
    },
  });
  for (const [mishap, move, starts] of [
    ['crash', 'e4', 2],
    ['hang', 'd4', 3],
  ]) {
    engine.order(mishap);
    assert.deepEqual(
      [(await analyse(relay, { moves: [move], depth: 4 })).lines.length, engine.starts()],
      [3, starts],
    );
  }
  engine.order('always-crash');
  assert.match((await analyse(relay, { depth: 4 })).message, /^Stockfish .* failed twice/);
  assert.match(
    (await relay.post('/api/tools/review_game', { pgn: OPERA })).body.message,
    /can be resumed/,
  );
  assert.equal((await analyse(relay, { depth: 4, analyst: 'builtin' })).lines.length, 3);
});

it('leaves a worker free while it reviews', async (test) => {
  const relay = await startRelay(test, {
    env: {
      STOCKFISH_PATH: 'stockfish',
      CHESS_DEEP_NODES: '2000000000',
      CHESS_SEARCH_TIME_MS: '600000',
    },
  });
  const job = { pgn: '1. d4 d5 2. c4', profile: 'deep', timeout_seconds: 0 };
  await relay.post('/api/tools/review_game', job);
  assert.equal((await analyse(relay, { depth: 4 })).lines.length, 3);
  assert.equal((await relay.post('/api/tools/review_game', job)).body.searches, 0);
});

it('does not start with an engine that is none', async () => {
  for (const program of ['/no/such/engine', 'true']) {
    const { status, stderr } = await rookery(['serve', '--port', '0', '--stockfish', program]);
    assert.deepEqual([status, /STOCKFISH_PATH cannot be used/.test(stderr)], [1, true], stderr);
  }
});

it('reads settings from TOML, below variables, and names what is wrong', async (test) => {
  const folder = scratchFolder();
  const file = join(folder, 'rookery.toml');
  const capabilities = (env) =>
    rookery(['--config', file, 'call', 'get_capabilities', '{}'], { env });
  const settings =
    'quick_nodes = 12_345\r\ndeep_nodes = 7\r\n[engine]\r\nstockfish_path = "stockfish"\r\nis_reproducible = true\r\n';
  writeFileSync(file, Buffer.from(`\ufeff${settings}`, 'utf16le'));
  const { analysts, reproducible } = JSON.parse(
    (await capabilities({ CHESS_DEEP_NODES: '9' })).stdout,
  );
  assert.deepEqual(
    [analysts[1].nodes, reproducible],
    [{ instant: 12_000, quick: 12_345, deep: 9 }, true],
  );
  for (const [text, message] of [
    ['\nmax_jobs = "many"', /max_jobs \(.*rookery.toml, line 2\) must be a whole number/],
    ['\n\nmax_jobs 3', /rookery.toml, line 3/],
  ]) {
    writeFileSync(file, text);
    assert.match((await capabilities()).stderr, message);
  }
  writeFileSync(file, 'search_depth = 2\nquik_nodes = 5');
  const relay = await startRelay(test, { env: { CHESS_CONFIG: file } });
  assert.equal((await analyse(relay, { profile: 'deep' })).depthReached, 2);
  assert.deepEqual(relay.log.match(/\w+(?= \(.*\) is no setting)/g), ['quik_nodes']);
});

async function probeAll(folder, fens) {
  const input = fens.map((fen) => JSON.stringify({ fen, profile: 'instant' })).join('\n');
  const { stdout, stderr } = await rookery(['call', 'probe_endgame'], {
    input,
    env: { CHESS_SYZYGY_PATH: folder },
  });
  assert.doesNotMatch(stderr, /Sanitizer/);
  return stdout.trim().split('\n').map(JSON.parse);
}

it("agrees with python-chess's figures for the Syzygy tables", needsData, async () => {
  const rows = [
    ...readFileSync(`${SYZYGY}/endgame.epd`, 'utf8').matchAll(
      /^(.*) wdl_table .* wdl (\S+); dtz (\S+);/gm,
    ),
  ];
  const probes = await probeAll(
    SYZYGY,
    rows.map(([, fen]) => fen),
  );
  assert.ok(probes.filter(({ available }) => available).length > 100);
  for (const [index, [, fen, wdl, dtz]] of rows.entries()) {
    const probe = probes[index];
    assert.equal(probe.available, fen.split(' ')[0].match(/[a-z]/gi).length <= 4, fen);
    if (!probe.available) continue;
    assert.deepEqual([probe.wdl, probe.dtz], [Number(wdl), Number(dtz)], fen);
    // Tables that count whole moves round by a ply.
    if (probe.moves.length > 0)
      assert.ok(
        probe.moves[0].wdl === probe.wdl && Math.abs(probe.moves[0].dtz - probe.dtz) <= 1,
        fen,
      );
  }
});

it('minds the fifty-move count, and says why it cannot tell', needsData, async () => {
  const [fresh, late, mate, castling, five] = await probeAll(SYZYGY, [
    '8/8/8/4k3/8/8/8/KBN5 w - - 0 1',
    '8/8/8/4k3/8/8/8/KBN5 w - - 80 1',
    'k7/8/1K6/8/8/8/8/7R w - - 99 1',
    '4k3/8/8/8/8/8/8/4K2R w K - 0 1',
    '4k3/8/8/8/8/8/PPP5/4K3 w - - 0 1',
  ]);
  assert.deepEqual([fresh.outcome, late.wdl, late.outcome], ['win', 2, 'draw']);
  assert.deepEqual([mate.outcome, mate.bestMoves], ['win', ['Rh8#']]);
  assert.match(castling.reason, /castling/);
  assert.deepEqual([five.available, five.estimate.cpWhite > 200], [false, true]);
  assert.match(five.reason, /5 pieces, and the tables here cover 4/);
});

it('finds missing, unpaired, damaged and altered table files', needsData, async () => {
  const folder = scratchFolder();
  for (const name of readdirSync(SYZYGY).filter((file) => /^K.?vK\./.test(file)))
    cpSync(`${SYZYGY}/${name}`, join(folder, name));
  const manifest = join(folder, 'sums');
  writeFileSync(manifest, (await run('sha256sum', readdirSync(folder), { folder })).stdout);
  const check = () => rookery(['tablebases', '--path', folder, '--manifest', manifest]);
  assert.equal((await check()).status, 0);

  const rewrite = (name, change) => {
    const bytes = change(readFileSync(join(folder, name)));
    rmSync(join(folder, name));
    writeFileSync(join(folder, name), bytes);
  };
  for (const name of ['KRvK.rtbz', 'KNvK.rtbw', 'KNvK.rtbz']) rmSync(join(folder, name));
  const [unpaired] = await probeAll(folder, ['8/8/8/4k3/8/8/8/KR6 w - - 0 1']);
  assert.deepEqual([unpaired.wdl, unpaired.dtz, unpaired.bestMoves], [2, null, []]);
  rewrite('KPvK.rtbz', (bytes) => bytes.fill(0, 100, 104));
  rewrite('KQvK.rtbz', (bytes) => bytes.subarray(0, 1000));
  const { status, stdout } = await check();
  assert.equal(status, 1);
  for (const problem of [
    'KRvK.rtbz is missing from its pair',
    'KNvK is missing',
    'KPvK.rtbz has the wrong checksum',
    'KQvK.rtbz is damaged',
  ])
    assert.ok(stdout.includes(problem), stdout);
  assert.match(
    (await probeAll(folder, ['8/8/8/4k3/8/8/8/KQ6 w - - 0 1']))[0].reason,
    /KQvK.rtbz is damaged/,
  );
});
