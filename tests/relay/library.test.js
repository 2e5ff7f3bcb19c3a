// A relay's library: what it keeps, finds and adds up.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { makeFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import { getEncoding } from 'js-tiktoken';
import { adasGames, lichessPgn } from '../support/chess-sites.js';
import { LEGAL, OPERA } from '../support/games.js';
import { countsOf, startLibrary } from '../support/library.js';
import { overHttp, overStdio } from '../support/mcp.js';
import { replayPgn } from '../support/oracle.js';
import { DATA, IS_SANITIZED, needsData } from '../support/project.js';
import { AGENT, FOOLS_MATE, HUMAN, rookery, scratchFolder } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const ADAS_GAMES = adasGames(8).map(lichessPgn).join('');
const game = (tags, moves) =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves}\n\n`;
const readPlayersGames = () => readFileSync(`${DATA}/human/one_player.pgn`, 'utf8');
const firstGames = (pgn, count) => pgn.split(/(?=\[Event )/, count).join('');

/** By position and the player's colour, the results of each move, as chessops replays the games. */
function treeByChessops(pgn, player) {
  const tree = new Map();
  for (const { headers, moves } of parsePgn(pgn)) {
    const color = headers.get('White') === player ? 'white' : 'black';
    const outcome =
      { '1/2-1/2': 'draws', [color === 'white' ? '1-0' : '0-1']: 'wins' }[headers.get('Result')] ??
      'losses';
    const position = startingPosition(headers).unwrap();
    const seen = new Set();
    for (const node of moves.mainline()) {
      const key = `${color}|${makeFen(position.toSetup(), { epd: true })}`;
      const san = makeSanAndPlay(position, parseSan(position, node.san));
      if (seen.has(key)) continue;
      seen.add(key);
      if (!tree.has(key)) tree.set(key, {});
      tree.get(key)[san] ??= { games: 0, wins: 0, draws: 0, losses: 0 };
      tree.get(key)[san].games++;
      tree.get(key)[san][outcome]++;
    }
  }
  return tree;
}

it(
  "counts a real player's games as chessops does, in every part of the game",
  needsData,
  async (test) => {
    const pgn = firstGames(readPlayersGames(), IS_SANITIZED ? 200 : 2000);
    const relay = await startLibrary(test);
    const headers = parsePgn(pgn).map((parsed) => Object.fromEntries(parsed.headers));
    const imported = await relay.say('import_games', { pgn });
    assert.deepEqual(
      [countsOf(imported), imported.players],
      [[headers.length, 0, 0], ['Club Player']],
    );
    await relay.crashAndRestart();

    const isWhite = ({ White }) => White === 'Club Player';
    const searches = [
      [{ color: 'white' }, isWhite],
      [{ color: 'black', result: 'win' }, (tags) => !isWhite(tags) && tags.Result === '0-1'],
      [{ result: 'draw' }, ({ Result }) => Result === '1/2-1/2'],
      [{ opening: 'b13' }, ({ ECO }) => ECO === 'B13'],
      [{ since: '2024-03-01', until: '2024-03' }, (tags) => tags.Date.startsWith('2024.03')],
      [{ speed: 'rapid' }, ({ Event }) => Event.includes('Rapid')],
      [{ speed: 'blitz' }, ({ Event }) => Event.includes('Blitz')],
    ];
    for (const [search, fits] of searches)
      assert.equal(await relay.count(search), headers.filter(fits).length, JSON.stringify(search));

    const gamesIn = (moves) => Object.values(moves).reduce((sum, { games }) => sum + games, 0);
    const sample = [...treeByChessops(pgn, 'Club Player')].filter(
      ([, moves], index) => gamesIn(moves) >= 10 || index % 500 === 0,
    );
    assert.ok(sample.length > 40);
    for (const [key, expected] of sample) {
      const [color, fen] = key.split('|');
      const { moves } = await relay.say('explore_games', { color, fen });
      assert.deepEqual(
        Object.fromEntries(moves.map(({ san, ...results }) => [san, results])),
        expected,
        key,
      );
    }
  },
);

it('stores a game once, whichever program has written it, and adds the notes of each copy', async (test) => {
  const relay = await startLibrary(test);
  const tags = { White: 'Müller, Émile', Black: 'Łukasz', Date: '2024.05.01', Result: '1-0' };
  const imported = async (pgn) =>
    countsOf(await relay.say('import_games', { pgn, player: 'emile muller' }));
  const moves = '1. e4 e5 2. Nf3 1-0';
  assert.deepEqual(
    await imported(
      game(
        { ...tags, Event: 'Club', Round: 1 },
        '1. e4 { [%clk 0:05:00] } e5 2. Nf3 { Mine } 1-0',
      ).repeat(2),
    ),
    [1, 1, 0],
  );
  const copy = { ...tags, White: 'Emile MULLER', Event: 'Club ch', Date: '1.5.2024' };
  assert.deepEqual(
    await imported(game(copy, '1. e4! { Theirs [%clk 0:05:00] } e5 (1... c5) 2. Nf3 1-0')),
    [0, 1, 0],
  );
  const others = [{ Round: 2 }, { Date: '2024.05.02' }, { Black: 'Someone' }].map((other) =>
    game({ ...tags, ...other }, moves),
  );
  assert.deepEqual(await imported(others.join('')), [3, 0, 0]);

  const { games } = await relay.say('find_games', {
    text: 'lukasz CLUB',
    color: 'white',
    with_pgn: true,
  });
  assert.equal(games.length, 1);
  assert.equal(
    games[0].pgn.split('\n\n')[1].replace(/\s+/g, ' ').trim(),
    '1. e4 $1 { [%clk 0:05:00] } { Theirs } 1... e5 ( 1... c5 ) 2. Nf3 { Mine } 1-0',
  );
  assert.deepEqual(
    [await relay.count({ text: 'ÉMILE' }), await relay.count({ moves: ['e4', 'c5'] })],
    [4, 0],
  );
});

it('knows castling, promotions and set-up positions after a restart', async (test) => {
  const relay = await startLibrary(test);
  const pgn = [
    OPERA,
    game(
      { Variant: 'Chess960', FEN: 'rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w AHah - 0 1' },
      '1. O-O-O O-O *',
    ),
    game({ FEN: '4k3/P7/8/8/3p4/8/4P2K/8 w - - 0 1' }, '1. e4 dxe3 2. a8=N e2 3. Kg2 e1=R *'),
  ].join('\n\n');
  await relay.say('import_games', { pgn });
  await relay.crashAndRestart();
  const exported = await rookery(['export', '--kind', 'games', '--db', relay.database]);
  assert.deepEqual(replayPgn(exported.stdout), replayPgn(pgn));
  const { games } = await relay.say('find_games');
  for (const { id, plies } of games) {
    const found = await relay.say('find_games', { game_id: id });
    assert.deepEqual(
      found.games.map((reached) => [reached.id, reached.ply]),
      [[id, plies]],
    );
  }
  assert.equal(games.length, 3);
});

it('says what is wrong with an import or a search, and whom it takes for the user', async (test) => {
  const relay = await startLibrary(test);
  assert.match((await relay.say('get_insights')).message, /no games yet/);
  assert.match(
    (await relay.call('import_games', { pgn: 'A shopping list' })).message,
    /No game was found/,
  );
  const typo = game({ White: 'A', Black: 'B' }, '1. e4 e5 2. Ke3 *');
  const report = await relay.say('import_games', { pgn: `${LEGAL}\n\n${typo}`, player: 'Legale' });
  assert.deepEqual([countsOf(report), report.players], [[1, 0, 1], []]);
  assert.match(report.problems[0], /^Game 2 cannot be read. Line 7: Illegal move Ke3/);
  assert.match(report.message, /No game names "Legale"/);
  assert.match((await relay.say('explore_games')).message, /No game is known to be the user's/);
  assert.match(
    (await relay.call('find_games', { since: 'last week' })).message,
    /since is a date such as/,
  );
  assert.match(
    (await relay.say('import_games', { pgn: ADAS_GAMES })).message,
    /"Ada" is in most of the games/,
  );
  assert.equal(
    (await relay.say('update_library', { remove_player: 'ADA', add_player: 'Legal' })).ownGames,
    1,
  );
});

it('deletes a game, and restores it with its review', async (test) => {
  const relay = await startLibrary(test);
  await relay.say('import_games', { pgn: LEGAL, player: 'Saint Brie' });
  await relay.say('get_insights');
  const { games } = await relay.say('find_games');
  const { id } = games[0];
  assert.equal(
    (await relay.call('update_library', { delete: [id, 'another'] })).error,
    'not_found',
  );
  assert.equal(await relay.count(), 1);
  await relay.say('update_library', { delete: [id] });
  await relay.crashAndRestart();
  assert.deepEqual(
    [await relay.count(), (await relay.call('inspect_position', { game_id: id })).error],
    [0, 'not_found'],
  );
  await relay.say('update_library', { restore: [id] });
  assert.deepEqual((await relay.say('find_games')).games, games);
  assert.ok(games[0].accuracy.black < games[0].accuracy.white);
});

it('takes game_id and ply on every tool that takes a position', async (test) => {
  const relay = await startLibrary(test);
  await relay.say('import_games', { pgn: LEGAL });
  const played = await relay.createGame();
  await played.play('e4', 'e5', 'Nf3');
  const [{ id }] = (await relay.say('find_games')).games;
  const fen = replayPgn('1. e4 e5')[0].finalFen;
  for (const game_id of [id, played.id]) {
    for (const tool of [
      'inspect_position',
      'analyze_position',
      'probe_endgame',
      'find_opening',
      'get_repertoire',
      'start_exercise',
      'tutor_turn',
    ])
      assert.equal((await relay.say(tool, { game_id, ply: 2, profile: 'instant' })).fen, fen, tool);
  }
  const { claims } = await relay.say('check_commentary', {
    game_id: id,
    ply: 4,
    moves: ['Bc4'],
    text: 'The bishop on c4 attacks the pawn on f7.',
  });
  assert.deepEqual(new Set(claims.map(({ verdict }) => verdict)), new Set(['true']));
  const verdict = await relay.say('evaluate_move', { game_id: id, ply: 10 });
  assert.deepEqual([verdict.move.san, verdict.reason.kind], ['Bxd1', 'allowsMate']);
  assert.equal(
    (await relay.say('evaluate_move', { game_id: id, ply: 9, move: 'dxe5' })).move.san,
    'dxe5',
  );
  assert.equal((await relay.say('review_game', { game_id: id })).moves[9].why, verdict.why);
  assert.equal(
    (await relay.call('inspect_position', { game_id: id, ply: 14 })).message,
    'ply is 14, but that game has 13.',
  );
  assert.equal((await relay.call('inspect_position', { game_id: id, fen })).error, 'bad_request');
});

it('takes a result from a later copy', async (test) => {
  const relay = await startLibrary(test);
  const tags = { White: 'Ada', Black: 'Bob', Date: '2024.01.01' };
  const first = await relay.say('import_games', { pgn: game(tags, '1. e4 { Mine } e6 *') });
  assert.deepEqual(first.players, []);
  await relay.say('import_games', {
    pgn: game({ ...tags, Result: '1-0' }, '1. e4 e6 1-0'),
    player: 'Ada',
  });
  const { games } = await relay.say('find_games', { result: 'win', with_pgn: true });
  assert.match(games[0].pgn, /Mine.*e6 1-0/);
  assert.equal(await relay.count(), 1);
});

it('searches with dates that are partly known, and with any apostrophe or spelling', async (test) => {
  const relay = await startLibrary(test);
  const dates = ['2024.??.??', '2024.06.??', '2024.06.02', '2023.12.31', '????.??.??'];
  const pgn = dates.map((date) =>
    game({ White: 'Ada', Date: date }, '1. d4 Nf6 2. c4 e6 3. Nf3 b6 *'),
  );
  await relay.say('import_games', { pgn: pgn.join('') });
  assert.equal(await relay.count({ since: '2024-01-01', until: '2024-12-31' }), 3);
  assert.equal(await relay.count({ since: '2024-07-01' }), 1);
  assert.equal(await relay.count({ until: '2023' }), 1);
  for (const since of ['2024-13-45', '2024-02-30'])
    assert.match((await relay.call('find_games', { since })).message, /^since is a date/);
  for (const opening of ['queens indian defence', 'Queen’s Indian'])
    assert.equal(await relay.count({ opening }), 5);
});

it("keeps a study together when a chapter's name has a colon", async (test) => {
  const relay = await startLibrary(test);
  const pgn = ['Exercise: Lucena', 'Philidor'].map((name, index) =>
    game(
      {
        Event: `Practice: Rooks: ${name}`,
        Site: `https://lichess.org/study/abcdefgh/chapter${index}`,
      },
      '1. e4 *',
    ),
  );
  await relay.say('import_games', { pgn: pgn.join('') });
  const { games } = await relay.say('find_games', { study: 'Practice: Rooks' });
  assert.deepEqual(
    games.map(({ chapter }) => chapter),
    ['Exercise: Lucena', 'Philidor'],
  );
});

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
    await relay.say('import_games', { pgn: firstGames(readPlayersGames(), 12) });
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
