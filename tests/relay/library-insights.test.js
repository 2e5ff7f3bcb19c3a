// What the reviews of a player's games add up to.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { getEncoding } from 'js-tiktoken';
import { ADAS_GAMES, game, playersFirstGames, startLibrary } from '../support/library.js';
import { overHttp } from '../support/mcp.js';
import { IS_SANITIZED, needsData } from '../support/project.js';
import { rookery } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

it('reviews in the background, and adds the reviews up into habits, a tree and lessons', async (test) => {
  const relay = await startLibrary(test, { env: { CHESS_LIBRARY_REVIEWS: '3' } });
  await relay.say('import_games', { pgn: ADAS_GAMES });
  const reviewed = async () =>
    (await relay.say('find_games')).games.map(({ accuracy }) => +!!accuracy).join('');
  await eventually(async () => assert.equal(await reviewed(), '11100000'));

  const insights = await relay.say('get_insights', { limit: 8, detail: 'full' });
  const { games } = await relay.say('find_games');
  const mean = games.reduce((sum, { accuracy, color }) => sum + accuracy[color], 0) / 8;
  assert.ok(Math.abs(insights.accuracy - mean) < 0.06);
  assert.deepEqual(
    [insights.games, insights.wins, insights.losses, insights.overTime.length],
    [8, 2, 6, 8],
  );
  assert.deepEqual(
    insights.habits.slice(0, 2).map(({ habit, times }) => `${habit} ${times}`),
    ['hangsPieces 4', 'allowsMate 2'],
  );
  for (const { theme } of insights.habits.filter((habit) => habit.theme))
    await relay.say('start_exercise', { kind: 'puzzle', theme });
  const [example] = insights.habits[1].examples;
  assert.equal(example.move, '3... Nf6');
  assert.equal(
    (await relay.say('evaluate_move', { game_id: example.gameId, ply: example.ply })).why,
    example.why,
  );

  const tree = await relay.say('explore_games', { moves: '1. e4 e5 2. Nf3 Nc6' });
  assert.deepEqual(
    tree.moves.map(({ san, error, eval: { cpWhite } }) => [san, error, cpWhite < -200]),
    [['Ng5', 'blunder', true]],
  );
  assert.equal((await relay.say('explore_games', { advice: true })).repertoireGaps, null);
  await relay.say('import_material', { content: '1. e4 e5 2. Nf3 *', side: 'white' });
  const { recurringErrors, repertoireGaps } = await relay.say('explore_games', {
    advice: true,
    color: 'white',
  });
  const lines = (spots) => spots.map(({ moves, games: count }) => `${moves.join(' ')}: ${count}`);
  assert.ok(lines(recurringErrors).includes('e4 e5 Nf3 Nc6 Ng5: 2'));
  assert.deepEqual(lines(repertoireGaps).sort(), ['e4 c5: 2', 'e4 e5 Nf3 Nc6: 2']);

  const lesson = () => relay.say('create_game_lessons', { habit: 'hangsPieces', limit: 1 });
  const made = [await lesson(), await lesson(), await lesson()];
  assert.deepEqual(
    made.map(({ added }) => added),
    [1, 1, 0],
  );
  assert.match(
    (await relay.say('start_exercise', { id: made[0].lessons[0].id })).prompt,
    /The game went 3\. (d3|Ng5)/,
  );
});

it('calls it a hanging piece when a check or a pawn grab just loses one', async (test) => {
  const relay = await startLibrary(test);
  const lost = (FEN, moves) =>
    game({ White: 'Ada', Black: 'Bob', Result: '0-1', FEN }, `${moves} 0-1`);
  await relay.say('import_games', {
    player: 'Ada',
    pgn: [
      lost('8/pp4k1/7R/8/4b3/8/PP3PPK/8 w - - 0 1', '1. Rh7+'),
      lost('1n3rk1/pp4pp/4p3/3p4/8/1B6/PP3PPP/3R2K1 w - - 0 1', '1. Bxd5'),
    ].join('\n'),
  });
  const { habits } = await relay.say('get_insights');
  assert.deepEqual(
    habits.map(({ habit, times }) => [habit, times]),
    [['hangsPieces', 2]],
  );
});

