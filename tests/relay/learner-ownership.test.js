import assert from 'node:assert/strict';
import { it } from 'node:test';
import { puzzleCsv, REPERTOIRE } from '../support/material.js';
import { rookery, sqlite, startRelay } from '../support/relay.js';

const ENV = {
  CHESS_API_KEY: 'made-up-key-for-members',
  CHESS_OPERATOR_KEY: 'made-up-key-for-the-operator',
  CHESS_QUICK_NODES: '5000',
};
const PREPARED = { content: REPERTOIRE, side: 'white', source: 'Secret' };
const GAME = '1. d4 d5 2. Bf4 *';

const exportOf = (...records) => JSON.stringify({ format: 'rookery-study', version: 1, records });

/** Leaves the learners as the versions from before there were owners stored them. */
const forgetOwners = (relay) =>
  sqlite(relay.database, "DELETE FROM entries WHERE substr(key, 1, 2) = 'O' || char(9);");

/** Two players, a caller with no player id, and the operator. A dot marks a control's name. */
async function sharedRelay(test) {
  const relay = await startRelay(test, { env: ENV });
  const caller = (headers) => async (name, input) => {
    const path = `/api/${name.includes('.') ? 'controls' : 'tools'}/${name}`;
    return (await relay.post(path, input ?? {}, { headers })).body;
  };
  return {
    relay,
    ada: caller({ 'x-player-id': 'the-player-id-of-ada' }),
    bob: caller({ 'x-player-id': 'the-player-id-of-bob' }),
    anonymous: caller({}),
    operator: caller({
      authorization: `Bearer ${ENV.CHESS_OPERATOR_KEY}`,
      'x-player-id': 'the-player-id-of-the-operator',
    }),
  };
}

it("refuses every use of another player's learner, but not the operator's", async (test) => {
  const { ada, bob, anonymous, operator } = await sharedRelay(test);
  await ada('import_material', { ...PREPARED, learner: 'Ada' });
  await ada('start_exercise', { kind: 'drill', learner: 'Ada' });
  const before = await ada('get_progress', { learner: 'Ada' });
  const records = [
    { type: 'learner', learner: 'ADA', style: 'direct' },
    { type: 'attempt', learner: ' Ada ', item: 'elsewhere', time: 1 },
    { type: 'card', learner: 'ada', item: 'puzzle:fork1' },
    { type: 'lesson', learner: 'Ada', id: 'planted', solution: 'e4' },
    { type: 'move', learner: 'Ada', moves: 'a2a3' },
  ];
  const uses = [
    ['get_progress'],
    ['get_repertoire'],
    ['update_learner', { forget_repertoire: 'Secret' }],
    ['start_exercise'],
    ['get_hint'],
    ['submit_answer', { move: 'd4' }],
    ['submit_answer', { wait: true }],
    ['tutor_turn'],
    ['speak', { text: 'Hello' }],
    ['create_game_lessons', { pgn: GAME }],
    ['study.exercise'],
    ['study.answer', { move: 'd4' }],
    ['import_material', PREPARED],
    ...records.map((record) => ['import_material', { content: exportOf(record), learner: 'Bob' }]),
  ];
  for (const stranger of [bob, anonymous]) {
    for (const [name, input] of uses) {
      const { error } = await stranger(name, { learner: 'aDa', ...input });
      assert.equal(error, 'forbidden', `${name} ${JSON.stringify(input)}`);
    }
  }
  assert.deepEqual(await ada('get_progress', { learner: 'Ada' }), before);
  assert.deepEqual((await operator('get_repertoire', { learner: 'Ada' })).sources, ['Secret']);
});

it("shows another player's learner in no list, coverage or review", async (test) => {
  const { ada, bob, operator } = await sharedRelay(test);
  await ada('update_learner', { learner: 'Ada' });
  await ada('import_material', { ...PREPARED, learner: 'Ada' });
  const sightOf = async (caller) => [
    (await caller('get_progress')).learners.includes('Ada'),
    (await caller('import_material')).coverage.some(({ source }) => source === 'Secret'),
    'repertoire' in (await caller('review_game', { pgn: GAME, learner: 'Ada' })),
  ];
  assert.deepEqual(await sightOf(bob), [false, false, false]);
  assert.deepEqual(await sightOf(ada), [true, true, true]);
  assert.deepEqual(await sightOf(operator), [true, true, true]);
});

it('lets whoever has the id of an exercise see and answer it', async (test) => {
  const { ada, bob } = await sharedRelay(test);
  await ada('import_material', { content: puzzleCsv() });
  const { exerciseId } = await ada('start_exercise', { id: 'mate1' });
  const latest = await ada('start_exercise', { id: 'fork1' });
  assert.equal((await bob('start_exercise', { exerciseId })).state, 'open');
  assert.equal((await bob('study.exercise', { exerciseId })).exercise.state, 'open');
  assert.equal((await bob('study.answer', { exerciseId, move: 'Rd8#' })).state, 'done');
  assert.equal((await ada('get_progress')).puzzleRating.puzzles, 1);
  assert.equal((await ada('study.exercise')).exercise.exerciseId, latest.exerciseId);
});

it('gives each player a default of their own, unless the shared one predates owners', async (test) => {
  const { relay, ada, bob, anonymous, operator } = await sharedRelay(test);
  const { learner } = await ada('update_learner');
  assert.match(learner, /^default-/);
  assert.notEqual((await bob('get_progress')).learner, learner);

  await ada('update_learner', { learner: 'default', style: 'direct' });
  for (const caller of [anonymous, operator])
    assert.equal((await caller('get_progress')).profile.style, 'direct');
  assert.match((await bob('get_progress')).learner, /^default-/);

  await forgetOwners(relay);
  assert.equal((await bob('get_progress')).learner, 'default');
  assert.equal((await ada('get_progress')).learner, learner);
});

it('gives a name to only one of two players who create it at once', async (test) => {
  const { ada, bob } = await sharedRelay(test);
  const answers = await Promise.all(
    [ada, bob].map((player) => player('update_learner', { learner: 'Both' })),
  );
  assert.deepEqual(answers.map(({ error }) => error ?? 'made').sort(), ['forbidden', 'made']);
});

it('leaves a learner with no owner to everyone, and exports no owners', async (test) => {
  const { relay, ada, bob, anonymous } = await sharedRelay(test);
  await ada('import_material', { ...PREPARED, learner: 'Older' });
  const exported = () => rookery(['export', '--db', relay.database]);
  const { stdout } = await exported();
  await forgetOwners(relay);
  assert.equal((await exported()).stdout, stdout);

  await anonymous('update_learner', { learner: 'Shared' });
  for (const learner of ['Older', 'Shared']) {
    for (const caller of [bob, ada, anonymous])
      assert.equal((await caller('update_learner', { learner })).learner, learner);
  }
});
