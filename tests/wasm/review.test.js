import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { makePgn, parsePgn } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { LEGAL, LEGALS_BLUNDER, OPERA, SCHOLAR } from '../support/games.js';
import { positionOf, replayPgn } from '../support/oracle.js';
import { DATA, needsData, openToolbox } from '../support/project.js';

const review = (toolbox, pgn, more) =>
  toolbox.call('review_game', { pgn, profile: 'instant', ...more });

it('says where a game went wrong and why, in a form that other programs read', async (test) => {
  const toolbox = await openToolbox(test);
  const { moves, accuracy, accuracyByPhase, counts, annotatedPgn } = await review(
    toolbox,
    LEGAL.replace('e5', 'e5 $5 { Mine } (1... c5)'),
    { profile: 'quick' },
  );
  const { ply, san, classification, bestSan, why, centipawnLoss, refutationMotifs } = moves[9];
  assert.deepEqual(
    [ply, san, classification, bestSan, why, centipawnLoss, refutationMotifs],
    [10, 'Bxd1', 'blunder', 'dxe5', LEGALS_BLUNDER, null, ['mateIn2', 'mate']],
  );
  assert.deepEqual(
    [moves[10].onlyMove, moves[12].classification, moves[12].why],
    [true, 'best', null],
  );
  assert.ok(accuracy.white > accuracy.black + 15);
  assert.deepEqual([accuracyByPhase.endgame.white, counts.white.blunder], [null, 0]);

  assert.deepEqual(replayPgn(annotatedPgn), replayPgn(LEGAL));
  const nodes = [...parsePgn(annotatedPgn)[0].moves.mainlineNodes()];
  assert.deepEqual(
    [nodes[1].data.nags, nodes[1].data.comments[0], nodes[0].children[1].data.san],
    [[5], 'Mine', 'c5'],
  );
  assert.deepEqual(
    [nodes[9].data.nags, nodes[9].data.comments],
    [[4], ['[%eval #2]', `Blunder. ${LEGALS_BLUNDER}`]],
  );
  assert.equal(nodes[8].children[1].data.san, 'dxe5');
  const again = await review(toolbox, annotatedPgn, { profile: 'quick' });
  assert.deepEqual([again.searches, again.annotatedPgn], [0, annotatedPgn]);
});

it('names the move that gave away the lead as the turning point', async (test) => {
  // Stockfish 15.1 at depth 18 has +0.6 before 4... g6, and +1.8 after it.
  const { turningPoints } = await review(await openToolbox(test), LEGAL, { profile: 'deep' });
  assert.equal(turningPoints[0].move, '4... g6');
});

it("replaces an earlier review's notes, and keeps the author's", async (test) => {
  const toolbox = await openToolbox(test);
  const own = OPERA.replace('b5\n', 'b5 $6 { Risky } (9... h6 { Mine })\n');
  const annotate = async (pgn, profile) => (await review(toolbox, pgn, { profile })).annotatedPgn;
  const [first, second] = [await annotate(own, 'instant'), await annotate(own, 'quick')];
  assert.notEqual(first, second);
  assert.equal(await annotate(first, 'quick'), second);
  assert.match(second, /b5 \$6\s+\{ Risky \}.*\(\s+9\.\.\. h6\s+\{ Mine \}\s+\)/s);

  const added = await annotate(
    first.replace(/(\{ (Inaccuracy|Mistake|Blunder)\. [^}]*)\}/, '$1\nI saw it }'),
    'quick',
  );
  assert.equal(added.replace(/\{ I saw it \}|\s+/g, ''), second.replace(/\s+/g, ''));
  assert.match(added, /I saw it/);

  const lichess = await annotate(SCHOLAR.replace('e4', 'e4 { [%eval 0.17] }'), 'instant');
  const reworded = await annotate(lichess.replace(/Blunder\. Nf6/, 'Oh no. Nf6'), 'quick');
  assert.deepEqual(reworded.match(/\[%eval.*?\]|Oh no/g), ['[%eval 0.17]', 'Oh no']);
});

