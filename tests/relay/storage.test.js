// What is kept when the relay is idle, the power fails, the disk fills or the file is damaged.

import assert from 'node:assert/strict';
import {
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { heldDisk } from '../support/held-disk.js';
import { overHttp } from '../support/mcp.js';
import { ROOKERY } from '../support/project.js';
import {
  AGENT,
  Game,
  launch,
  refusalOf,
  rookery,
  run,
  scratchFolder,
  sqlite,
  startRelay,
} from '../support/relay.js';
import { keyOf, rewriteGame } from '../support/stored-games.js';
import { eventually } from '../support/waiting.js';

const OPENING = ['e4', 'e5', 'Nf3', 'Nc6'];
const activeGames = async (relay) => (await relay.get('/healthz')).body.activeGames;
const limitFiles = (relay, bytes) =>
  run('prlimit', ['--pid', `${relay.process.pid}`, `--fsize=${bytes}:`]);

it('lets a game that has begun sleep instead of aborting it, and brings it back', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_MAX_ACTIVE_GAMES: '1' } });
  const game = await relay.createGame();
  await game.play(...OPENING);
  await relay.stop();
  await rewriteGame(relay, game.id, { updatedAt: Date.now() - 25 * 3_600_000 });
  await relay.start();
  assert.equal((await game.state()).status, 'active');
  assert.equal(await activeGames(relay), 0);
  await relay.createGame();
  const woken = game.get('/wait?side=black', 'black');
  await eventually(async () => assert.ok((await game.state()).black.waiting));
  await game.play('Bb5');
  assert.equal((await woken).body.game.moves.length, 5);
  assert.equal(await activeGames(relay), 2);
});

it('wakes an engine in a sleeping game, and lets no such game confuse a player id', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_IDLE_TIMEOUT_HOURS: '0.001' } });
  const player = await overHttp(test, 'modern', relay, '', 'ada');
  const old = await player.sitDown('new_game', { engine_level: 1 });
  await player.say('make_move', { move: 'e4', wait: true });
  await eventually(async () => assert.equal(await activeGames(relay), 0));
  const fresh = await player.sitDown('new_game', { engine_level: 1 });
  assert.match(await player.say('get_board'), new RegExp(fresh.id));
  const turn = await player.say('make_move', { game_id: old.id, move: 'a3', wait: true });
  assert.match(turn, /YOUR TURN as White, ply 5/);
});

it('answers a move only once the disk has it, and others meanwhile', async (test) => {
  const disk = await heldDisk();
  test.after(disk.release);
  const relay = await startRelay(test, { env: disk.env });
  const games = await Promise.all(Array.from({ length: 12 }, () => relay.createGame()));
  disk.hold();
  let answered = 0;
  const move = async (game) => {
    assert.equal((await game.post('/move', 'white', { move: 'e4' })).status, 200);
    answered++;
  };
  const moves = [move(games[0])];
  await eventually(() => assert.equal(disk.syncs(), 1));
  moves.push(...games.slice(1).map(move));
  await relay.expectOpenRequests(12);
  assert.deepEqual(await games[0].sans(), []);
  assert.equal((await relay.get('/api/games')).body.length, 12);
  assert.equal(answered, 0);
  disk.release();
  await Promise.all(moves);
  assert.equal(disk.syncs(), 2, 'the moves that came meanwhile share one commit');
});

for (const before of [['e4'], ['e4', 'e5']]) {
  it(`charges nobody for a hang while ply ${before.length + 1} is being saved`, async (test) => {
    const disk = await heldDisk();
    test.after(disk.release);
    const relay = await startRelay(test, { env: disk.env });
    const game = await relay.createGame({ timeControl: { initialMinutes: 5 } });
    await game.play(...before);
    disk.hold();
    const moving = game.play(OPENING[before.length]);
    await relay.expectOpenRequests(1);
    relay.process.kill('SIGSTOP');
    await sleep(2500);
    const wokenAt = Date.now();
    relay.process.kill('SIGCONT');
    await game.state();
    disk.release();
    await moving;
    await eventually(async () => {
      const { running, since } = (await game.state()).clock;
      assert.ok(running && since > wokenAt - 1500, `${wokenAt - since} ms charged`);
    });
  });
}

