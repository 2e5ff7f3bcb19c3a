import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { parsePgn } from 'chessops/pgn';
import { arena } from '../support/arena.js';
import { replayPgn } from '../support/oracle.js';
import { ROOKERY, START } from '../support/project.js';
import {
  dataFolder,
  FIRST_LEGAL_MOVE,
  launch,
  rookery,
  scratchFolder,
  startRelay,
} from '../support/relay.js';
import { heldStep, startClaude, startOpenAi, TOKENS_A_REPLY } from '../support/stand-ins.js';
import { eventually } from '../support/waiting.js';

const gamesOf = ({ wins, draws, losses }) => wins + draws + losses;
const tagsIn = (pgn) => parsePgn(pgn).map(({ headers }) => Object.fromEntries(headers));

it('plays a round robin among every kind of player, and writes it in every form', async (test) => {
  const [claude, openAi] = [await startClaude(test), await startOpenAi(test)];
  const folder = scratchFolder();
  const env = { ...claude.env, ...openAi.env, CHESS_LLM_PRICES: 'claude=0/1000' };
  const field = [
    'engine:4',
    'claude',
    'openai:qwen3',
    `+1,"x"=exec:env > seen; ${FIRST_LEGAL_MOVE}`,
    'Fish=uci:stockfish;Hash=1',
  ];
  const args = [...field, '--pairs', '1', '-j', '3', '--nodes', '5000', '--assistance', 'legal'];
  const { status, stderr, players } = await arena([...args, '--csv', 'a.csv', '--pgn', 'a.pgn'], {
    folder,
    env,
  });
  assert.equal(status, 0, stderr);
  assert.match(stderr, /^Watch at http:\S+#\/arena\/\w+\n.*\[#{30}\] 20\/20 games\n$/s);
  assert.doesNotMatch(readFileSync(join(folder, 'seen'), 'utf8'), /made-up/);
  assert.ok(claude.requests.every(({ briefing }) => !briefing.includes('Safety')));

  const pgn = readFileSync(join(folder, 'a.pgn'), 'utf8');
  const [tags, games] = [tagsIn(pgn), replayPgn(pgn)];
  assert.equal(new Set(tags.map(({ White, Black }) => `${White} ${Black}`)).size, 20);
  assert.deepEqual(
    [tags[1].White, tags[1].Round, games[1].san.slice(0, 6)],
    [tags[0].Black, '2', games[0].san.slice(0, 6)],
  );
  for (const [name, row] of Object.entries(players)) {
    const won = tags.filter(
      ({ White, Black, Result }) => ({ '1-0': White, '0-1': Black })[Result] === name,
    );
    assert.deepEqual(
      [row.wins, gamesOf(row), row.against.map(gamesOf).toSorted()],
      [won.length, 8, [0, 2, 2, 2, 2]],
    );
  }
  assert.ok(players['Engine L4'].isAnchor && players.Fish.elo > players.qwen3.elo);
  const { tokensPerGame, usage } = players['Claude Opus 5.5'];
  assert.equal(tokensPerGame, Math.floor((claude.requests.length * TOKENS_A_REPLY) / 8));
  assert.ok(Math.abs(usage.cost - claude.requests.length * 0.05) < 1e-9);
  assert.match(
    readFileSync(join(folder, 'a.csv'), 'utf8'),
    /^\ufeffplayer,elo,.*\r\n"'\+1,""x""",-?\d+,/s,
  );

  const asked = claude.requests.length;
  const again = await rookery(['arena', ...args], { folder, env });
  assert.match(
    again.stdout,
    /^Round robin of 5\n\nPlayer +Elo +95% +Won.*\nEngine L4 +\d+ +anchor /s,
  );
  assert.equal(claude.requests.length, asked);
});

it('goes on after a kill, and replays no game and no move', async (test) => {
  const claude = await startClaude(test);
  const options = { folder: scratchFolder(), env: claude.env };
  const args = ['claude', 'engine:3', '--pairs', '3'];
  const gameOf = ({ briefing }) => /game (\w+)\./.exec(briefing)[1];
  const isInThirdGame = () => new Set(claude.requests.slice(0, -1).map(gameOf)).size === 3;
  claude.standing = () => (isInThirdGame() ? heldStep() : {});
  const first = launch(ROOKERY, ['arena', ...args], options);
  test.after(() => first.child.kill());
  await eventually(() => assert.ok(isInThirdGame()));
  first.child.kill('SIGKILL');
  await first.exit;
  claude.standing = () => ({});

  const { report } = await arena(args, options);
  const questions = claude.requests.map(
    (request) => gameOf(request) + /ply (\d+)/.exec(request.briefing)[1],
  );
  assert.deepEqual([report.gamesEnded, questions.length - new Set(questions).size], [6, 1]);
  const longer = await arena(['claude', 'engine:3', '--pairs', '4'], options);
  assert.deepEqual([longer.report.gamesEnded, new Set(claude.requests.map(gameOf)).size], [8, 8]);

  const relay = await startRelay(test, {
    args: ['--db', join(dataFolder(options.folder), `arenas/${report.id}.db`)],
  });
  assert.deepEqual(
    (await relay.get(`/api/arenas/${report.id}`)).body.standings,
    longer.report.standings,
  );
});

it('counts a forfeit as a loss, and in a column of its own', async () => {
  const { players } = await arena([
    'Fool=exec:echo MOVE: Ka9',
    'engine:1',
    'engine:2',
    '--format',
    'gauntlet',
    '--pairs',
    '1',
  ]);
  assert.deepEqual(
    [players.Fool.forfeits, players.Fool.usage.illegalTries, players.Fool.losses, players.Fool.low],
    [4, 12, 4, null],
  );
  assert.deepEqual([players['Engine L1'].winsByForfeit, players['Engine L1'].wins], [2, 2]);
  assert.ok(players.Fool.elo < players['Engine L1'].elo);
});

it("forfeits a loss on time, silence, and an engine's illegal move or second crash", async (test) => {
  const claude = await startClaude(test);
  claude.standing = () => heldStep();
  const folder = scratchFolder();
  const fake = (name, answer) => {
    const script = `while read c; do case $c in uci) echo uciok;; isready) echo readyok;; go*) ${answer};; esac; done`;
    writeFileSync(join(folder, name), script);
    return `${name}=uci:sh ${name}`;
  };
  const failing = [
    'Slow=claude',
    'Silent=exec:true',
    fake('Fake', 'echo bestmove a1a1'),
    fake('Crash', 'kill -9 $$'),
  ];
  const { status, players } = await arena(
    ['engine:1', ...failing, '--format', 'gauntlet', '--pairs', '1', '-j', '4', '-t', '0.17'],
    { folder, env: claude.env },
  );
  for (const player of [players.Slow, players.Silent, players.Fake, players.Crash])
    assert.deepEqual([status, player.forfeits, player.losses], [0, 2, 2], player.name);
  const { report, players: rated } = await arena(['--rate', 'Fool=exec:echo MOVE: Ka9']);
  assert.ok(report.gamesEnded < 20 && rated.Fool.high < 0, JSON.stringify(rated.Fool));
});

it("takes no time off a player's clock for its provider's outage", async (test) => {
  const claude = await startClaude(test);
  const options = { folder: scratchFolder(), env: claude.env };
  const args = ['claude', 'engine:5', '--pairs', '1', '-t', '0.17', '--stay'];
  // Each of the two outages lasts longer than the clock.
  claude.script.push({ status: 529, headers: { 'retry-after': '11' } }, { status: 402 });
  const { child, output, exit } = launch(ROOKERY, ['arena', ...args, '-j', '2'], options);
  test.after(() => child.kill('SIGKILL'));
  await eventually(() => assert.match(output.stdout, /Won by forfeit/));
  child.kill('SIGINT');
  assert.match((await exit).stderr, /answered 402/);
  const { players } = await arena(args.slice(0, -1), options);
  const { forfeits, losses } = players['Claude Opus 5.5'];
  assert.deepEqual([forfeits, losses], [0, 2]);
});

it('writes its files while it stays, and keeps its games from being deleted', async (test) => {
  const folder = scratchFolder();
  const args = ['arena', 'random', 'engine:2', '--pairs', '1', '--stay', '--json', 'a.json'];
  const { child, output, exit } = launch(ROOKERY, args, { folder });
  test.after(() => child.kill('SIGKILL'));
  await eventually(() => assert.match(output.stdout, /\nRandom +0 +anchor .*Accuracy/s));
  const { id, gamesEnded } = JSON.parse(readFileSync(join(folder, 'a.json'), 'utf8'));
  const site = /(http:\S+)\/#/.exec(output.stderr)[1];
  const games = await (await fetch(`${site}/api/arenas/${id}/games`)).json();
  const refusal = await fetch(`${site}/api/games/${games[0].id}`, { method: 'DELETE' });
  assert.deepEqual([gamesEnded, games.length, refusal.status], [2, 2, 409]);
  child.kill('SIGINT');
  const { status, stdout } = await exit;
  assert.deepEqual([status, stdout.match(/Accuracy/g).length], [0, 1]);
});

it('cannot be deleted while it runs, and ends at Ctrl+C although an engine never answers', async (test) => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'mute'),
    'while read c; do case $c in uci) echo uciok;; isready) echo readyok;; go*) : > asked;; esac; done',
  );
  const { child, output, exit } = launch(
    ROOKERY,
    ['arena', 'uci:sh mute', 'engine:1', '--nodes', '100'],
    {
      folder,
    },
  );
  test.after(() => child.kill('SIGKILL'));
  await eventually(() => readFileSync(join(folder, 'asked')));
  const page = await eventually(() => /(http:\S+)\n/.exec(output.stderr)[1]);
  const address = page.replace('#/arena', 'api/arenas');
  assert.equal((await fetch(address, { method: 'DELETE' })).status, 409);
  child.kill('SIGINT');
  await eventually(() => assert.equal(child.exitCode, 1));
  assert.match((await exit).stderr, /interrupted. The same command takes it up again/);
});

