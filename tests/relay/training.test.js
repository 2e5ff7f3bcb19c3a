import assert from 'node:assert/strict';
import { it } from 'node:test';
import { OPERA } from '../support/games.js';
import { playersFirstGames } from '../support/library.js';
import { PUZZLES, puzzleCsv, REPERTOIRE } from '../support/material.js';
import { overHttp } from '../support/mcp.js';
import { needsData } from '../support/project.js';
import { rookery } from '../support/relay.js';
import { fault, solveWithHints, study } from '../support/training.js';
import { TOMORROW, tutor } from '../support/tutor.js';

const exported = async (relay) => (await rookery(['export', '--db', relay.database])).stdout;

it(
  "takes an MCP agent through a day's training, and through the next day's reviews",
  needsData,
  async (test) => {
    const { relay, call } = await tutor(test, { CHESS_LIBRARY_REVIEWS: '0' });
    await call('import_games', { pgn: playersFirstGames(6), player: 'Club Player' });
    await call('import_material', { content: fault('black-repertoire.pgn'), kind: 'repertoire' });
    const agent = await overHttp(test, 'modern', relay, '?tools=study');
    const say = async (name, input) => JSON.parse(await agent.say(name, input));

    let step = await say('daily_training', { length: 9 });
    assert.deepEqual([...new Set(step.plan.map(({ kind }) => kind))].sort(), [
      'drill',
      'ending',
      'lesson',
      'puzzle',
    ]);
    assert.deepEqual([...new Set(step.plan.map(({ purpose }) => purpose))].sort(), [
      'habit',
      'new',
    ]);
    assert.ok(Math.abs((await call('get_progress')).profile.playingRating - 1820) < 50);
    assert.equal((await say('daily_training')).exercise.exerciseId, step.exercise.exerciseId);
    await relay.crashAndRestart();
    const failed = [];
    for (step = await call('daily_training', { action: 'skip' }); step.state === 'open'; ) {
      assert.equal(step.exercise.training.step, step.done + 1);
      failed.push(await solveWithHints(call, step.exercise));
      step = await call('daily_training');
    }
    const { solved, helped, skipped, learned, stillDue, dueTomorrow } = step.summary;
    assert.deepEqual([solved, helped, skipped, stillDue], [0, 8, 1, 0]);
    assert.match(learned.join('\n'), /^(Najdorf|Nimzo): 1\. /m);
    assert.deepEqual(await call('daily_training'), step);

    await call('update_learner', TOMORROW);
    assert.equal((await call('get_progress')).due.total, dueTomorrow);
    const { plan } = await call('daily_training', { length: 18 });
    const titles = (items) =>
      items
        .filter(({ kind }) => kind !== 'drill')
        .map(({ title }) => title)
        .sort();
    assert.deepEqual(titles(plan.filter(({ purpose }) => purpose === 'due')), titles(failed));
  },
);

it('trains a learner who has nothing, asks for their rating, and has more on request', async (test) => {
  const { call } = await tutor(test);
  const met = [];
  for (const action of ['next', 'more']) {
    let step = await call('daily_training', { length: 4, action });
    assert.match(step.message, /their rating/);
    for (; step.state === 'open'; step = await call('daily_training', { action: 'skip' }))
      met.push(step.exercise.id);
    assert.equal(step.summary.text, 'You solved 0 of 4 unaided.');
  }
  assert.equal(new Set(met).size, 8);
  assert.deepEqual((await call('get_progress')).training, { done: 4, steps: 4 });
});