it('lets one process write at a time', async (test) => {
  const disk = await heldDisk();
  test.after(disk.release);
  const relay = await startRelay(test, { env: disk.env });
  const [first, second] = [await relay.createGame(), await relay.createGame()];
  const lock = `:${statSync(`${relay.database}.write-lock`).ino} `;
  const writers = () =>
    readFileSync('/proc/locks', 'utf8')
      .split('\n')
      .filter((line) => line.includes(lock));
  disk.hold();
  const moving = first.play('e4');
  await eventually(() => assert.equal(disk.syncs(), 1));
  assert.match(writers().join(), new RegExp(`WRITE ${relay.process.pid} `));
  const move = JSON.stringify({ seat_token: second.tokens.white, move: 'd4' });
  const beside = rookery(['call', 'make_move', move, '--db', relay.database]);
  disk.release();
  await moving;
  assert.equal((await beside).status, 0);
  await eventually(async () => assert.deepEqual(await second.sans(), ['d4']));
});

it('stops the clocks and fails its health check while the disk is full', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame({ timeControl: { initialMinutes: 1 } });
  await game.play('e4', 'e5');
  await limitFiles(relay, 1);
  const stopped = await eventually(async () => {
    const { clock } = await game.state();
    assert.deepEqual([clock.running, clock.stopped], [null, true]);
    return clock;
  });
  assert.equal(refusalOf(await relay.get('/healthz')), '503 storage');
  assert.equal(refusalOf(await game.post('/move', 'white', { move: 'Nf3' })), '503 storage');
  await sleep(1500);
  assert.deepEqual((await game.state()).clock, stopped);
  assert.equal(relay.log.match(/"level":"error"/g).length, 1);

  const mendedAt = Date.now();
  await limitFiles(relay, 'unlimited');
  await eventually(async () => assert.equal((await relay.get('/healthz')).status, 200));
  await eventually(async () => assert.equal((await game.state()).clock.running, 'white'));
  const { clock } = await game.play('Nf3');
  assert.ok(stopped.white - clock.white <= Date.now() - mendedAt);
});

for (const signal of ['SIGTERM', 'SIGKILL']) {
  it(`starts on a full disk after ${signal}, and shows its games`, async (test) => {
    const relay = await startRelay(test);
    const game = await relay.createGame({ timeControl: { initialMinutes: 5 } });
    await game.play(...OPENING);
    await relay.stop(signal);
    relay.wrapper = ['prlimit', '--fsize=1:'];
    await relay.start();
    assert.equal(refusalOf(await relay.get('/healthz')), '503 storage');
    assert.equal((await game.state()).clock.running, null);
    const reader = await overHttp(test, 'legacy', relay);
    assert.match(await reader.say('get_pgn', { game_id: game.id }), /1\. e4 e5 2\. Nf3 Nc6/);
    await limitFiles(relay, 'unlimited');
    await game.play('Bb5');
    relay.wrapper = [];
    await relay.crashAndRestart();
    assert.deepEqual(await game.sans(), [...OPENING, 'Bb5']);
  });
}

async function stoppedRelayWithGames(test, count) {
  const relay = await startRelay(test);
  const games = await Promise.all(Array.from({ length: count }, () => relay.createGame()));
  await Promise.all(games.map((game) => game.play(...OPENING)));
  await relay.stop();
  return { relay, games, folder: scratchFolder() };
}

it('backs up and restores the rest, and names a damaged game', async (test) => {
  const { relay, games, folder } = await stoppedRelayWithGames(test, 2);
  await sqlite(
    relay.database,
    `UPDATE entries SET value = substr(value, 1, 99) WHERE key = ${keyOf('game', games[0].id)}`,
  );
  for (const command of [
    ['backup', 'copy.db', '--db', relay.database],
    ['restore', 'copy.db'],
  ]) {
    const { status, stdout, stderr } = await rookery(command, { folder });
    assert.equal(status, 0, stderr);
    assert.match(stdout, /checked its 1 whole game\./);
    assert.match(stderr, new RegExp(`^Warning: The game ${games[0].id} is damaged`));
  }
  const restored = new Game(await startRelay(test, { folder }), games[1].id);
  assert.deepEqual(await restored.sans(), OPENING);
});

