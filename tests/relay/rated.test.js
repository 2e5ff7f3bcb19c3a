import assert from 'node:assert/strict';
import { it } from 'node:test';
import { overHttp } from '../support/mcp.js';
import { HUMAN, rookery, startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

it('seats a rated opponent over MCP and from the command line', async (test) => {
  const relay = await startRelay(test);
  const agent = await overHttp(test, 'modern', relay);
  assert.match(await agent.say('new_game', { engine_rating: 1850 }), /Rookery 1850/);
  const { status, stderr } = await rookery(['--server', relay.url, 'new', '--black', 'rated:900']);
  assert.equal(status, 0, stderr);
  const games = (await relay.get('/api/games')).body;
  assert.deepEqual(
    games.map(({ black }) => black),
    ['Rookery 900', 'Rookery 1850'],
  );
});

it('keeps both ratings through a crash, plays on, and writes them in the PGN', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame({
    white: { ...HUMAN, rating: 1234 },
    black: { kind: 'engine', rating: 1300, instant: true },
  });
  await relay.crashAndRestart();
  const { white, black } = await game.play('e4');
  assert.deepEqual(
    [white.rating, black.rating, black.instant, black.level],
    [1234, 1300, true, undefined],
  );
  await eventually(async () => assert.equal((await game.sans()).length, 2));
  assert.match(`${(await game.get('/pgn')).body}`, /\[WhiteElo "1234"\]\n\[BlackElo "1300"\]/);
});

it('rates a rematch too, with the colours swapped', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame({
    white: { ...HUMAN, rating: 1234 },
    black: { kind: 'engine', rating: 1300, instant: true },
  });
  await game.post('/resign', 'white', {});
  const { white, black } = (await game.post('/rematch', 'white', { rating: 1100 })).body.game;
  assert.deepEqual([white.kind, white.rating, black.rating], ['engine', 1300, 1100]);
});

it('refuses a rating that cannot be played', async (test) => {
  const relay = await startRelay(test);
  for (const [black, message] of [
    [{ kind: 'engine', rating: 500 }, /from 600 to 2400, not 500/],
    [{ kind: 'agent', rating: 1500 }, /Only the engine and a person/],
    [{ kind: 'engine' }, /level is missing. Give it, or a rating/],
  ])
    assert.match((await relay.post('/api/games', { white: HUMAN, black })).body.message, message);
});