it('starts the puzzle rating from a number, anew when it changes, and carries that along', async (test) => {
  const { relay, call } = await tutor(test);
  const ratingIn = async (ask) => (await ask('get_progress')).puzzleRating.rating;
  const { profile } = await call('update_learner', { rating: 2050 });
  assert.deepEqual([profile.playingRating, profile.ratingBand], [2050, 'expert']);
  assert.ok(Math.abs((await call('start_exercise', { kind: 'puzzle' })).rating - 2050) < 100);
  await call('start_exercise', { id: 'mate1' });
  const { ratingChange } = await call('submit_answer', { move: 'Rd8#' });
  assert.equal(await ratingIn(call), 2050 + ratingChange);
  await call('update_learner', { rating: 900 });
  const other = await tutor(test);
  await other.call('import_material', { content: await exported(relay) });
  assert.deepEqual([await ratingIn(call), await ratingIn(other.call)], [900, 900]);
  await call('start_exercise', { id: 'fork1' });
  const lost = await call('submit_answer', { move: 'h3' });
  await other.call('import_material', { content: await exported(relay) });
  assert.equal(lost.verdict, 'wrong');
  assert.ok(
    (await ratingIn(call)) < 900 && (await ratingIn(call)) === (await ratingIn(other.call)),
  );
});

it('renames a learner with all that they have, and removes one', async (test) => {
  const { relay, call } = await tutor(test);
  await call('update_learner', { learner: 'Ben' });
  await call('import_material', {
    content: REPERTOIRE,
    side: 'white',
    source: 'Mine',
    learner: 'Ada',
  });
  const { exerciseId } = await call('start_exercise', { kind: 'drill', learner: 'Ada' });
  await call('submit_answer', { exerciseId, move: 'd4' });
  const { learner, learners, ...before } = await call('get_progress', { learner: 'Ada' });
  assert.equal((await call('update_learner', { learner: 'Ada', rename: 'ben' })).error, 'conflict');
  for (const [from, to] of [
    ['Ada', 'eve'],
    ['eve', 'Eve'],
  ])
    assert.equal((await call('update_learner', { learner: from, rename: to })).learner, to);
  assert.deepEqual(await call('get_progress', { learner: 'Eve' }), {
    ...before,
    learner: 'Eve',
    learners: ['Ben', 'Eve', 'default'],
  });
  assert.equal((await call('submit_answer', { exerciseId, move: 'c4' })).learner, 'Eve');
  assert.doesNotMatch(await exported(relay), /"(Ada|eve)"/);

  assert.equal((await call('update_learner', { learner: 'eve', remove: true })).removed, true);
  assert.doesNotMatch(
    (await exported(relay)) + JSON.stringify(await call('import_material')),
    /Eve|Mine/,
  );
  assert.equal((await call('get_hint', { exerciseId })).error, 'not_found');
  assert.equal((await call('update_learner', { learner: 'Eve', remove: true })).error, 'not_found');
});

it('gives another puzzle, and each lesson in turn', async (test) => {
  const { call } = await tutor(test);
  const idsOf = async (count, wish, each = () => {}) => {
    const ids = new Set();
    for (let turn = 0; turn < count; turn++) {
      const exercise = await call('start_exercise', wish);
      ids.add(exercise.id);
      await each(exercise);
    }
    return ids.size;
  };
  assert.equal(await idsOf(30, { rating: 1450 }), 30);
  const { added } = await call('create_game_lessons', {
    pgn: '1. e4 Nf6 2. Qh5 a6 3. a3 b6 4. b3 c6 *',
  });
  assert.ok(added >= 3);
  assert.equal(
    await idsOf(added, { kind: 'lesson' }, (lesson) => solveWithHints(call, lesson)),
    added,
  );
  assert.equal(await idsOf(added, { kind: 'lesson' }), added);
});

it('counts a guided step as done only once it is solved', async (test) => {
  const { call } = await tutor(test);
  const done = async () =>
    (await call('get_progress')).topics.find(({ topic }) => topic === 'forks').done;
  await call('start_exercise', { topic: 'forks' });
  await call('get_hint');
  assert.equal(await done(), 0);
  assert.equal(
    (await solveWithHints(call, await call('start_exercise', { topic: 'forks' }))).step,
    1,
  );
  assert.equal(await done(), 1);
});