it('marks a win that was let slip, and a stalemate is no win', async (test) => {
  const toolbox = await openToolbox(test);
  const { moves } = await review(toolbox, '[FEN "k7/8/2K5/8/8/8/8/1Q6 w - - 0 1"] 1. Qb6 1/2-1/2');
  assert.deepEqual(
    [moves[0].classification, moves[0].missedWin, moves[0].why, moves[0].eval.cpWhite],
    ['blunder', true, 'Qb6 draws at once by stalemate, and throws away mate in 1', 0],
  );
});

it('reviews odd games, and names what it cannot', async (test) => {
  const toolbox = await openToolbox(test);
  assert.deepEqual((await review(toolbox, '[White "A"] *')).accuracy, { white: null, black: null });
  const passed = await review(toolbox, '1. e4 -- 2. d4');
  assert.deepEqual(
    [passed.moves.length, passed.warnings],
    [1, ["The review ends at the game's first null move."]],
  );
  const fischer = await review(
    toolbox,
    '[Variant "Chess960"] [FEN "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R b KQkq - 0 1"] 1... O-O 2. O-O-O',
  );
  assert.deepEqual(
    fischer.moves.map(({ color, uci }) => `${color} ${uci}`),
    ['black b8h8', 'white b1a1'],
  );
  for (const [pgn, more, message] of [
    ['1. e4 e5\n2. Ke3', {}, /Game 1 cannot be read. Line 2: .*Ke3/],
    ['Dear diary', {}, /No game was found/],
    [LEGAL, { game: 2 }, /no game 2: the PGN has 1/],
    [LEGAL, { player: 'Nobody' }, /No game names "Nobody"/],
    ['1. e4 *\n\n'.repeat(1001), {}, /at most 1000 games, not 1001/],
  ])
    assert.match((await review(toolbox, pgn, more)).message, message);
});

it('reports on the player with most games, past a broken one', async (test) => {
  const toolbox = await openToolbox(test);
  const pgn = [SCHOLAR, '[White "X"] 1. e5 *', LEGAL, LEGAL.replace('Legal', 'Other')].join('\n\n');
  const { report, games, skipped } = await review(toolbox, pgn);
  assert.deepEqual([games.map(({ game }) => game), skipped.length], [[1, 3, 4], 1]);
  assert.deepEqual(
    [report.player, report.losses, report.byColor.black.games, report.byColor.white.accuracy],
    ['Saint Brie', 3, 3, null],
  );
  assert.deepEqual(
    report.byOpening.map(({ opening, games }) => [opening, games]),
    [
      ['Philidor Defense', 2],
      ["Bishop's Opening", 1],
    ],
  );
  const { allowed, worst } = report.motifs.find(({ motif }) => motif === 'mate');
  assert.deepEqual([allowed, worst.game, worst.ply], [3, 1, 6]);
  assert.equal((await review(toolbox, pgn, { player: 'allies' })).report.wins, 1);
  assert.equal((await review(toolbox, '1. e4 *\n\n1. d4 *', { detail: 'brief' })).games.length, 2);
  assert.equal((await review(toolbox, pgn, { game: 3 })).moves[9].why, LEGALS_BLUNDER);
});

it('lets a short review and an analysis past a long job', async (test) => {
  const toolbox = await openToolbox(test, { searchWidth: 1 });
  const long = await review(toolbox, OPERA, { profile: 'deep', timeoutSeconds: 0 });
  assert.equal((await toolbox.call('analyze_position', { depth: 4 })).lines.length, 3);
  const follow = (more) =>
    toolbox.call('analysis_job', { jobId: long.jobId, timeoutSeconds: 0, ...more });
  assert.equal((await follow()).state, 'running');
  assert.equal((await follow({ action: 'cancel' })).state, 'cancelled');
  assert.equal((await follow()).state, 'cancelled');

  const many = Array.from(
    { length: 300 },
    (_, clock) => `[FEN "r3k3/p7/8/8/8/8/P7/4K2R w - - 0 ${clock + 1}"] Kd2 *`,
  );
  const { jobId } = await review(toolbox, many.join('\n\n'), {
    profile: 'quick',
    timeoutSeconds: 0,
  });
  assert.equal((await review(toolbox, SCHOLAR)).state, 'done');
  assert.equal((await follow({ jobId })).state, 'running');
});