it("stops at the match's token cap until that is raised, and aborts a game at its own", async (test) => {
  const claude = await startClaude(test);
  const options = { folder: scratchFolder(), env: claude.env };
  const args = [
    'claude:a:low',
    'claude:a:high',
    '--pairs',
    '1',
    '--game-token-cap',
    `${4 * TOKENS_A_REPLY}`,
    '--token-cap',
  ];
  for (let run = 0; run < 2; run++) {
    const { status, stderr, players } = await arena([...args, `${6 * TOKENS_A_REPLY}`], options);
    assert.equal(players['a, low'].usage.replies + players['a, high'].usage.replies, 6);
    assert.deepEqual([status, claude.requests.length], [1, 6]);
    assert.match(stderr, /Error: The arena has spent 9300 tokens/);
  }
  const { status, stderr, report, players } = await arena([...args, '1000000'], options);
  assert.deepEqual(
    [status, claude.requests.length, report.gamesAborted, Object.keys(players)],
    [0, 8, 2, ['a, high', 'a, low']],
    stderr,
  );
});

it('goes on after a kill, when the request that was lost takes a game over its cap', async (test) => {
  const claude = await startClaude(test);
  claude.script.push(heldStep());
  const options = { folder: scratchFolder(), env: claude.env };
  const args = ['claude:a:low', 'claude:a:high', '--pairs', '1', '--game-token-cap', '1000'];
  const { child, exit } = launch(ROOKERY, ['arena', ...args], options);
  test.after(() => child.kill('SIGKILL'));
  await eventually(() => assert.equal(claude.requests.length, 1));
  child.kill('SIGKILL');
  await exit;
  const { status, stderr, report } = await arena(args, options);
  assert.deepEqual([status, report.gamesAborted, claude.requests.length], [0, 2, 2], stderr);
});