it('imports a PGN of tasks as exercises, which change no rating', needsData, async (test) => {
  const { call } = await tutor(test);
  const { kind, added } = await call('import_material', {
    content: fault('tactics.pgn'),
    source: 'Tasks',
  });
  assert.deepEqual([kind, added], ['puzzles', 2]);
  for (const [title, move] of [
    ['Task 1', 'Ra8#'],
    ['Task 2', 'Ra1#'],
  ]) {
    assert.equal((await call('start_exercise', { source: 'Tasks' })).title, title);
    assert.ok((await call('submit_answer', { move })).concepts.includes('backRankMate'));
  }
  const { sets, puzzleRating } = await call('get_progress');
  assert.deepEqual([sets, puzzleRating.puzzles], [[{ source: 'Tasks', exercises: 2, done: 2 }], 0]);
  const whole = await call('import_material', { content: OPERA, kind: 'puzzles' });
  assert.match(whole.problems[0], /is a whole game/);
});

it(
  "makes exercises of a study's positions, with or without their moves",
  needsData,
  async (test) => {
    const { relay, call } = await tutor(test);
    const sources = {
      Mates: 'lichess-practice-checkmate-patterns-i',
      Queen: 'beta-lichess-practice-queen-vs-7th-rank-pawn',
      Lessons: 'game-puzzles-with-interactive-lessons',
    };
    for (const [source, name] of Object.entries(sources))
      assert.equal((await call('import_material', { content: study(name), source })).rejected, 0);
    const other = await tutor(test);
    assert.equal(
      (await other.call('import_material', { content: await exported(relay) })).rejected,
      0,
    );
    const solve = async (source) =>
      solveWithHints(other.call, await other.call('start_exercise', { source }));
    const mates = [await solve('Mates'), await solve('Mates')];
    assert.match(
      mates.map(({ title, played }) => `${title}: ${played.join(' ')}`).join('; '),
      /^Back-Rank Mate #1: Re8#; Back-Rank Mate #2: [QR]xe8\+ Rxe8 [QR]xe8#$/,
    );
    const queen = await solve('Queen');
    assert.deepEqual([queen.kind, queen.goal], ['ending', 'win']);
    const { prompt, played } = await solve('Lessons');
    assert.deepEqual(
      [/threaten checkmate/.test(prompt), played.join(' ')],
      [true, 'Rxd8+ Bxd8 Qd7 g6 Qxd8+'],
    );
  },
);

it("updates a puzzle's rating from a newer file, but not from one without ratings", async (test) => {
  const { call } = await tutor(test);
  const [id, fen, moves, , themes] = PUZZLES[1];
  const newer = await call('import_material', {
    content: puzzleCsv([[id, fen, moves, 3333, themes]]),
  });
  assert.deepEqual([newer.added, newer.known, newer.updated], [0, 1, 1]);
  await call('import_material', { content: `PuzzleId,FEN,Moves\n${id},${fen},${moves}` });
  assert.equal((await call('start_exercise', { min_rating: 3300 })).rating, 3333);
  const old = await call('start_exercise', { min_rating: 1450, max_rating: 1450, learner: 'Ada' });
  assert.notEqual(old.id, 'puzzle:fork1');
});

it('names puzzles and their ideas in words', async (test) => {
  const { call } = await tutor(test);
  const [, fen, moves] = PUZZLES[0];
  await call('import_material', {
    content: puzzleCsv([['r4447e3', fen, moves, 900, 'attackingF2F7 morphysMate endgame']]),
  });
  const { title } = await call('start_exercise', { theme: "Morphy's mate" });
  await call('submit_answer', { move: 'Rd8#' });
  const { concepts, reviews } = await call('get_progress');
  assert.deepEqual([title, reviews[0].title], Array(2).fill('Endgame puzzle after 1... Rb6'));
  assert.deepEqual(
    concepts.map(({ name }) => name),
    ['Attacking f2 or f7', 'Endgame', "Morphy's mate"],
  );
});
