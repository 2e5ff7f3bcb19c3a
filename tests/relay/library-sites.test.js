// Games from Lichess and Chess.com, against stand-ins.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { adasGame, adasGames, lichessPgn, startSites } from '../support/chess-sites.js';
import { countsOf, startLibrary } from '../support/library.js';
import { eventually } from '../support/waiting.js';

const DAY_MS = 86_400_000;

async function setUp(test) {
  const sites = await startSites(test);
  return { sites, relay: await startLibrary(test, { env: sites.env }) };
}

it('brings all of a Lichess account, and later only what is new', async (test) => {
  const { sites, relay } = await setUp(test);
  // As in a simultaneous display, the games round the end of the first page begin in one second.
  sites.lichess.ada = adasGames(250).map((game) =>
    Math.abs(game.number - 150) < 5 ? { ...game, at: adasGame(150).at + game.number } : game,
  );
  const first = await relay.say('import_games', { lichess: 'Ada' });
  assert.deepEqual([countsOf(first), first.state, first.players], [[250, 0, 0], 'done', ['Ada']]);
  assert.deepEqual(
    [await relay.count({ color: 'black' }), await relay.count({ result: 'win' })],
    [63, 62],
  );

  await relay.crashAndRestart();
  sites.requests = [];
  assert.deepEqual(countsOf(await relay.say('import_games', { lichess: '@ada ' })), [0, 0, 0]);
  assert.equal(sites.requests.length, 1);
  sites.lichess.ada.push(...adasGames(130, 250));
  assert.deepEqual(countsOf(await relay.say('import_games')), [130, 0, 0]);
  assert.deepEqual(countsOf(await relay.say('import_games')), [0, 0, 0]);
  assert.equal(await relay.count(), 380);
});

it('keeps what came before the connection broke, and goes on from there', async (test) => {
  const { sites, relay } = await setUp(test);
  sites.lichess.ada = adasGames(150);
  sites.meddle = (answer) => {
    answer.cutAt = answer.body.indexOf('2.', answer.body.indexOf('game0119'));
  };
  const cut = await relay.say('import_games', { lichess: 'ada' });
  assert.deepEqual([countsOf(cut), cut.state], [[30, 0, 0], 'failed']);
  assert.match(cut.message, /connection to Lichess was lost.*kept/);
  sites.meddle = () => {};
  sites.lichess.ada.push(adasGame(150));
  assert.equal((await relay.say('import_games', { lichess: 'ada' })).added, 121);
  const { games } = await relay.say('find_games', { text: 'rival119' });
  assert.deepEqual(
    games.map(({ plies }) => plies),
    [5],
  );
});

it('shows its progress, can be cancelled, and asks one thing at a time', async (test) => {
  const { sites, relay } = await setUp(test);
  Object.assign(sites.lichess, { ada: adasGames(150), bob: [], cyd: [] });
  sites.meddle = (_answer, path) => path.includes('until') && new Promise(() => {});
  await eventually(async () => {
    const { state, added, reached } = await relay.say('import_games', {
      lichess: 'ada',
      timeout_seconds: 0,
    });
    assert.deepEqual(
      [state, added, reached, sites.requests.length],
      ['running', 100, '2024-01-12', 2],
    );
  });
  for (const lichess of ['bob', 'cyd'])
    await relay.say('import_games', { lichess, timeout_seconds: 0.1 });
  assert.equal(sites.mostAtOnce, 1);
  const stopped = await relay.say('import_games', { lichess: 'ada', cancel: true });
  assert.deepEqual([stopped.state, stopped.total], ['cancelled', 100]);
  assert.equal((await relay.say('import_games', { lichess: 'cyd' })).state, 'done');
});

it('says so while Lichess has asked for a pause, and sends nothing meanwhile', async (test) => {
  const { sites, relay } = await setUp(test);
  sites.lichess.ada = adasGames(1);
  sites.meddle = (answer) => Object.assign(answer, { status: 429 });
  await eventually(async () =>
    assert.equal(
      (await relay.say('import_games', { lichess: 'ada', timeout_seconds: 0 })).pausedBy,
      'lichess',
    ),
  );
  await relay.say('import_games', { lichess: 'ada', cancel: true });
  await relay.say('import_games', { lichess: 'ada', timeout_seconds: 0.3 });
  assert.equal(sites.requests.length, 1);
});

it('takes a correspondence game once it has ended, and names one that is not chess', async (test) => {
  const { sites, relay } = await setUp(test);
  sites.lichess.ada = [
    adasGame(0, { result: '*', moves: '1. e4' }),
    adasGame(1, { variant: 'Atomic' }),
    adasGame(2),
  ];
  const first = await relay.say('import_games', { lichess: 'ada' });
  assert.deepEqual(countsOf(first), [1, 0, 1]);
  assert.match(first.problems[0], /^lichess.org\/game0001 cannot be read.*Atomic/);
  assert.match(
    (await relay.call('import_games', { url: 'lichess.org/game0000' })).message,
    /still being played/,
  );
  sites.lichess.ada[0] = adasGame(0);
  assert.deepEqual(countsOf(await relay.say('import_games')), [1, 0, 0]);
});

