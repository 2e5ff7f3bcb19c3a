import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openToolbox, START } from '../support/project.js';

const KNIGHT_FORK = 'r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1';
const BACK_RANK = '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1';
const ENDLESS = { depth: 22, multiPv: 5 };

it('names its engine, answers again from the cache, and fetches by id', async (test) => {
  const toolbox = await openToolbox(test);
  const ask = { fen: KNIGHT_FORK, profile: 'instant' };
  const [first, twin] = await Promise.all([1, 2].map(() => toolbox.call('analyze_position', ask)));
  assert.deepEqual(
    [first.bestMove.san, first.lines[0].motifs, first.cached],
    ['Nc7+', ['fork'], false],
  );
  assert.match(`${first.engine.name} ${first.engine.digest}`, /^Rookery \S+ [0-9a-f]{64}$/);
  assert.deepEqual(twin, first);
  assert.deepEqual(await toolbox.call('analyze_position', ask), { ...first, cached: true });
  const fetched = await toolbox.call('analyze_position', { analysisId: first.analysisId });
  assert.deepEqual(fetched.lines, first.lines);
  const { searches, shared, cacheHits } = await toolbox.call('analysis_job', { action: 'metrics' });
  assert.deepEqual([searches, shared, cacheHits], [1, 1, 2]);
  assert.equal((await toolbox.call('analyze_position', { analysisId: 'a0' })).error, 'not_found');
});

it('gives the same answer after other searches when asked to be reproducible', async (test) => {
  const answers = [];
  for (const warms of [false, true]) {
    const toolbox = await openToolbox(test, { searchWidth: 1 });
    if (warms) await toolbox.call('analyze_position', { profile: 'quick' });
    const { lines, nodes, reproducible } = await toolbox.call('analyze_position', {
      profile: 'instant',
      reproducible: true,
    });
    answers.push({ lines, nodes, reproducible });
  }
  assert.deepEqual(answers[1], { ...answers[0], reproducible: true });
});

it('sees the repetition that only the history shows', async (test) => {
  const toolbox = await openToolbox(test);
  const fen = '6k1/8/8/8/8/8/1q6/7K b - - 0 1';
  const moves = ['Kh8', 'Kg1', 'Kg8', 'Kh1', 'Kh8', 'Kg1', 'Kg8'];
  const withHistory = await toolbox.call('analyze_position', { fen, moves, profile: 'instant' });
  assert.deepEqual([withHistory.bestMove.san, withHistory.evaluation.cpWhite], ['Kh1', 0]);
  const alone = await toolbox.call('analyze_position', {
    fen: withHistory.fen,
    profile: 'instant',
  });
  assert.match(alone.evaluation.display, /^-/);
});

it('answers a batch in order, each bad position with its own error', async (test) => {
  const toolbox = await openToolbox(test);
  const { results } = await toolbox.call('analyze_position', {
    profile: 'instant',
    positions: [
      { fen: 'nonsense' },
      { fen: BACK_RANK },
      { fen: BACK_RANK, moves: ['Rd8'] },
      { moves: ['e4', 'e4'] },
      { fen: KNIGHT_FORK },
    ],
  });
  assert.deepEqual(
    results.map((result) => result.error ?? result.outcome ?? result.bestMove.san),
    ['bad_request', 'Rd8#', 'game-over', 'illegal_move', 'Nc7+'],
  );
  assert.match(results[3].message, /item 2 of moves/);
});

it('answers at once and deeper by id, and a context cancels its older request', async (test) => {
  const toolbox = await openToolbox(test, { searchWidth: 1 });
  const analyse = (input) => toolbox.call('analyze_position', { context: 'board', ...input });
  const waiting = analyse({ fen: START, ...ENDLESS });
  const older = await analyse({ fen: START, progressive: true, ...ENDLESS });
  assert.equal((await waiting).error, 'superseded');
  const follow = (jobId, more) => toolbox.call('analysis_job', { jobId, ...more });
  assert.equal((await follow(older.deeperId, { timeoutSeconds: 0 })).state, 'running');

  const newer = await analyse({ moves: ['e4'], progressive: true, profile: 'quick' });
  assert.equal((await follow(older.deeperId)).error, 'not_found');
  const deeper = await follow(newer.deeperId);
  assert.deepEqual([deeper.state, deeper.fen], ['done', newer.fen]);
  assert.ok(deeper.depthReached > newer.depthReached);

  const shared = await analyse({ fen: START, progressive: true, ...ENDLESS });
  await analyse({ fen: START, progressive: true, context: 'other', ...ENDLESS });
  await analyse({ depth: 4 });
  assert.equal((await follow(shared.deeperId, { timeoutSeconds: 0 })).state, 'running');

  const last = await analyse({ fen: START, progressive: true, ...ENDLESS });
  assert.equal((await follow(last.deeperId, { action: 'cancel' })).state, 'cancelled');
  assert.equal((await toolbox.call('analysis_job', { action: 'metrics' })).pending, 0);
});

it('ranks candidates at two budgets, with mates apart from centipawns', async (test) => {
  const toolbox = await openToolbox(test);
  const { candidates } = await toolbox.call('evaluate_move', {
    moves: ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5'],
    candidates: ['Nf6', 'g6', 'nf6'],
    profile: 'instant',
  });
  const [sound, mated] = candidates;
  assert.deepEqual([candidates.length, sound.move.san, sound.why], [2, 'g6', null]);
  assert.deepEqual(
    [mated.classification, mated.centipawnLoss, mated.evalAfter.mateInWhite, mated.uncertain],
    ['blunder', null, 1, false],
  );
  assert.equal(mated.why, 'Nf6 allows mate in 1, because it ignores the threat of Qxf7#: 4. Qxf7#');
  assert.ok(mated.budgets[0].nodes < mated.budgets[1].nodes);
});

it('is uncertain where only the larger budget sees the point', async (test) => {
  const toolbox = await openToolbox(test);
  // Number 14 of Win at Chess: Qxh7+ wins, and at a glance only gives the queen away.
  const verdicts = [];
  for (const depth of [3, 4, 5, 6, 8, 10]) {
    const { uncertain, budgets } = await toolbox.call('evaluate_move', {
      fen: 'r2rb1k1/pp1q1p1p/2n1p1p1/2bp4/5P2/PP1BPR1Q/1BPN2PP/R5K1 w - - 0 1',
      move: 'Qxh7+',
      depth,
      reproducible: true,
    });
    const isBad = budgets.map(({ classification }) => /inacc|mistake|blunder/.test(classification));
    if (isBad[0] !== isBad[1]) verdicts.push(uncertain);
    if (!isBad[0] && !isBad[1]) assert.equal(uncertain, false);
  }
  assert.deepEqual([...new Set(verdicts)], [true]);
});

it('says that it has no tablebases and no second analyst', async (test) => {
  const toolbox = await openToolbox(test);
  const probe = await toolbox.call('probe_endgame', { fen: 'k7/8/1K6/8/8/8/8/7R w - - 0 1' });
  assert.deepEqual([probe.available, probe.wdl, probe.estimate.san], [false, null, 'Rh8#']);
  const { analysts, tablebases } = await toolbox.call('get_capabilities');
  assert.deepEqual([analysts.map(({ analyst }) => analyst), tablebases], [['builtin'], null]);
  assert.match(
    (await toolbox.call('analyze_position', { analyst: 'external' })).message,
    /no external/,
  );
});
