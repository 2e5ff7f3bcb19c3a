import assert from 'node:assert/strict';
import { it } from 'node:test';
import { MortalRelay, soak } from '../../tools/lib/soak.ts';
import { ROOKERY } from '../support/project.js';

function relayFor(test, variables) {
  const relay = new MortalRelay(ROOKERY, variables);
  test.after(() => relay.close());
  return relay;
}

it('loses and doubles no move of 200 games, through kills and clients that drop or stall', async (test) => {
  const tally = await soak(relayFor(test), { seed: 1, games: 200, plies: 24, kills: 6 });
  test.diagnostic(JSON.stringify(tally));
  assert.ok(tally.moves > 4500, `only ${tally.moves} moves`);
  for (const [trial, count] of Object.entries(tally)) assert.ok(count > 0, `no ${trial}`);
});

it('fails on a relay that forgets', async (test) => {
  const forgetful = relayFor(test, { CHESS_DB: ':memory:' });
  await assert.rejects(soak(forgetful, { seed: 1, games: 2, plies: 8, kills: 1 }), /404.*no game/);
});
