import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { emptyPlace } from '../support/empty-place.js';
import { overStdio, playSide } from '../support/mcp.js';
import { ROOKERY } from '../support/project.js';
import { FOOLS_MATE, launch, rookery, startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

it('starts one relay for two clients, which outlives the first to leave and exits when idle', async (test) => {
  const place = await emptyPlace(test);
  const [white, black] = await Promise.all([
    overStdio(test, 'legacy', place),
    overStdio(test, 'modern', place),
  ]);
  await white.sitDown('new_game', { opponent: 'agent' });
  await black.sitDown('join_game');
  await white.say('make_move', { move: 'e4' });
  await white.client.close();
  await black.say('make_move', { move: 'e5' });
  assert.equal(place.relayIds().length, 1);
  assert.ok(existsSync(join(place.home, 'chess.db')));
  await black.client.close();
  await eventually(() => assert.match(place.log(), /"reason":"idle"/));
  assert.equal(await place.isUp(), false);
});

it('starts its relay again when that is killed during a wait', async (test) => {
  const place = await emptyPlace(test);
  const [white, black] = [
    await overStdio(test, 'modern', place),
    await overStdio(test, 'legacy', place),
  ];
  const { id } = await white.sitDown('new_game', { opponent: 'agent' });
  await black.sitDown('join_game');
  const blackPlays = playSide(black, {}, FOOLS_MATE, 2);
  await eventually(async () =>
    assert.ok((await (await fetch(`${place.url}/api/games/${id}`)).json()).black.waiting),
  );
  place.killRelay();
  for (const ending of await Promise.all([playSide(white, {}, FOOLS_MATE, 1), blackPlays]))
    assert.match(ending, /GAME OVER: 0-1/);
});

it('does not repeat a move whose answer was lost', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  const player = await overStdio(test, 'legacy', relay);
  const moving = player.call('make_move', {
    seat_token: game.tokens.white,
    move: 'e4',
    wait: true,
  });
  await eventually(async () => assert.ok((await game.state()).white.waiting));
  await relay.crashAndRestart();
  assert.match((await moving).text, /was lost.*may have been carried out/);
});

it('takes the port of a relay that was started by hand only for a new game', async (test) => {
  const place = await emptyPlace(test);
  const relay = await startRelay(test, { port: Number(new URL(place.url).port) });
  const player = await overStdio(test, 'legacy', place);
  await player.sitDown('new_game');
  await relay.stop();
  assert.match((await player.call('get_board')).text, /^No relay answers/);
  assert.equal(place.log(), '');
  await player.sitDown('new_game');
  assert.equal(place.relayIds().length, 1);
});

it('lists its tools with no relay, and says why a call fails', async (test) => {
  const place = await emptyPlace(test);
  const player = await overStdio(test, 'legacy', place, '--no-auto-start', '--tools', 'all');
  assert.ok(
    (await player.client.listTools()).tools.some(({ name }) => name === 'analyze_position'),
  );
  assert.match((await player.call('list_games')).text, /^No relay answers at http/);
  assert.equal(place.log(), '');

  const guarded = await startRelay(test, { env: { CHESS_API_KEY: 'made-up' } });
  assert.match(
    (await (await overStdio(test, 'legacy', { ...guarded, env: {} })).call('list_games')).text,
    /API key/,
  );
  assert.equal(
    (await (await overStdio(test, 'legacy', guarded)).call('list_games')).isError,
    false,
  );
});

it('answers piped lines, whatever came before them, and ends with its input', async (test) => {
  const relay = await startRelay(test);
  const call = JSON.stringify({
    jsonrpc: '2.0',
    id: 0,
    method: 'tools/call',
    params: { name: 'list_games' },
  });
  const { status, stdout } = await rookery(['mcp', '-s', relay.url], {
    input: `{oops\r\n\n\ufeff${call}`,
  });
  const [broken, listed] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual([status, broken.error.code, listed.id], [0, -32700, 0]);
  assert.match(listed.result.content[0].text, /There are no games/);
});

it('hands the database and the settings that it is given to the relay that it starts', async (test) => {
  const { folder, home, url, env, isUp } = await emptyPlace(test, { CHESS_EXIT_IDLE_MINUTES: '0' });
  writeFileSync(join(folder, 'own.toml'), 'max_active_games = 1\n');
  const params = { name: 'new_game', arguments: { opponent: 'agent' } };
  const call = (id) => `${JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params })}\n`;
  const { child, output } = launch(ROOKERY, ['mcp', '--db', '~/own.db', '--config', 'own.toml'], {
    folder,
    env: { ...env, CHESS_SERVER_URL: url },
    input: call(1) + call(2),
  });
  await once(child.stdout, 'end');
  assert.match(output.stdout, /at most 1 active games/);
  const files = [join(folder, 'own.db'), join(home, 'chess.db')];
  assert.deepEqual([...files.map(existsSync), await isUp()], [true, false, true]);
});
