import assert from 'node:assert/strict';
import { it } from 'node:test';
import { importLargeRepertoire } from '../../tools/lib/large-repertoire.ts';
import { startRelay } from '../support/relay.js';

it('answers others in the course of each call on a large repertoire', async (test) => {
  const relay = await startRelay(test);
  const call = async (name, input) => (await relay.post(`/api/tools/${name}`, input)).body;
  await importLargeRepertoire(call, { moves: 12_000 });
  const { positions } = await call('get_repertoire', { moves: [] });
  assert.ok(positions.white > 5000);

  // A relay that did such a call in a few long steps would answer once between each two.
  const beside = async (name, input) => {
    let answer;
    const asked = call(name, input).then((given) => {
      answer = given;
    });
    let others = 0;
    for (; !answer; others++) await relay.get('/healthz');
    await asked;
    assert.ok(others >= 10, `${others} answers during ${name}`);
    return answer;
  };
  const drill = await beside('start_exercise', { kind: 'drill' });
  assert.match(drill.fen, /^rnbqkbnr\/pppppppp\/8\/8\/8\/8\/PPPPPPPP\/RNBQKBNR w/);
  assert.deepEqual((await beside('get_repertoire', { moves: [] })).positions, positions);
  await beside('update_learner', { forget_repertoire: 'Large' });
  assert.equal((await call('get_repertoire', { moves: [] })).positions.white, 0);
});
