// Whose library a game goes into, and which files and folders can bring games.

import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { adasGames, lichessPgn } from '../support/chess-sites.js';
import { LEGAL, OPERA } from '../support/games.js';
import { ADAS_GAMES, game, startLibrary } from '../support/library.js';
import { overStdio } from '../support/mcp.js';
import { AGENT, FOOLS_MATE, HUMAN, rookery, scratchFolder } from '../support/relay.js';

it('has the games that were played here, each in the library of whoever played it', async (test) => {
  const keys = {
    CHESS_API_KEY: 'made-up-key-for-members',
    CHESS_OPERATOR_KEY: 'made-up-key-for-the-operator',
  };
  const relay = await startLibrary(test, { env: keys });
  const [ada, bob, cyd] = ['ada', 'bob', 'cyd'].map((name) => ({
    'x-player-id': `the-player-id-of-${name}`,
  }));
  const { game: played } = (
    await relay.post(
      '/api/games',
      { white: { ...HUMAN, assistance: 'engine' }, black: AGENT, claim: ['white'] },
      { headers: ada },
    )
  ).body;
  const path = `/api/games/${played.id}`;
  await relay.post(`${path}/seats/black/claim`, {}, { headers: bob });
  assert.equal(await relay.count({}, ada), 0);
  for (const [ply, move] of FOOLS_MATE.entries())
    await relay.post(`${path}/move`, { move }, { headers: [ada, bob][ply % 2] });
  const listed = async (headers) =>
    (await relay.say('find_games', {}, headers)).games.map(({ id, color }) => [id, color]);
  assert.deepEqual(
    [await listed(ada), await listed(bob)],
    [[[played.id, 'white']], [[played.id, 'black']]],
  );

  const operator = { authorization: `Bearer ${keys.CHESS_OPERATOR_KEY}` };
  await relay.say('import_games', { pgn: LEGAL }, operator);
  await relay.say('import_games', { pgn: OPERA }, ada);
  assert.deepEqual(
    [await listed(cyd), await listed({}), await relay.count({}, operator)],
    [[], [], 1],
  );
  const [{ id }] = (await relay.say('find_games', { text: 'Morphy' }, ada)).games;
  assert.equal((await relay.call('inspect_position', { game_id: id }, cyd)).error, 'not_found');
  assert.equal((await relay.call('update_library', { delete: [id] }, cyd)).error, 'not_found');
  await relay.say('update_library', { delete: [played.id] }, ada);
  await relay.crashAndRestart();
  assert.deepEqual([await relay.count({}, ada), await relay.count({}, bob)], [1, 1]);
});

it("shares a private relay's library between the person, their agent and the command line", async (test) => {
  const relay = await startLibrary(test);
  await (await relay.createGame({ black: HUMAN })).play(...FOOLS_MATE);
  assert.equal(await relay.count({ result: 'win' }), 1);
  const options = { folder: relay.folder, input: ADAS_GAMES };
  const { stdout } = await rookery(['import', '-', '--kind', 'games', '--player', 'ada'], options);
  assert.equal(stdout, 'standard input (games): 8 added, 0 known already, 0 rejected.\n');
  assert.equal(
    await relay.count({ own: true }, { 'x-player-id': 'the-player-id-of-a-browser' }),
    9,
  );
});

it('moves games, reviews and learners to another relay in one file', async (test) => {
  const [relay, other] = [await startLibrary(test), await startLibrary(test)];
  await relay.say('import_games', { pgn: adasGames(205).map(lichessPgn).join('') });
  await (await relay.createGame({ black: HUMAN })).play(...FOOLS_MATE);
  await relay.say('create_game_lessons', { latest: 4 });
  const backup = (await rookery(['export'], { folder: relay.folder })).stdout;
  assert.equal(JSON.parse(backup).records.filter(({ type }) => type === 'game').length, 206);
  const restore = async () =>
    JSON.parse(
      (await rookery(['import', '-', '--json'], { folder: other.folder, input: backup })).stdout,
    );
  assert.deepEqual([(await restore()).rejected, (await restore()).added], [0, 0]);
  for (const [tool, input] of [
    ['find_games', { limit: 300, with_pgn: true }],
    ['get_insights', { limit: 4, timeout_seconds: 0 }],
  ])
    assert.deepEqual(await other.say(tool, input), await relay.say(tool, input));
  assert.equal(
    (await other.say('get_progress')).due.total,
    (await relay.say('get_progress')).due.total,
  );
});

it('imports from the folder that a stdio server was given, and from nowhere else', async (test) => {
  const relay = await startLibrary(test);
  const home = scratchFolder();
  const folder = join(home, 'games');
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'club.pgn.gz'),
    gzipSync(Buffer.from(game({ White: 'Müller' }, '1. e4 *'), 'latin1')),
  );
  writeFileSync(join(home, 'games-private.pgn'), OPERA);
  symlinkSync(join(home, 'games-private.pgn'), join(folder, 'link.pgn'));
  const agent = await overStdio(
    test,
    'legacy',
    { url: relay.url, folder: home },
    '--import-dir',
    folder,
  );
  const { tools } = await agent.client.listTools();
  assert.ok(tools.find(({ name }) => name === 'import_games').inputSchema.properties.file);
  for (const file of [
    '../games-private.pgn',
    join(home, 'games-private.pgn'),
    'link.pgn',
    'none.pgn',
    '.',
  ]) {
    const { isError, text } = await agent.call('import_games', { file });
    assert.ok(isError && text.includes('It has "club.pgn.gz"'), text);
  }
  await agent.say('import_games', { file: 'club.pgn.gz' });
  assert.deepEqual(
    (await relay.say('find_games')).games.map(({ white }) => white),
    ['Müller'],
  );
});
