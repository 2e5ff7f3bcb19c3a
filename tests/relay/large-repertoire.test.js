// The relay reads such a repertoire in parts, and works on it off the event loop.
// `tools/bench loads` measures how long other callers wait meanwhile.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { importLargeRepertoire } from '../../tools/lib/large-repertoire.ts';
import { startRelay } from '../support/relay.js';

it('drills from a large repertoire, and forgets all of it', async (test) => {
  const relay = await startRelay(test);
  const call = async (name, input) => (await relay.post(`/api/tools/${name}`, input)).body;
  await importLargeRepertoire(call, { moves: 12_000 });
  const { positions } = await call('get_repertoire', { moves: [] });
  assert.ok(positions.white > 5000);

  const drill = await call('start_exercise', { kind: 'drill' });
  assert.match(drill.fen, /^rnbqkbnr\/pppppppp\/8\/8\/8\/8\/PPPPPPPP\/RNBQKBNR w/);
  assert.deepEqual((await call('get_repertoire', { moves: [] })).positions, positions);
  await call('update_learner', { forget_repertoire: 'Large' });
  assert.equal((await call('get_repertoire', { moves: [] })).positions.white, 0);
});