it("finds Lichess's blunders with lines that can be played", needsData, async (test) => {
  const toolbox = await openToolbox(test);
  const games = parsePgn(readFileSync(`${DATA}/pgn/analysed/lichess_analysed.pgn`, 'utf8')).slice(
    0,
    8,
  );
  const found = [];
  for (const game of games) {
    const labelled = [...game.moves.mainline()];
    const { moves } = await review(
      toolbox,
      labelled
        .map(({ san }) => san)
        .join(' ')
        .replace(/^/, '1. '),
    );
    found.push(
      ...moves
        .filter((_, index) => labelled[index].nags?.includes(4))
        .map(({ why }) => why !== null),
    );
    for (const move of moves.filter(({ why }) => why)) {
      for (const line of [move.bestPvSan, [move.san, ...move.refutationPvSan]]) {
        const position = positionOf(move.fenBefore);
        for (const san of line)
          position.play(parseSan(position, san) ?? assert.fail(`${san} in ${move.why}`));
      }
    }
  }
  assert.ok(found.filter(Boolean).length > 0.6 * found.length, `${found}`);
});

it('edits the analysis board as one undoable step, or not at all', async (test) => {
  const toolbox = await openToolbox(test);
  const edit = (input) => toolbox.call('chess-analysis-board', input);
  const movetext = ({ pgn }) => pgn.split('\n\n')[1].replaceAll('\n', ' ').trim();
  await edit({ pgn: '1. e4 { Old [%clk 0:05:00] } e5 ( { Or } 1... c5 ) 2. Nf3 *' });
  const varied = await edit({ ply: 1, moves: ['c5', 'Nc3'], mark: '!?', comment: 'Closed' });
  assert.deepEqual(varied.line, ['e4', 'c5', 'Nc3']);
  const refused = await edit({ ply: 0, moves: ['d4', 'd4'] });
  assert.deepEqual([refused.error, await edit({})], ['illegal_move', varied]);
  assert.equal(
    movetext(await edit({ action: 'promote' })),
    '1. e4 { Old [%clk 0:05:00] } { Or } 1... c5 ( 1... e5 2. Nf3 ) 2. Nc3 $5 { Closed } *',
  );
  await edit({ ply: 1, comment: 'New' });
  assert.equal(
    movetext(await edit({ ply: 2, action: 'delete' })),
    '1. e4 { New } { [%clk 0:05:00] } 1... e5 2. Nf3 *',
  );
  assert.match((await edit({ node: varied.node })).message, /no node/);
  await edit({ fen: '8/8/8/8/8/k7/8/K7' });
  for (let undone = 0; undone < 3; undone++) await edit({ action: 'undo' });
  assert.deepEqual(await edit({ action: 'undo' }), varied);
});

it('annotates with tags, symbols, shapes and lines of text, as other programs read them', async (test) => {
  const toolbox = await openToolbox(test);
  const edit = (input) => toolbox.call('chess-analysis-board', input);
  await edit({ pgn: '[Site "Here"]\n\n1. e4 { [%clk 0:05:00] [%cal Ga2a3] } e5 *', ply: 1 });
  const tags = [
    { name: 'White', value: 'Ada "A" L' },
    { name: 'Site' },
    { name: 'Result', value: '1-0' },
  ];
  await edit({ symbol: '+=', mark: '!', comment: 'One\n\nTwo', shapes: ['Rd5', 'Ge2e4'], tags });
  const [game] = parsePgn((await edit({ symbol: '+/-' })).pgn);
  const [{ nags, comments }] = game.moves.mainline();
  assert.deepEqual(
    [nags, comments, ...['White', 'Site', 'Result'].map((name) => game.headers.get(name))],
    [
      [1, 16],
      ['One\n\nTwo', '[%clk 0:05:00]', '[%csl Rd5][%cal Ge2e4]'],
      tags[0].value,
      '?',
      '1-0',
    ],
  );
  assert.match((await edit({ shapes: [] })).pgn, /%cal/);
  assert.doesNotMatch((await edit({ shapes: ['none'] })).pgn, /%c[as]l/);
  for (const [input, message] of [
    [{ shapes: ['Ge9'] }, /no arrow/],
    [{ tags: [{ name: 'A] [B', value: 'x' }] }, /no name for a tag/],
    [{ tags: [{ name: 'FEN', value: '8/8' }] }, /follows from the position/],
    [{ tags: [{ name: 'Result', value: 'won' }] }, /Result is 1-0/],
  ])
    assert.match((await edit(input)).message, message);
});