it('stops and says why when a player cannot go on', async (test) => {
  const claude = await startClaude(test);
  const { status, stderr } = await arena(['claude', 'engine:1', '-j', '2'], {
    env: { ...claude.env, ANTHROPIC_API_KEY: 'wrong-key' },
  });
  assert.deepEqual([status, claude.requests.length], [1, 2]);
  assert.match(stderr, /Error: Claude Opus 5.5: The Claude API answered 401/);
});

// Their play is random, so a true interval misses one time in twenty. These allow twice as much.
const isNear = ({ elo, low, high }, truth) => 2 * low - elo <= truth && truth <= 2 * high - elo;

it('rates one player against the opponents near it', async () => {
  const { players } = await arena([
    '--rate',
    'Mystery=rated:1100',
    '-j',
    '2',
    '--margin',
    '250',
    '--review',
    'none',
  ]);
  const { low, high, isAnchor, accuracy } = players.Mystery;
  assert.ok(
    !isAnchor && high - low < 600 && isNear(players.Mystery, 1100),
    JSON.stringify(players.Mystery),
  );
  assert.deepEqual([players['Engine L9'], accuracy], [undefined, null]);
});

it('rates players by puzzles, with one request for each', async (test) => {
  const claude = await startClaude(test);
  const options = { folder: scratchFolder(), env: claude.env };
  const field = [
    'rated:900',
    'rated:2000',
    'Fish=uci:stockfish',
    'claude',
    '--nodes',
    '50000',
    '-j',
    '2',
  ];
  await arena([...field, '--puzzles', '20'], options);
  const { report, players } = await arena([...field, '--puzzles', '100'], options);
  assert.deepEqual([report.gamesEnded, claude.requests.length], [400, 100]);
  for (const rating of [900, 2000])
    assert.ok(isNear(players[`Rookery ${rating}`], rating), JSON.stringify(players));
  assert.ok(players.Fish.wins >= 97 && players.Fish.low > 2200, JSON.stringify(players.Fish));
  assert.ok(players['Claude Opus 5.5'].high < 600);
  assert.doesNotMatch(claude.requests.map(({ briefing }) => briefing).join(), /Safety|#/);
});

it('starts from Chess960 or from a file, and names a line that it cannot read', async () => {
  const folder = scratchFolder();
  const starts = async (...args) =>
    tagsIn(
      (
        await rookery(['arena', 'engine:1', 'engine:1', '--pairs', '2', '--pgn', '-', ...args], {
          folder,
        })
      ).stdout,
    ).map(({ FEN }) => FEN);
  const shuffled = await starts('--variant', 'chess960');
  assert.deepEqual([shuffled[0] === shuffled[1], new Set([START, ...shuffled]).size], [true, 3]);
  const ending = '4k3/8/8/8/8/8/4P3/4K3 b - -';
  writeFileSync(join(folder, 'book.epd'), `\ufeff${ending} id "pawn";\r\n\r\n`, 'utf16le');
  assert.deepEqual(await starts('--openings', 'book.epd'), Array(4).fill(`${ending} 0 1`));

  writeFileSync(join(folder, 'bad.pgn'), '1. e4 e5 *\n\n1. e4 e4 *');
  const cases = [
    [['engine:1', 'engine:2', '--openings', 'bad.pgn'], /bad.pgn. Line 3/],
    [['engine:1'], /2 to 16 players/],
    [['engine:1', 'uci:stockfish;Skil Level=0'], /has no option "Skil Level"/],
    [['engine:1', 'engine:2', '--csv', 'no/such.csv'], /^Error: Cannot open no.such.csv/],
    [['random', '--puzzles', '601'], /only 600 puzzles/],
    [['random', '--puzzles', '5', '-t', '5'], /Puzzles have no/],
    [['engine:1', 'agent'], /move by themselves/],
    [['engine:1', 'uci:no-such-engine'], /Cannot start no-such-engine/],
    [['engine:1', 'engine:2', '--pairs', '0'], /--pairs must be/],
    [['engine:1', '--rate', 'engine:2'], /--rate takes one player/],
  ];
  for (const [args, message] of cases)
    assert.match((await rookery(['arena', ...args], { folder })).stderr, message);
});
