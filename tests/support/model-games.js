import assert from 'node:assert/strict';
import { startRelay } from './relay.js';
import { startClaude } from './stand-ins.js';
import { eventually } from './waiting.js';

export const MODEL = { kind: 'llm' };
export const AT_ONCE = { 'retry-after-ms': '1' };

export async function setUp(test, env = {}, start = startClaude) {
  const api = await start(test);
  const relay = await startRelay(test, { env: { ...api.env, ...env } });
  /** A game in which the model, as White, is answered as the steps say. */
  const gameWith = (steps, white = MODEL, request = {}) => {
    api.script = steps;
    api.requests.length = 0;
    return relay.createGame({ white, ...request });
  };
  return { api, relay, gameWith };
}

/** The Game, once the model has moved, lost or stopped. */
export function settled(game) {
  return eventually(async () => {
    const state = await game.state();
    assert.ok(!state.white.thinking && !state.black.thinking);
    return state;
  });
}
