import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { OPERA_GAME } from '../../tools/lib/famous-games.ts';
import { PLATFORM, seededPicker } from '../support/project.js';
import {
  dataFolder,
  Game,
  REQUEST_TO_END,
  refusalOf,
  rookery,
  run,
  scratchFolder,
  sqlite,
  startRelay,
} from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const ENGINE = { kind: 'engine', level: 1 };
const needsPrlimit = { skip: PLATFORM !== 'linux' && 'skipped: only Linux has prlimit' };
const serve = (...args) => rookery(['serve', '--port', '0', ...args]);

it('loses and doubles no acknowledged move, whenever it is killed', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_ANALYSIS_MS: '1' } });
  const pick = seededPicker(3);
  const games = await Promise.all(
    Array.from({ length: 8 }, () => relay.createGame({ drawRule: 'claim' })),
  );
  const acknowledged = new Map(games.map((game) => [game, []]));
  const playUntilKilled = async (game) => {
    let state = await game.state();
    acknowledged.set(
      game,
      state.moves.map(({ uci }) => uci),
    );
    while (state.status === 'active') {
      const move = pick(state.legalMoves);
      const answer = await game.post('/move', state.turn, { move }).catch(() => {});
      if (!answer) return;
      assert.equal(answer.status, 200);
      acknowledged.get(game).push(move);
      state = answer.body;
    }
  };
  const count = () => [...acknowledged.values()].flat().length;
  for (let round = 0; round < 6; round++) {
    const goal = count() + pick([20, 35, 50]);
    const playing = Promise.all(games.map(playUntilKilled));
    await eventually(() => assert.ok(count() >= goal));
    await relay.stop('SIGKILL');
    await playing;
    await relay.start();
    for (const [game, moves] of acknowledged) {
      const stored = (await game.state()).moves.map(({ uci }) => uci);
      assert.deepEqual(stored.slice(0, moves.length), moves);
      assert.ok(stored.length <= moves.length + 1);
    }
  }
  assert.equal(
    await sqlite(relay.database, 'PRAGMA integrity_check; PRAGMA journal_mode;'),
    'ok\nwal',
  );
});

it('brings back seats, offers and engine players, and charges nobody for the time it was down', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_MOVE_DELAY_MS: '600000' } });
  const timed = await relay.createGame({ timeControl: { initialMinutes: 1 } });
  await timed.play('e4', 'e5');
  await timed.post('/draw', 'black');
  const againstEngine = await relay.createGame({ white: ENGINE });
  const before = await timed.state();
  await sleep(1000);
  await relay.stop('SIGKILL');
  const downAt = Date.now();
  await sleep(1500);
  relay.env.CHESS_MOVE_DELAY_MS = '0';
  const upAt = Date.now();
  await relay.start();

  const { clock, drawOffer, moves } = await timed.state();
  assert.deepEqual([drawOffer, moves, clock.running], ['black', before.moves, 'white']);
  const givenBack = clock.since - before.clock.since;
  assert.ok(givenBack >= upAt - downAt, `only ${givenBack} ms were given back`);
  assert.ok(
    givenBack < Date.now() - before.clock.since - 200,
    'the time before the crash was given back too',
  );
  assert.equal((await timed.post('/draw', 'white', { action: 'accept' })).body.result, '1/2-1/2');
  assert.equal((await againstEngine.get('/wait?side=black', 'black')).body.game.moves.length, 1);
});

for (const signal of new Set(['SIGINT', REQUEST_TO_END])) {
  it(`tells those who wait, and leaves one whole file, on ${signal}`, async (test) => {
    const relay = await startRelay(test);
    await relay.createGame({ white: { kind: 'engine', level: 10 } });
    const game = await relay.createGame();
    const stream = await fetch(`${relay.url}${game.path}/events`);
    const waiting = game.get('/wait?side=black', 'black');
    await eventually(async () => assert.ok((await game.state()).black.waiting));
    assert.equal(await relay.stop(signal), 0);
    assert.equal(refusalOf(await waiting), '503 shutting_down');
    assert.match(await stream.text(), /^event: game/);
    assert.deepEqual(readdirSync(dataFolder(relay.folder)), [
      'chess.db',
      'chess.db.lock',
      'chess.db.write-lock',
    ]);
  });
}

