import assert from 'node:assert/strict';
import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { replayPgn } from '../support/oracle.js';
import { fromRoot, ROOKERY } from '../support/project.js';
import {
  dataFolder,
  FOOLS_MATE,
  freePort,
  Game,
  rookery,
  scratchFolder,
  startRelay,
} from '../support/relay.js';
import { eventually } from '../support/waiting.js';

/** Runs commands with a home folder of their own. */
function userOf(relay, env = {}) {
  const folder = scratchFolder();
  const user = (...args) =>
    rookery(args, { folder, env: { CHESS_SERVER_URL: `${relay.url}/`, ...env } });
  return Object.assign(user, { folder, seats: join(dataFolder(folder), 'seats.json') });
}

const idIn = ({ stdout }) => /^game_id: (\w+)$/m.exec(stdout)[1];

it('plays a game to mate, with the exit codes that scripts rely on', async (test) => {
  const relay = await startRelay(test);
  const [white, black] = [userOf(relay), userOf(relay)];
  const id = idIn(await white('new', '-b', 'agent', '-t', '5+3', '--white-name', 'Ada'));
  assert.match(
    (await black('list')).stdout,
    new RegExp(`^${id}: "Ada" vs "AI agent".*Open seat: black`),
  );
  assert.match(
    (await black('join', `${relay.url}/#/game/${id}`, '-n', 'Bob')).stdout,
    /You play black/,
  );
  assert.equal((await black('wait', id, '--timeout', '0.1')).status, 2);
  assert.equal((await white('preview', id, 'e4', 'e4')).status, 4);
  assert.match(
    (await white('preview', id, 'e4', 'd5')).stdout,
    /pawn e4 is hanging.*\nBoard image: /s,
  );
  const refused = await white('move', id, 'e5');
  assert.deepEqual(
    [refused.status, /^Error: .*\nLegal moves: .*Nf3/.test(refused.stderr)],
    [1, true],
  );

  for (const [index, move] of FOOLS_MATE.entries()) {
    const [mover, other] = index % 2 ? [black, white] : [white, black];
    const waiting = other('wait', id);
    assert.ok(
      (await mover('move', id, move, '-c', '$(oops) "quoted"')).stdout.startsWith(
        `Played ${move} `,
      ),
    );
    const { status, stdout } = await waiting;
    assert.deepEqual([status, stdout.split(' ', 3)[1]], index < 3 ? [0, 'YOUR'] : [3, 'GAME']);
    assert.ok(stdout.includes('"$(oops) \\"quoted\\""'));
    assert.equal(
      readFileSync(/^Board image: (.+)$/m.exec(stdout)[1]).toString('latin1', 1, 4),
      'PNG',
    );
  }
  const pgn = (await black('pgn', id)).stdout;
  assert.deepEqual([replayPgn(pgn)[0].san, /TimeControl "300\+3"/.test(pgn)], [FOOLS_MATE, true]);
  assert.deepEqual(
    [(await white('list')).stdout.includes(id), (await white('list', '-a')).stdout.includes(id)],
    [false, true],
  );
  assert.match((await userOf(relay)('board', id, '-o', 'board.png')).stdout, /Black wins/);
});

it('keeps seats in a private file, through commands that run at once', async (test) => {
  const relay = await startRelay(test);
  const user = userOf(relay);
  const ids = (await Promise.all([1, 2, 3, 4, 5, 6].map(() => user('new', '-b', 'agent')))).map(
    idIn,
  );
  await user('join', ids[0]);
  const seats = JSON.parse(readFileSync(user.seats))[relay.url];
  assert.deepEqual(
    [Object.keys(seats).toSorted(), statSync(user.seats).mode & 0o777],
    [ids.toSorted(), 0o600],
  );
  assert.match((await user('resign', ids[0])).stderr, /both seats.*--side/);

  writeFileSync(
    user.seats,
    `\ufeff${readFileSync(user.seats, 'utf8').replaceAll('\n', '\r\n')}`,
    'utf16le',
  );
  assert.match((await user('draw', ids[0], '--side', 'black')).stdout, /You offered/);
  const withToken = userOf(relay, { CHESS_SEAT_TOKEN: seats[ids[0]].white });
  assert.match((await withToken('draw', ids[0], 'accept')).stdout, /=== GAME OVER: 1\/2-1\/2/);
  assert.match((await user('resign', ids[1])).stdout, /=== GAME OVER: 0-1/);

  writeFileSync(user.seats, '{"half": ');
  assert.match((await user('join', ids[2])).stderr, /seats.json is not JSON/);
  assert.deepEqual(
    [readFileSync(user.seats, 'utf8'), (await new Game(relay, ids[2]).state()).black.claimed],
    ['{"half": ', false],
  );
  assert.match((await user('new')).stderr, /CHESS_SEAT_TOKEN=[\w-]{32}\n/);
  assert.equal((await user('reopen', ids[2], '--side', 'white')).status, 0);
  assert.match((await userOf(relay)('join', ids[2])).stdout, /You play white/);
});

it('waits through a restart of the relay', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  const waiting = userOf(relay, { CHESS_SEAT_TOKEN: game.tokens.black })(
    'wait',
    game.id,
    '--brief',
  );
  await eventually(async () => assert.ok((await game.state()).black.waiting));
  await relay.crashAndRestart();
  await game.play('e4');
  assert.match((await waiting).stdout, /^=== YOUR TURN/);
});

