import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { PUZZLES, puzzleCsv } from '../support/material.js';
import { fromRoot, openToolbox } from '../support/project.js';

const RELEASED = readFileSync(fromRoot('tests/support/study.version-1.json'), 'utf8');

/** A browser or a relay with its own copy of the learner Ada. */
async function place(test, ...exports) {
  const toolbox = await openToolbox(test);
  const call = async (name, input) => {
    const answer = await toolbox.call(name, { learner: 'Ada', ...input });
    assert.equal(answer.error, undefined, answer.message);
    return answer;
  };
  const take = (content) => call('import_material', { content, source: 'Club' });
  for (const content of exports) await take(content);
  const start = (id) => call('start_exercise', { id });
  return {
    call,
    take,
    progress: () => call('get_progress'),
    export: async () => (await toolbox.ask('study.export', {})).text,
    hint: (id) => start(id).then(() => call('get_hint')),
    async solve(id) {
      await start(id);
      const moves = PUZZLES.find(([name]) => name === id)[2].split(' ');
      for (const move of moves.filter((_, ply) => ply % 2)) await call('submit_answer', { move });
    },
  };
}

it('keeps a rating and a profile beside a namesake who has only been added, or taken a hint', async (test) => {
  const home = await place(test, puzzleCsv());
  await home.call('update_learner', { style: 'direct', rating_band: 'advanced' });
  for (const id of ['fork1', 'take1']) await home.solve(id);
  const [before, backup] = [await home.progress(), await home.export()];
  assert.ok(before.puzzleRating.rating > 1750);

  for (const hinted of [undefined, 'mate1', 'take1']) {
    const fresh = await place(test, puzzleCsv());
    await fresh.call('update_learner', { detail: 'brief' });
    if (hinted) await fresh.hint(hinted);
    const back = await place(test, backup, await fresh.export());
    await fresh.take(backup);
    for (const merged of [fresh, back]) {
      const { puzzleRating, profile, days } = await merged.progress();
      assert.deepEqual(puzzleRating, before.puzzleRating);
      assert.deepEqual(profile, { ...before.profile, detail: 'brief' });
      assert.equal(days.at(-1).rating, before.puzzleRating.rating);
    }
  }
});

it('gives the rating and the reviews of one history, whatever the order of three exports', async (test) => {
  const [first, second, third, single] = await Promise.all(
    Array.from({ length: 4 }, () => place(test, puzzleCsv())),
  );
  const steps = [
    [first, 'solve', 'take1'],
    [second, 'solve', 'fork1'],
    [third, 'solve', 'take1'],
    [third, 'hint', 'fork1'],
    [first, 'solve', 'mate1'],
  ];
  for (const [where, act, id] of steps) {
    await where[act](id);
    await single[act](id);
  }
  const [a, b, c] = await Promise.all([first, second, third].map((where) => where.export()));
  const expected = await single.progress();
  const exports = new Set();
  for (const order of [
    [a, b, c],
    [c, b, a],
    [b, c, a, c],
  ]) {
    const merged = await place(test, ...order);
    const { puzzleRating, reviews } = await merged.progress();
    assert.deepEqual([puzzleRating, reviews], [expected.puzzleRating, expected.reviews]);
    exports.add(await merged.export());
    assert.equal((await merged.take(await merged.export())).added, 0);
  }
  assert.equal(exports.size, 1);
});

it('goes on from the rating in an export of the first release, in either order', async (test) => {
  const single = await place(test, RELEASED, puzzleCsv());
  const fresh = await place(test, puzzleCsv());
  for (const where of [single, fresh]) await where.solve('take1');
  const expected = await single.progress();
  const later = await fresh.export();
  for (const order of [
    [RELEASED, later],
    [later, RELEASED, RELEASED],
  ]) {
    const { puzzleRating, profile, reviews } = await (await place(test, ...order)).progress();
    assert.deepEqual(
      [puzzleRating, profile, reviews],
      [expected.puzzleRating, expected.profile, expected.reviews],
    );
  }
});

it("keeps both places' notes on a move of the repertoire", async (test) => {
  const exports = [];
  for (const content of ['1. d4 { Solid } d5 *', '1. d4 { Avoids the Sicilian } Nf6 *']) {
    const where = await place(test);
    await where.call('import_material', { content, source: 'Mine', side: 'white' });
    exports.push(await where.export());
  }
  for (const order of [exports, exports.toReversed()]) {
    const { call } = await place(test, ...order, ...order);
    assert.equal(
      (await call('get_repertoire', { moves: [] })).moves[0].comment,
      'Avoids the Sicilian\nSolid',
    );
    assert.equal((await call('get_repertoire', { moves: ['d4'] })).moves.length, 2);
  }
});
