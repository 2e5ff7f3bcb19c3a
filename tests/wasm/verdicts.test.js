import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { OPERA } from '../support/games.js';
import { DATA, needsData, openToolbox, ROOKERY } from '../support/project.js';

const review = (toolbox, pgn, more) => toolbox.call('review_game', { pgn, ...more });
const said = ({ classification, uncertain, why, reason, praise }) => [
  classification,
  uncertain,
  why,
  reason,
  praise,
];

it('gives one verdict on any number of workers, natively, by evaluate_move and by the tutor', async (test) => {
  const [narrow, wide] = [
    await openToolbox(test, { searchWidth: 1 }),
    await openToolbox(test, { searchWidth: 3 }),
  ];
  // What a worker has searched before must not matter.
  await wide.call('analyze_position', { moves: ['e4', 'e5', 'Nf3', 'd6'], profile: 'quick' });
  const { moves } = await review(narrow, OPERA);
  assert.deepEqual((await review(wide, OPERA)).moves, moves);
  const native = execFileSync(ROOKERY, ['review', '-', '--json', '--threads', '2'], {
    input: OPERA,
    env: {},
  });
  assert.deepEqual(JSON.parse(native).moves, moves);

  const sans = moves.map(({ san }) => san);
  assert.ok(moves.filter(({ why }) => why).length > 3);
  for (const move of moves) {
    const played = { moves: sans.slice(0, move.ply) };
    assert.deepEqual(said(await wide.call('evaluate_move', played)), said(move), move.san);
    if (move.classification !== 'mistake') continue;
    assert.ok(
      (await wide.call('tutor_turn', { ...played, intent: 'review' })).text.includes(move.why),
    );
  }
  assert.match(moves[18].praise, /^Nxb5 is a sound sacrifice of the knight on b5: 10\.\.\. cxb5/);
  assert.match(
    moves[30].praise,
    /^Qb8\+ is a sound sacrifice of the queen on b8, and taking it allows mate/,
  );
});

it('names what a move really loses or misses', async (test) => {
  const toolbox = await openToolbox(test);
  const hung = await toolbox.call('evaluate_move', {
    fen: '3r2k1/p1q2ppp/b1N1p3/2n5/2p2P2/1P4P1/P1P3QP/R1B3K1 b - - 0 21',
    move: 'Qxc6',
  });
  assert.match(
    hung.why,
    /^Qxc6 loses the queen for a knight, because it leaves the queen on c6 undefended/,
  );
  assert.deepEqual(
    [hung.reason.kind, hung.reason.line.slice(0, 2), hung.reason.pawns],
    ['losesMaterial', ['Qxc6', 'Qxc6'], 6],
  );
  const missed = await toolbox.call('evaluate_move', {
    fen: 'r2qkb1r/pp3ppp/5n2/2pp4/6b1/1BPn1N2/PP1N1PPP/R1BQ1RK1 w kq - 0 1',
    move: 'h3',
  });
  assert.match(
    missed.why,
    /^h3 misses .*Qe2\+, which forks the king and the knight on d3, and so wins the knight/,
  );
  assert.deepEqual([missed.reason.kind, missed.reason.pawns], ['missesMaterial', 3]);
});

it('names the draw that a move allows', async (test) => {
  const toolbox = await openToolbox(test);
  for (const [pgn, draw] of [
    ['[FEN "k7/8/8/8/8/8/8/1Q4K1 w - - 0 60"] 60. Qb6 1/2-1/2', /by stalemate/],
    [
      '[FEN "6k1/5ppp/8/8/8/2Q5/r4PPP/6K1 w - - 0 30"] 30. Qc1 h6 31. Qd1 Kh7 32. Qe1 Kg8 33. Qd1 Kh7 34. Qe1 Kg8 35. Qd1 1/2-1/2',
      /by threefold repetition/,
    ],
  ]) {
    const { why, reason } = (await review(toolbox, pgn, { profile: 'instant' })).moves.at(-1);
    assert.match(why, draw);
    assert.equal(reason.kind, 'allowsDraw');
  }
});

it('finds no error in main lines, but does in named blunders', needsData, async (test) => {
  const toolbox = await openToolbox(test);
  const pgn = readFileSync(`${DATA}/faults/review-book.pgn`, 'utf8');
  for (const profile of ['instant', 'quick']) {
    for (let game = 1; game <= 10; game++) {
      const { moves } = await review(toolbox, pgn, { game, profile });
      assert.deepEqual(moves.map(({ why }) => why).filter(Boolean), [], profile);
      assert.ok(moves.slice(0, 4).every(({ book }) => book));
    }
  }
  const { moves } = await review(toolbox, '1. f3 e5 2. g4 Qh4#');
  assert.deepEqual([moves[2].classification, moves[2].book], ['blunder', undefined]);
});

it('finds no error where the best move is mated as fast', async (test) => {
  const toolbox = await openToolbox(test);
  const fen = '7k/p7/6K1/8/8/8/8/1R6 b - - 0 1';
  assert.equal((await toolbox.call('evaluate_move', { fen, move: 'a6' })).why, null);
});

it('checks commentary on a position', async (test) => {
  const toolbox = await openToolbox(test);
  const text = 'The knight on f3 attacks e5. After 2...Nc6 3.Bb5 the knight on c6 is pinned.';
  assert.deepEqual(
    (await toolbox.call('check_commentary', { text, moves: ['e4', 'e5', 'Nf3'] })).claims,
    [
      { text: 'The knight on f3 attacks e5', verdict: 'true' },
      { text: '2...Nc6 3.Bb5', verdict: 'true' },
      {
        text: 'the knight on c6 is pinned',
        verdict: 'false',
        fact: "Black's knight on c6 is not pinned.",
      },
    ],
  );
  assert.match(
    (await toolbox.call('check_commentary', { text: 'x'.repeat(20_001) })).message,
    /20,?000/,
  );
});

it("gives both sides' plans, and the primer's by the pawn structure", async (test) => {
  const toolbox = await openToolbox(test);
  const plan = async (position) =>
    toolbox.call('tutor_turn', { ...position, intent: 'plan', profile: 'instant' });
  const isolani = await plan({
    fen: 'r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 10',
  });
  const { white, black, plans } = isolani.evidence;
  assert.deepEqual(
    [plans.map(({ name }) => name), black.targets, black.threats],
    [["White's isolated queen's pawn"], ['the isolated pawn on d4'], []],
  );
  assert.match(white.pawnBreaks[0], /^d5 against the pawn on e6/);
  assert.match(black.worstPiece, /^the bishop on c8/);

  const french = await plan({ moves: ['d4', 'd5', 'Nc3', 'e6', 'e4', 'Nf6', 'e5', 'Nfd7', 'f4'] });
  assert.match(french.text, /^Black can aim for \.\.\.c5 against the pawn on d4.*French Defense/);
  assert.match(
    (await plan({ moves: ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5'] })).text,
    /White threatens Qxf7#/,
  );
});
