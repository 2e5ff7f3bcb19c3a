import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { compareVerdicts, EndingOracle, positionIn } from '../../tools/lib/ending-verdicts.ts';
import { SYZYGY, seededDraws } from '../../tools/lib/small-endings.ts';
import { game } from '../support/library.js';
import { needsData } from '../support/project.js';
import { solveWithHints } from '../support/training.js';
import { TOMORROW, tutor } from '../support/tutor.js';

let oracle;
before(() => {
  oracle = new EndingOracle(300_000);
});
after(() => oracle.close());

it('judges moves in each classic as Syzygy or Stockfish does', needsData, async (test) => {
  const { call } = await tutor(test);
  const { endings } = await call('get_progress');
  const submit = (move) => call('submit_answer', { move });
  const walk = { oracle, submit, below: seededDraws(2027), moves: 3 };
  let wrong = 0;
  for (const { id } of endings) {
    const start = await call('start_exercise', { id });
    assert.equal(await oracle.resultOf(positionIn(start)), Number(start.goal === 'win'), id);
    const verdicts = await compareVerdicts(start, walk);
    assert.deepEqual(verdicts.disagreements, [], id);
    assert.ok(verdicts.right > 0, id);
    wrong += verdicts.wrong;
  }
  assert.ok(wrong >= 10);
});

it('offers each classic once, and each can be played to its end', async (test) => {
  const { call } = await tutor(test);
  const { endings } = await call('get_progress');
  const met = new Map();
  for (const _ of endings) {
    const { title, text } = await solveWithHints(
      call,
      await call('start_exercise', { kind: 'ending' }),
    );
    met.set(title, text);
  }
  assert.equal(met.size, endings.length);
  assert.match(met.get('Mate with bishop and knight'), /# is checkmate/);
  assert.match(met.get("Lucena's position"), /simple win/);
  assert.match(met.get("Philidor's position"), /holds/);
  assert.ok((await call('get_progress')).endings.every(({ done }) => done));
});

it('catches stalemate and a repetition at once, and brings the ending back', async (test) => {
  const { call } = await tutor(test);
  const { goal, id } = await call('start_exercise', {
    kind: 'ending',
    fen: '7k/5K2/8/6P1/8/8/8/R7 w - - 0 1',
  });
  const refused = await call('submit_answer', { move: 'g6' });
  assert.deepEqual(
    [goal, refused.text, refused.played],
    ['win', 'g6 allows stalemate. Try again.', []],
  );
  // The king can only go to and fro between h7 and h8.
  const texts = [];
  for (const move of ['Rb1', 'Ra1', 'Rb1', 'Ra1'])
    texts.push((await call('submit_answer', { move })).text);
  assert.match(texts[2], /keeps the win/);
  assert.equal(texts[3], 'Ra1 allows a draw by repetition. Try again.');
  assert.equal((await call('submit_answer', { move: 'Rh1#' })).state, 'done');
  await call('update_learner', TOMORROW);
  assert.equal((await call('get_progress')).due.ending, 1);
  assert.equal((await call('start_exercise')).id, id);
});

it('ends where the fifty moves are up, and refuses a lost position', async (test) => {
  const { call } = await tutor(test);
  await call('start_exercise', { kind: 'ending', fen: '8/8/8/4k3/8/8/8/R3K3 w - - 98 80' });
  const { verdict, state, text } = await call('submit_answer', { move: 'Ra4' });
  assert.deepEqual(
    [verdict, state, text],
    ['wrong', 'done', 'Ra4 allows a draw by the fifty-move rule.'],
  );
  const lost = await call('start_exercise', {
    kind: 'ending',
    fen: '8/8/8/4k3/8/8/8/R3K3 b - - 0 1',
  });
  assert.match(lost.message, /is lost here/);
});

it("knows that a bishop's pawn holds against a queen whose king is four steps away", async (test) => {
  const { call } = await tutor(test);
  // By Syzygy's tables, both of Black's moves draw.
  await call('start_exercise', { kind: 'ending', fen: '8/1K6/8/8/8/1Q6/2p5/2k5 b - - 0 1' });
  assert.equal((await call('submit_answer', { move: 'Kd1' })).verdict, 'correct');
});

it("takes its verdicts from a relay's tables", needsData, async (test) => {
  const { call } = await tutor(test, { CHESS_SYZYGY_PATH: SYZYGY });
  // Philidor's study of 1777, which takes a search of many millions of nodes to finish.
  const start = await call('start_exercise', {
    kind: 'ending',
    fen: '1k6/1r6/2K5/Q7/8/8/8/8 w - - 0 1',
  });
  assert.equal((await call('submit_answer', { move: 'Qa6' })).verdict, 'correct');
  assert.match((await solveWithHints(call, start)).text, /simple win|checkmate/);
});

it('sets the ending that the user spoiled in their own game', async (test) => {
  const { call } = await tutor(test, { CHESS_LIBRARY_REVIEWS: '0' });
  const tags = {
    White: 'Ada',
    Black: 'Ben',
    Result: '1/2-1/2',
    SetUp: '1',
    FEN: '8/4k3/8/8/8/4K3/4P3/8 b - - 0 50',
  };
  const pgn = game(tags, '50... Kd7 51. Kd3 Kd6 52. e4 Ke5 53. Ke3 Ke6 1/2-1/2');
  await call('import_games', { pgn, player: 'Ada' });
  await call('get_insights');
  const { title, prompt, goal, fen } = await call('start_exercise', { kind: 'ending' });
  assert.deepEqual(
    [title, prompt, goal, fen],
    [
      'Your ending against Ben, move 52',
      'You were winning, and 52. e4 let it go. Win it this time.',
      'win',
      '8/8/3k4/8/8/3K4/4P3/8 w - - 3 52',
    ],
  );
  assert.match((await call('submit_answer', { move: 'e4' })).text, /^e4 lets the win go/);
  assert.equal((await call('submit_answer', { move: 'Kd4' })).verdict, 'correct');
  assert.match((await call('start_exercise', { kind: 'ending' })).id, /^classic:/);
});