it('backs up a file with a damaged page', async (test) => {
  const { relay, games, folder } = await stoppedRelayWithGames(test, 12);
  // Found by its content, because a page may hold nothing but indexes.
  const leaves = await sqlite(
    relay.database,
    "SELECT (pageno - 1) * 4096 FROM dbstat WHERE name = 'entries' AND pagetype = 'leaf'",
  );
  const header = await sqlite(
    relay.database,
    `SELECT key || value FROM entries WHERE key = ${keyOf('game', games[0].id)}`,
  );
  const file = readFileSync(relay.database);
  const offsets = leaves.split('\n').map(Number);
  for (const offset of offsets.filter((at) => file.subarray(at, at + 4096).includes(header)))
    file.fill(0xff, offset, offset + 4096);
  writeFileSync(relay.database, file);
  const { status, stdout, stderr } = await rookery(['backup', 'copy.db', '--db', relay.database], {
    folder,
  });
  assert.equal(status, 0, stderr);
  const named = games.filter(({ id }) => stderr.includes(id));
  assert.ok(named.includes(games[0]) && named.length < 12, stderr);
  assert.match(stdout, new RegExp(`its ${12 - named.length} whole games`));
  assert.deepEqual(readdirSync(folder), ['copy.db']);
});

it('leaves nothing behind when a backup is interrupted', async (test) => {
  const { relay, folder } = await stoppedRelayWithGames(test, 1);
  const disk = await heldDisk();
  test.after(disk.release);
  const command = ['backup', 'copy.db', '--db', relay.database];
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGKILL']) {
    disk.hold();
    const { child, exit } = launch(ROOKERY, command, { folder, env: disk.env });
    await eventually(() => assert.ok(disk.syncs() > 0 && readdirSync(folder).length > 0));
    child.kill(signal);
    await exit;
    if (signal !== 'SIGKILL') assert.deepEqual(readdirSync(folder), []);
  }
  assert.equal((await rookery(command, { folder })).status, 0);
  assert.deepEqual(readdirSync(folder), ['copy.db']);
});

it('warns of a database that has been emptied, and keeps its log', async (test) => {
  const relay = await startRelay(test);
  await relay.createGame();
  assert.doesNotMatch(relay.log, /is empty/);
  await relay.stop('SIGKILL');
  truncateSync(relay.database);
  await relay.start();
  const [, kept] = await eventually(() => {
    const warning = /"warn".*chess\.db is empty.*restore a backup.* kept in (\S+)\."/.exec(
      relay.log,
    );
    assert.ok(warning, relay.log);
    return warning;
  });
  assert.ok(existsSync(kept));
  await relay.stop();
  truncateSync(relay.database);
  const { stderr } = await rookery(['call', 'list_games', '{}', '--db', relay.database]);
  assert.match(stderr, /^Warning: .* is empty/);
});

it("reads none of a player's older finished games to find the current one", async (test) => {
  const relay = await startRelay(test);
  const headers = { 'x-player-id': 'ada' };
  const start = async () =>
    (await relay.post('/api/games', { white: AGENT, black: AGENT, claim: ['white'] }, { headers }))
      .body.game.id;
  for (let count = 0; count < 40; count++)
    await relay.post(`/api/games/${await start()}/resign`, {}, { headers });
  const current = await start();
  await relay.stop();
  // A query that walked the old games would now fail.
  const page = await sqlite(
    relay.database,
    "SELECT pageno FROM dbstat WHERE name = 'entries' AND pagetype = 'leaf' ORDER BY path LIMIT 1",
  );
  writeSync(openSync(relay.database, 'r+'), Buffer.alloc(4096, 0xff), 0, 4096, (page - 1) * 4096);
  await relay.start();
  assert.equal((await relay.post('/api/tools/get_board', {}, { headers })).body.game?.id, current);
});