it('refuses a move on a full disk, and goes on once there is room', needsPrlimit, async (test) => {
  const relay = await startRelay(test, { env: { CHESS_MOVE_DELAY_MS: '500' } });
  const game = await relay.createGame();
  const before = await game.play('e4');
  const againstEngine = await relay.createGame({ white: ENGINE });
  const limitFiles = (bytes) =>
    run('prlimit', ['--pid', `${relay.process.pid}`, `--fsize=${bytes}:`]);
  await limitFiles(statSync(`${relay.database}-wal`).size);

  const answer = await game.post('/move', 'black', { move: 'e5' });
  assert.equal(refusalOf(answer), '503 storage');
  assert.match(answer.body.message, /nothing changed.*disk/);
  const { fen, moves, updatedAt } = await game.state();
  assert.deepEqual([fen, moves, updatedAt], [before.fen, before.moves, before.updatedAt]);
  await limitFiles('unlimited');
  await game.play('c5');
  await againstEngine.get('/wait?side=black');
  await relay.crashAndRestart();
  assert.deepEqual([await game.sans(), (await againstEngine.sans()).length], [['e4', 'c5'], 1]);
});

it('shares its file with rookery call, but with no second relay', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  const second = await serve('--db', relay.database);
  assert.deepEqual(
    [second.status, /Another relay is already using/.test(second.stderr)],
    [1, true],
  );

  const woken = game.get('/wait?side=black', 'black');
  const elsewhere = (move) =>
    rookery([
      'call',
      'make_move',
      JSON.stringify({ seat_token: game.tokens.white, move }),
      '--db',
      relay.database,
    ]);
  const rivals = await Promise.all(['e4', 'd4', 'c4', 'Nf3'].map(elsewhere));
  assert.deepEqual(rivals.map(({ status }) => status).toSorted(), [0, 1, 1, 1]);
  assert.equal(
    (await woken).body.game.fen,
    JSON.parse(rivals.find(({ status }) => status === 0).stdout).fen,
  );
  await game.play('a6');
});

it('aborts an idle game that has not begun, but leaves a running clock to decide its own', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_IDLE_TIMEOUT_HOURS: '0.0005' } });
  const timed = await relay.createGame({ timeControl: { initialMinutes: 5 } });
  await timed.play('e4', 'e5');
  const idle = await relay.createGame();
  assert.equal((await idle.get('/wait?side=black')).body.game.termination, 'aborted');
  assert.equal((await timed.state()).status, 'active');
});

it('backs up while it runs, and restores beside but never over a file', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  await game.play(...OPERA_GAME.slice(0, 8));
  const folder = scratchFolder();
  const backup = () => rookery(['backup', 'my copy.db', '--db', relay.database], { folder });
  const restore = () => rookery(['restore', 'my copy.db'], { folder });
  assert.match((await backup()).stdout, /checked its 1 game\./);
  assert.match((await backup()).stderr, /exists already/);
  assert.equal((await restore()).status, 0);
  const restored = new Game(await startRelay(test, { folder }), game.id, game.tokens);
  await restored.play(OPERA_GAME[8]);
  assert.match((await restore()).stderr, /exists already/);
  assert.deepEqual(await restored.sans(), OPERA_GAME.slice(0, 9));
  assert.deepEqual(
    readdirSync(folder).filter((name) => name.startsWith('my')),
    ['my copy.db'],
  );
});

it('leaves alone a file that is not its own, or is newer', async () => {
  const folder = scratchFolder();
  const [foreign, newer, text] = ['foreign.db', 'newer.db', 'text.db'].map((name) =>
    join(folder, name),
  );
  await sqlite(foreign, 'CREATE TABLE games (id)');
  await rookery(['call', 'list_games', '{}', '--db', newer]);
  await sqlite(newer, 'PRAGMA user_version = 99');
  writeFileSync(text, '1. e4 e5 '.repeat(100));
  for (const [file, message] of [
    [foreign, /another program's/],
    [newer, /newer version/],
    [text, /not a database/],
  ]) {
    const before = readFileSync(file);
    const { status, stderr } = await serve('--db', file);
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.deepEqual(readFileSync(file), before);
  }
});