it('gives back every study as it was loaded', needsData, async (test) => {
  const toolbox = await openToolbox(test);
  const plain = (game) => makePgn(game).replace(/\s+/g, ' ');
  for (const name of readdirSync(`${DATA}/pgn/studies`)) {
    for (const chapter of parsePgn(readFileSync(`${DATA}/pgn/studies/${name}`, 'utf8'))) {
      const { pgn } = await toolbox.call('chess-analysis-board', { pgn: makePgn(chapter) });
      assert.equal(plain(parsePgn(pgn)[0]), plain(chapter), name);
    }
  }
});

it('keeps all of it from an agent that plays without the engine', async (test) => {
  const toolbox = await openToolbox(test);
  const { jobId } = await review(toolbox, SCHOLAR);
  await toolbox.ask('play.create', { white: 'human', black: 'agent', assistance: 'facts' });
  for (const tool of ['review_game', 'analysis_job', 'probe_endgame', 'chess-analysis-board'])
    assert.equal((await toolbox.call(tool, { jobId, isPerson: true })).error, 'forbidden', tool);
  assert.equal((await toolbox.ask('analysis_job', { jobId })).state, 'done');
});

it('keeps it from an agent that leaves its unfinished game for Connect Four', async (test) => {
  const toolbox = await openToolbox(test);
  await toolbox.ask('play.create', { white: 'human', black: 'agent', assistance: 'none' });
  for (const variant of ['connect4', 'chess']) {
    assert.equal((await toolbox.call('chess-new-game', { variant })).error, undefined);
    assert.equal((await toolbox.call('review_game', { pgn: SCHOLAR })).error, 'forbidden', variant);
  }
});

it('reviews no game that hides its evaluation, named or not', async (test) => {
  const toolbox = await openToolbox(test);
  const { gameId: id } = await toolbox.ask('play.create', { white: 'human', black: 'human' });
  await toolbox.ask('play.move', { gameId: id, move: 'e4' });
  for (const which of [{}, { game_id: id }])
    assert.match((await toolbox.call('review_game', which)).message, /hides the evaluation/);
});

it('can undo loading a game of the same moves from another start', async (test) => {
  const toolbox = await openToolbox(test);
  const edit = (input) => toolbox.call('chess-analysis-board', input);
  await edit({ pgn: '1. e4 *' });
  const before = await edit({ pgn: '1. e4 e5 *' });
  await edit({
    pgn: '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"]\n1. e4 e5 *',
  });
  assert.equal((await edit({ action: 'undo' })).pgn, before.pgn);
});

it("gives a Chess960 position as a FEN that keeps one side's castling rights", async (test) => {
  const toolbox = await openToolbox(test);
  const { fen } = await toolbox.call('chess-analysis-board', {
    pgn: '[Variant "Chess960"] [FEN "6k1/1b3ppp/8/8/8/8/5PPP/1N3K1R w K - 0 1"] *',
  });
  assert.ok(parseSan(positionOf(fen), 'O-O'));
  const { move } = await toolbox.call('evaluate_move', { fen, san: 'O-O', profile: 'instant' });
  assert.equal(move.san, 'O-O');
});
