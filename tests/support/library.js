import assert from 'node:assert/strict';
import { startRelay } from './relay.js';

/** A relay that reviews only when asked, and briefly. `say` gives the data of a call that has to work. */
export async function startLibrary(test, { env, ...options } = {}) {
  const settings = { CHESS_LIBRARY_REVIEWS: '0', CHESS_QUICK_NODES: '30000', ...env };
  const relay = await startRelay(test, { env: settings, ...options });
  relay.call = async (tool, input = {}, headers = {}) =>
    (await relay.post(`/api/tools/${tool}`, input, { headers })).body;
  relay.say = async (tool, input, headers) => {
    const data = await relay.call(tool, input, headers);
    assert.ok(!data.isError, data.message);
    return data;
  };
  relay.count = async (input = {}, headers = {}) =>
    (await relay.say('find_games', { ...input, limit: 0 }, headers)).total;
  return relay;
}

export const countsOf = ({ added, known, rejected }) => [added, known, rejected];
