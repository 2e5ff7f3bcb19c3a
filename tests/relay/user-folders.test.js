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

async function gamesSeenFrom(folder, env) {
  const { stdout } = await rookery(['call', 'list_games', '{}'], { folder, env });
  return JSON.parse(stdout).games.map(({ id }) => id);
}

it('keeps one database for a user, whichever folder a command runs in', async (test) => {
  const relay = await startRelay(test);
  const { id } = await relay.createGame();
  const elsewhere = scratchFolder();
  assert.deepEqual(await gamesSeenFrom(elsewhere, { HOME: relay.folder }), [id]);
  assert.deepEqual(readdirSync(elsewhere), []);
  assert.ok(existsSync(relay.database));
});

for (const earlier of ['data/chess.db', '.chess-mcp/chess.db']) {
  it(`goes on with a database at ${earlier}`, async (test) => {
    const first = await startRelay(test, { args: ['--db', earlier] });
    const { id } = await first.createGame();
    await first.stop();
    const second = await startRelay(test, { folder: first.folder });
    assert.equal((await second.get(`/api/games/${id}`)).status, 200);
    assert.deepEqual(await gamesSeenFrom(first.folder), [id]);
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
  assert.match((await relay.post('/api/games', {})).body.message, /at most 1 active games/);
});