it('counts a winning position that was not won, and errors by the clock that was left', async (test) => {
  const relay = await startLibrary(test);
  const tags = {
    White: 'Ada',
    Black: 'Bob',
    Result: '1/2-1/2',
    TimeControl: '100+0',
    FEN: '7k/8/8/5K2/8/8/8/6Q1 w - - 0 1',
  };
  await relay.say('import_games', {
    player: 'Ada',
    pgn: game(
      tags,
      '1. Kf6 { [%clk 0:01:30] } Kh7 2. Qg5 { [%clk 0:00:08] } Kh8 3. Qg6 { [%clk 0:00:07] } 1/2-1/2',
    ),
  });
  const { winningPositions, byClock, habits } = await relay.say('get_insights');
  assert.deepEqual(
    [winningPositions.games, winningPositions.notWon, winningPositions.examples[0].move],
    [1, 1, '3. Qg6'],
  );
  assert.deepEqual(
    byClock.map(({ timeLeft, moves, errors }) => [timeLeft, moves, errors]),
    [
      ['overHalf', 2, 0],
      ['underTenth', 1, 1],
    ],
  );
  assert.deepEqual(
    habits.map(({ habit, pointsLost }) => [habit, pointsLost]),
    [['allowsDraws', 0.48]],
  );
});

it(
  'lets an agent say what to work on, and why a move was bad, in 2,000 tokens',
  needsData,
  async (test) => {
    const relay = await startLibrary(test, {
      env: { CHESS_QUICK_NODES: IS_SANITIZED ? '2000' : '30000' },
    });
    await relay.say('import_games', { pgn: playersFirstGames(12) });
    const agent = await overHttp(test, 'modern', relay, '?tools=library');
    let talk = '';
    const ask = async (tool, input) => {
      const text = await agent.say(tool, input);
      talk += tool + JSON.stringify(input) + text;
      return JSON.parse(text);
    };
    assert.equal((await ask('get_insights', {})).habits.length, 3);
    const [last] = (await ask('find_games', { limit: 1, own: true })).games;
    const { playedByName, classification } = await ask('evaluate_move', {
      game_id: last.id,
      ply: last.color === 'white' ? 27 : 28,
    });
    assert.deepEqual([playedByName.toLowerCase(), typeof classification], [last.color, 'string']);
    const tokens = getEncoding('o200k_base').encode(talk).length;
    test.diagnostic(`${tokens} tokens`);
    assert.ok(tokens < 2000, `${tokens} tokens`);
  },
);

it("keeps a player's report to the games and errors that count", async () => {
  const own = (tags, moves) => game({ White: 'Émile', Black: 'Other', ...tags }, moves);
  const input = [
    own({ Result: '1-0' }, '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0'),
    own({ Result: '0-1' }, '1. f3 e5 2. g4 Qh4# 0-1'),
    own({}, '1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 *'),
    own({ Result: '1-0' }, '1-0'),
    // White is a rook down, and allows mate.
    own({ FEN: '1r2r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1' }, '1. Rd7 Re1# 0-1'),
  ].join('');
  const { stdout } = await rookery(
    ['review', '-', '--json', '--player', 'EMILE', '--profile', 'instant'],
    { input },
  );
  const lines = stdout.trim().split('\n').map(JSON.parse);
  const { report } = lines.pop();
  const accuracies = lines.map(({ accuracy }) => accuracy?.white).filter(Boolean);
  assert.deepEqual([report.games, report.wins, accuracies.length], [3, 1, 3]);
  assert.ok(Math.abs(report.accuracy - accuracies.reduce((sum, value) => sum + value) / 3) < 0.06);
  assert.deepEqual(
    report.leftOut.map((why) => why.split('.')[0]),
    ['Game 3 cannot be read', 'Game 4 has no moves'],
  );
  assert.equal(lines[4].moves[0].reason.kind, 'allowsMate');
  assert.deepEqual(
    report.motifs.map(({ motif, allowed }) => [motif, allowed]),
    [['mate', 1]],
  );
  assert.ok(report.byOpening.every(({ opening }) => opening !== ''));
});
