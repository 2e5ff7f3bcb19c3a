import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { PLATFORM } from '../support/project.js';
import { dataFolder, rookery, scratchFolder, startRelay } from '../support/relay.js';

const SETTINGS = {
  linux: '.config/rookery/config.toml',
  darwin: 'Library/Application Support/Rookery/config.toml',
  win32: 'AppData/Roaming/Rookery/config.toml',
};

async function expectOneGameSeenFrom(folder, env) {
  const copy = join(scratchFolder(), 'copy.db');
  assert.match((await rookery(['backup', copy], { folder, env })).stdout, /checked its 1 game\./);
}

it('keeps one database for a user, whichever folder a command runs in', async (test) => {
  const relay = await startRelay(test);
  await relay.createGame();
  const elsewhere = scratchFolder();
  await expectOneGameSeenFrom(elsewhere, { HOME: relay.folder });
  assert.deepEqual(readdirSync(elsewhere), []);
  assert.ok(existsSync(relay.database));
});

for (const earlier of ['data/chess.db', '.chess-mcp/chess.db']) {
  it(`goes on with a database at ${earlier}`, async (test) => {
    const first = await startRelay(test, { args: ['--db', earlier] });
    const game = await first.createGame();
    await first.stop();
    const second = await startRelay(test, { folder: first.folder });
    assert.equal((await second.get(game.path)).status, 200);
    await expectOneGameSeenFrom(first.folder);
    assert.ok(!existsSync(dataFolder(first.folder)));
  });
}

it("reads the user's settings from where the system keeps them", async (test) => {
  const folder = scratchFolder();
  const path = join(folder, SETTINGS[PLATFORM]);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, 'max_active_games = 1\n');
  const relay = await startRelay(test, { folder });
  await relay.createGame();
  await assert.rejects(relay.createGame(), /at most 1 active games/);
});
