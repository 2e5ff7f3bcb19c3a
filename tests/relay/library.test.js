// A relay's library: what it keeps and finds.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { makeFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import { LEGAL, OPERA } from '../support/games.js';
import { ADAS_GAMES, countsOf, game, playersFirstGames, startLibrary } from '../support/library.js';
import { replayPgn } from '../support/oracle.js';
import { IS_SANITIZED, needsData } from '../support/project.js';
import { rookery } from '../support/relay.js';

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
    const pgn = playersFirstGames(IS_SANITIZED ? 200 : 2000);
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