it('fetches each month of Chess.com once, and leaves a deleted game out', async (test) => {
  const { sites, relay } = await setUp(test);
  const lastYear = adasGames(3).map((game) => ({
    ...game,
    at: game.at + game.number * 31 * DAY_MS,
  }));
  sites.chesscom.ada = [...lastYear, adasGame(3, { at: Date.now() })];
  assert.deepEqual(countsOf(await relay.say('import_games', { chesscom: 'Ada' })), [4, 0, 0]);
  const [newest] = (await relay.say('find_games')).games;
  assert.deepEqual([newest.black, newest.color, newest.speed], ['rival3', 'white', 'blitz']);
  await relay.say('update_library', { delete: [newest.id] });
  sites.chesscom.ada.push(adasGame(4, { at: Date.now() }));
  sites.requests = [];
  assert.deepEqual(countsOf(await relay.say('import_games', { chesscom: 'ada' })), [1, 1, 0]);
  assert.deepEqual(
    sites.requests.filter((path) => path.includes('2024')),
    [],
  );
  assert.equal(await relay.count(), 4);
});

it("tells the user from a namesake on the other site, and from an opponent's account", async (test) => {
  const { sites, relay } = await setUp(test);
  sites.lichess.ada = adasGames(2);
  sites.chesscom.rival6 = [adasGame(6)];
  await relay.say('import_games', { lichess: 'ada' });
  await relay.say('import_games', { chesscom: 'rival6', player: 'Lovelace' });
  assert.deepEqual([await relay.count(), await relay.count({ own: true })], [3, 2]);
});

it("takes a game or a study by any form of its link, and knows it from the account's", async (test) => {
  const { sites, relay } = await setUp(test);
  sites.lichess.ada = adasGames(2);
  sites.chesscom.ada = adasGames(2, 6);
  const chapter = (id, name, moves) =>
    `[StudyName "Traps"]\n[ChapterName "${name}"]\n[ChapterURL "https://lichess.org/study/Study123/${id}"]\n\n${moves} *\n\n`;
  sites.studies.Study123 =
    chapter('Chapter1', 'Legal', '1. e4 { Begin } e5') + chapter('Chapter2', 'Fool', '1. f3');
  sites.studies['Study123/Chapter1'] = chapter('Chapter1', 'Legal', '1. e4 { Begin } e5 2. Nf3');
  const imported = async (url, more) => countsOf(await relay.say('import_games', { url, ...more }));
  assert.deepEqual(await imported('https://lichess.org/game0001SeCr/black#7'), [1, 0, 0]);
  assert.deepEqual(await imported('https://lichess.org/@/Ada/all'), [1, 1, 0]);
  assert.deepEqual(
    countsOf(await relay.say('import_games', { pgn: lichessPgn(adasGame(0)) })),
    [0, 1, 0],
  );
  assert.ok(!sites.requests.join().includes('SeCr'));

  assert.deepEqual(await imported('lichess.org/study/Study123'), [2, 0, 0]);
  assert.deepEqual(await imported('lichess.org/study/Study123/Chapter1'), [0, 1, 0]);
  const { games } = await relay.say('find_games', { study: 'Traps' });
  assert.deepEqual(
    games.map((game) => `${game.chapter} ${game.plies}`),
    ['Legal 3', 'Fool 1'],
  );

  const game = 'https://www.chess.com/game/live/1006';
  assert.match((await relay.call('import_games', { url: game })).message, /only by its player/);
  assert.deepEqual(await imported(`${game}?username=ada`), [1, 0, 0]);
  assert.deepEqual(
    await imported('https://www.chess.com/analysis/game/live/1007?tab=review', { player: 'Ada' }),
    [1, 0, 0],
  );
});

it('asks only the two sites, for what a name can stand for, and follows no redirect', async (test) => {
  const { sites, relay } = await setUp(test);
  const other = await startSites(test);
  const refused = [
    { url: `${other.url}/game0001` },
    { url: `https://lichess.org@127.0.0.1:${new URL(other.url).port}/game0001` },
    { url: 'https://lichess.org/study/../api/account' },
    { url: 'file:///games.pgn' },
    { lichess: '../account' },
    { chesscom: 'ada?x=1' },
    { file: 'games.pgn' },
    { lichess: 'ada', pgn: '1. e4' },
  ];
  for (const input of refused)
    assert.equal(
      (await relay.call('import_games', input)).error,
      'bad_request',
      JSON.stringify(input),
    );
  assert.deepEqual(sites.requests, []);
  assert.equal(
    (await relay.call('import_games', { lichess: 'nobody' })).message,
    'Lichess does not know the player "nobody".',
  );
  sites.meddle = (answer) =>
    Object.assign(answer, { status: 302, headers: { location: other.url } });
  assert.match((await relay.call('import_games', { chesscom: 'ada' })).message, /status 302/);
  assert.deepEqual([other.requests, (await relay.say('update_library')).accounts], [[], []]);
});

it("does not take the link to a friend's page for another account of the user", async (test) => {
  const { sites, relay } = await setUp(test);
  sites.lichess.ada = adasGames(2);
  sites.lichess.rival1 = [adasGame(1)];
  await relay.say('import_games', { url: 'https://lichess.org/@/ada' });
  const { players } = await relay.say('import_games', { url: 'https://lichess.org/@/rival1' });
  assert.deepEqual([players, await relay.count({ own: true })], [['ada'], 2]);
});
