import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOKERY } from './project.js';
import { launch, scratchFolder, startRelay } from './relay.js';

/** Starts `rookery agent` as White of a new game, with a shell's `line` to answer for it. */
export async function bridge(test, line, { args = [], env, ...request } = {}) {
  const relay = await startRelay(test);
  const game = await relay.createGame({ claim: ['black'], ...request });
  const folder = scratchFolder();
  const running = launch(ROOKERY, ['agent', game.id, '-s', relay.url, '--exec', line, ...args], {
    folder,
    env,
  });
  test.after(() => running.child.kill());
  return {
    relay,
    game,
    ...running,
    read: (name) => readFileSync(join(folder, name), 'latin1'),
    has: (name) => existsSync(join(folder, name)),
  };
}