it('names what is wrong with a command', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_API_KEY: 'made-up' } });
  const user = userOf(relay);
  const cases = [
    [['new'], /API key/],
    [['--api-key', 'made-up', 'new', '-b', 'engine:11'], /level must be from 1 to 10/],
    [['--api-key', 'made-up', 'new', '-b', 'rated:3000'], /rating must be from 600 to 2400/],
    [['new', '-w', 'cat'], /--white: A player must be human/],
    [['new', '-t', 'soon'], /--time must be/],
    [['move', 'abc', 'e4'], /no seat in the game abc/],
    [['board', '../../healthz'], /There is no game/],
    [['wait', 'abc', '--side', 'green'], /--side must be one of white, black/],
    [['list', '-s', `http://127.0.0.1:${await freePort()}`], /No relay answers/],
    [['list', '-s', 'localhost'], /--server must be an address/],
    [['analyze', '8/8'], /FEN/],
    [['analyze', 'k7/8/8/8/8/8/8/KR6', '--level', '99'], /--level must be/],
    [['castle'], /--help/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = await user(...args);
    assert.deepEqual([status, stderr.slice(0, 7)], [1, 'Error: ']);
    assert.match(stderr, message);
  }
});

it('analyses a position given in one argument or several', async () => {
  const fen = 'r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4';
  for (const words of [[fen], fen.split(' ')])
    assert.match(
      (await rookery(['analyze', ...words, '--time', '50'])).stdout,
      /^best: Qxf7# \(h5f7\) +score: mate in 1 +depth: \d+ +nodes: \d+ +pv: Qxf7#\n$/,
    );
});

it('stops at bad settings, and names each', async () => {
  const bad = {
    PORT: '80a',
    HOST: 'a b',
    LOG_LEVEL: 'loud',
    CHESS_PUBLIC_URL: 'chess.example',
    CHESS_ANALYSIS_MS: '-1',
    CHESS_MOVE_DELAY_MS: '0.5',
    CHESS_ENGINE_THREADS: '0',
    CHESS_MAX_ACTIVE_GAMES: 'many',
    CHESS_IDLE_TIMEOUT_HOURS: 'NaN',
    CHESS_RATE_LIMIT: '1/s',
    CHESS_TRUST_PROXY: 'maybe',
    CHESS_WEB_DIR: 'nowhere',
    CHESS_SYNCHRONOUS: 'off',
    CHESS_API_KEY: 'sécret',
  };
  const { status, stderr } = await rookery(['serve', '--depth', '0'], { env: bad });
  assert.equal(status, 1);
  for (const name of [...Object.keys(bad), '--depth'])
    assert.match(stderr, new RegExp(` ${name} must be`));
  assert.doesNotMatch(stderr, /sécret/);
});

it('reads .env as people save it, after the environment', async (test) => {
  const lines = [
    '# mine',
    'export CHESS_API_KEY = "a#b c" # why',
    'NOTE="two',
    'lines"',
    '',
    "CHESS_PUBLIC_URL='https://file.example'",
    'CHESS_DB=\u00a0my.db  # here',
    'LOG_LEVEL=',
  ];
  for (const [lineEnd, encoding] of [
    ['\n', 'utf8'],
    ['\r\n', 'utf16le'],
  ]) {
    const folder = scratchFolder();
    writeFileSync(join(folder, '.env'), `\ufeff${lines.join(lineEnd)}`, encoding);
    const relay = await startRelay(test, {
      folder,
      env: { CHESS_PUBLIC_URL: 'https://env.example' },
    });
    const { authRequired, publicUrl } = (await relay.get('/api/info')).body;
    assert.deepEqual(
      [authRequired, publicUrl, existsSync(join(folder, 'my.db'))],
      [true, 'https://env.example', true],
    );
    assert.equal((await rookery(['new', '-s', relay.url], { folder })).status, 0);
  }
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), '\nCHESS_API_KEY: oops\nPORT=x');
  assert.match(
    (await rookery(['serve'], { folder })).stderr,
    /\.env, line 2 is not NAME=VALUE.*PORT \(\.env, line 3\) must be/,
  );
});

it('starts with every line of .env.example switched on', async (test) => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, '.env'),
    readFileSync(fromRoot('.env.example'), 'utf8').replace(/^#(?=[A-Z])/gm, ''),
  );
  assert.equal((await (await startRelay(test, { folder })).get('/healthz')).status, 200);
});

it('lets --depth set the evaluations, and --no-engine end them', async (test) => {
  const env = { CHESS_ANALYSIS_MS: '10000' };
  const game = await (await startRelay(test, { env, args: ['--depth', '3'] })).createGame();
  await eventually(async () => assert.equal((await game.state()).startEval.depth, 3));
  assert.equal(
    (await (await startRelay(test, { env, args: ['--no-engine'] })).get('/api/info')).body
      .evaluates,
    false,
  );
});

it('has a doctor that finds faults, and prints lines that connect', async (test) => {
  const relay = await startRelay(test, { env: { CHESS_API_KEY: 'made-up' } });
  const user = userOf(relay, { CHESS_API_KEY: 'made-up' });
  const { status, stdout } = await user('doctor');
  assert.equal(status, 0, stdout);
  assert.match(
    stdout,
    /claude mcp add --transport http chess 'http:\S+\/mcp\?tools=all'.*codex mcp add/s,
  );
  assert.doesNotMatch(stdout, /made-up/);
  const { command, args } = JSON.parse(/^ +(\{"mcpServers.*)$/m.exec(stdout)[1]).mcpServers.chess;
  assert.deepEqual([command, args], [ROOKERY, ['mcp', '--tools', 'all', '--server', relay.url]]);

  const careless = userOf(relay);
  mkdirSync(dataFolder(careless.folder), { recursive: true });
  writeFileSync(careless.seats, '{}');
  chmodSync(careless.seats, 0o644);
  const report = await careless('doctor');
  assert.equal(report.status, 1);
  assert.match(report.stdout, /PROBLEM Relay: .*API key.*PROBLEM Seat file: .*chmod 600/s);
});
