import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openToolbox, START } from '../support/project.js';

/** A game in which the agent has Black, with both players' ways to act. */
async function sitDown(test, game = {}) {
  const events = [];
  const toolbox = await openToolbox(test, { onEvent: (event) => events.push(event) });
  const { gameId } = await toolbox.ask('play.create', {
    white: 'human',
    black: 'agent',
    ...game,
  });
  const agent = (tool, input, signal) => toolbox.call(`chess-${tool}`, input, signal);
  const person = (tool, input) =>
    toolbox.ask(tool.includes('.') ? tool : `play.${tool}`, { gameId, ...input });
  return { agent, person, events };
}

it('describes the board with the fields that callers rely on', async (test) => {
  const { agent, person } = await sitDown(test);
  await person('move', { move: 'e4' });
  await agent('make-move', { from: 'd7', to: 'D5', promotion: 'q' });
  await person('move', { move: 'exd5', comment: 'Thanks' });
  const { legalMoves, ...state } = await agent('get-board-state');
  assert.equal(legalMoves.length, 28);
  assert.deepEqual(state, {
    fen: 'rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2',
    turn: 'b',
    humanColor: 'w',
    agentColor: 'b',
    status: 'Black to move.',
    history: ['e4', 'd5', 'exd5'],
    isCheck: false,
    isCheckmate: false,
    isStalemate: false,
    isDraw: false,
    isGameOver: false,
    capturedByWhite: ['p'],
    capturedByBlack: [],
    materialAdvantage: 1,
    opponentNote: 'Thanks',
    safety: ["Opponent's pawn d5 is hanging: attacked by Qd8, undefended"],
    nextAction: 'agent-move',
  });
  assert.match(
    (await agent('get-board-state', { detail: 'full' })).briefing,
    /Board from Black's side/,
  );
  assert.ok(JSON.stringify(await agent('get-board-state', { detail: 'brief' })).length < 500);
});

it('names what is wrong with the arguments', async (test) => {
  const { agent } = await sitDown(test, { white: 'agent', black: 'human' });
  const cases = [
    ['make-move', {}, /move is missing/],
    ['make-move', ['e4'], /arguments must be an object, not an array/],
    ['make-move', { move: true }, /move must be a string, not true/],
    ['make-move', { move: 'e'.repeat(33) }, /move has at most 32 characters/],
    ['make-move', { from: 'e2' }, /to is missing/],
    ['make-move', { from: 'e2', to: 'e9' }, /to must be a square/],
    ['make-move', { move: 'e4', from: 'e2', to: 'e4' }, /not both/],
    ['make-move', { move: 'e4', wait: 'yes' }, /wait must be true or false/],
    ['make-move', { move: 'e4', expected_ply: 1.5 }, /expectedPly must be a whole number/],
    ['make-move', { move: 'e4', comment: 'é'.repeat(501) }, /comment has at most 500 characters/],
    ['game-action', { action: 'win' }, /action must be one of resign, abort/],
    ['new-game', { fen: '7k/5Q2/6K1/8/8/8/8/8 b' }, /already decided/],
    ['new-game', { initialMinutes: 0.1 }, /at least 10 seconds/],
    ['preview-line', { moves: ['e4', null] }, /moves\[1\] must be a string/],
    ['suggest-move', { moves: [{ from: true }] }, /moves\[0\]\.from must be a string/],
    ['parse-game', { pgn: ' '.repeat(2 ** 24 + 1) }, /pgn has at most 16 MiB/],
  ];
  for (const [tool, input, cause] of cases) {
    const { isError, error, message } = await agent(tool, input);
    assert.deepEqual([isError, error], [true, 'bad_request'], message);
    assert.match(message, cause);
  }
  const { fen, warnings } = await agent('get-board-state', { verbose: true, detail: null });
  assert.deepEqual([fen, warnings], [START, ['Ignored unknown arguments: verbose']]);
});

it('lets only one of two overlapping moves through', async (test) => {
  const { agent } = await sitDown(test, { white: 'agent', black: 'human' });
  const [first, second] = await Promise.all(
    ['e4', 'd4'].map((move) => agent('make-move', { move })),
  );
  assert.deepEqual([first.move, second.error], ['e4', 'conflict']);
});

it('ends a wait for each reason that it has', async (test) => {
  const { agent, person } = await sitDown(test);
  const waitDuring = async (event, input) =>
    (await Promise.all([agent('wait-for-human-move', input), event?.()]))[0].outcome;
  assert.equal(await waitDuring(undefined, { timeoutSeconds: 0 }), 'timeout');
  assert.equal(
    await waitDuring(() => person('act', { side: 'white', action: 'offer_draw' })),
    'draw-offered',
  );
  assert.equal(
    await waitDuring(() => person('move', { move: 'e4' }), { afterFen: START }),
    'human-moved',
  );
  assert.equal(await waitDuring(undefined, { afterFen: START }), 'position-changed');
  assert.equal(await waitDuring(), 'not-human-turn');
  await agent('make-move', { move: 'e5' });
  assert.equal(
    await waitDuring(() => person('act', { side: 'white', action: 'takeback' })),
    'takeback-requested',
  );
  assert.equal((await agent('game-action', { action: 'takeback' })).state.fen, START);
  assert.equal(
    await waitDuring(() => person('adjust', { side: 'black', kind: 'human' })),
    'seat-changed',
  );
  assert.equal((await agent('make-move', { move: 'e4' })).error, 'no_seat');
  assert.equal(
    await waitDuring(() => person('act', { side: 'white', action: 'resign' })),
    'game-over',
  );
  await agent('new-game');
  assert.equal(await waitDuring(() => agent('new-game')), 'game-reset');
});

it('lets no offer or answer slip past the agent', async (test) => {
  const { agent, person } = await sitDown(test);
  const waited = async () => (await agent('wait-for-human-move', { timeoutSeconds: 0 })).outcome;
  await person('move', { move: 'e4' });
  await person('act', { side: 'white', action: 'offer_draw' });
  assert.equal((await agent('make-move', { move: 'e5' })).error, 'offer_pending');
  assert.equal((await agent('make-move', { move: 'e5' })).state.drawOffer, undefined);
  await person('act', { side: 'white', action: 'takeback' });
  assert.deepEqual([await waited(), await waited()], ['takeback-requested', 'timeout']);
  await person('move', { move: 'd4' });
  await agent('game-action', { action: 'takeback' });
  const [{ outcome }] = await Promise.all([
    agent('wait-for-human-move'),
    person('act', { side: 'white', action: 'decline_takeback' }),
  ]);
  assert.equal(outcome, 'takeback-declined');
});

it('takes a level to mean a game against the engine', async (test) => {
  const { agent } = await sitDown(test);
  assert.equal(
    (await agent('new-game', { level: 2 })).message,
    'You play Black against Engine L2.',
  );
});

it('is not locked out by an overlapping, cancelled or abandoned wait', async (test) => {
  const { agent, person } = await sitDown(test);
  const cancel = new AbortController();
  const cancelled = agent('wait-for-human-move', {}, cancel.signal);
  cancel.abort();
  assert.equal((await cancelled).error, 'cancelled');
  const abandoned = agent('wait-for-human-move');
  assert.equal((await agent('wait-for-human-move')).outcome, 'already-waiting');
  await sleep(1100);
  const renewed = agent('wait-for-human-move');
  assert.match((await abandoned).message, /taken over/);
  await person('move', { move: 'e4' });
  assert.equal((await renewed).outcome, 'human-moved');
});

it('holds the agent to its assistance, in errors and in later games too', async (test) => {
  const { agent, person } = await sitDown(test, {
    assistance: 'none',
    fen: '1n2kn2/8/8/8/8/8/P7/K7 b',
  });
  const refused = async () => {
    const calls = {
      'preview-line': { moves: [] },
      'inspect-position': {},
      'analyze-position': { fen: START, depth: 4 },
      'evaluate-move': { san: 'Ke7', depth: 4 },
      'suggest-move': { profile: 'instant' },
    };
    const answers = await Promise.all(
      Object.entries(calls).map(([tool, input]) => agent(tool, input)),
    );
    return answers.filter(({ error }) => error === 'forbidden').length;
  };
  assert.equal(await refused(), 5);
  const said = [
    await agent('get-board-state', { detail: 'full' }),
    await agent('make-move', { move: 'Nd7' }),
    await agent('make-move', { move: 'Nd5' }),
  ];
  assert.doesNotMatch(JSON.stringify(said), /Nbd7|Na6/);
  await person('adjust', { assistance: 'facts' });
  assert.deepEqual((await agent('make-move', { move: 'Nd7' })).candidates, ['Nbd7', 'Nfd7']);
  assert.equal(await refused(), 3);
  await agent('game-action', { action: 'resign' });
  assert.equal(await refused(), 0);
  await agent('new-game', { assistance: 'engine' });
  assert.equal(await refused(), 3);
  assert.match((await agent('get-pgn')).pgn, /\[BlackAssistance "facts"\]/);
});

it('scores from White and keeps the sign of Black mates', async (test) => {
  const { agent, person } = await sitDown(test);
  await person('move', { move: 'f3' });
  await agent('make-move', { move: 'e5' });
  await person('move', { move: 'g4' });
  const blunder = await agent('evaluate-move', { depth: 6 });
  assert.deepEqual(
    [blunder.move.san, blunder.classification, blunder.refutationPvSan, blunder.centipawnLoss],
    ['g4', 'blunder', ['Qh4#'], null],
  );
  assert.equal(blunder.why, 'g4 allows mate in 1: 2... Qh4#');
  const { evaluation, lines, bestMove } = await agent('analyze-position', {
    depth: 1,
    multi_pv: 99,
  });
  assert.deepEqual(evaluation, { display: '-M1', cpWhite: null, mateInWhite: -1 });
  assert.equal(lines.length, 5);
  assert.ok(lines[0].motifs.includes('mateIn1'));
  await agent('make-move', { from: bestMove.from, to: bestMove.to, promotion: bestMove.promotion });
  assert.equal((await agent('evaluate-move', { depth: 6 })).classification, 'best');
  assert.equal((await agent('analyze-position')).outcome, 'game-over');
});

it('weakens play and never advice', async (test) => {
  const { agent } = await sitDown(test, {
    fen: 'rnb1kbnr/pppp1ppp/8/4p1q1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3',
  });
  await agent('set-engine-strength', { skillLevel: -5 });
  const choices = async (purpose, times) => {
    const moves = new Set();
    for (let turn = 0; turn < times; turn++)
      moves.add((await agent('analyze-position', { purpose, depth: 5 })).bestMove.san);
    return [...moves];
  };
  assert.ok((await choices('play', 60)).length > 1);
  assert.deepEqual(await choices('coach', 10), ['Bxg5']);
});

it('answers during a search, and drops the search when the position changes', async (test) => {
  const { agent, person } = await sitDown(test);
  const search = agent('analyze-position', { movetimeMs: 15000 });
  const verdict = agent('evaluate-move', { san: 'a3', depth: 22 });
  assert.equal((await agent('get-board-state')).fen, START);
  await person('move', { move: 'e4' });
  for (const dropped of [search, verdict]) assert.equal((await dropped).error, 'position_changed');
  assert.equal((await agent('analyze-position', { profile: 'instant' })).turn, 'b');
});

it("draws the agent's arrows, or else the engine's", async (test) => {
  const { agent, events } = await sitDown(test);
  const { drawn, ignored } = await agent('suggest-move', {
    moves: [{ from: 'g1', to: 'f3', reason: 'Develops' }, { move: 'Ke2' }],
  });
  assert.deepEqual(
    [drawn, ignored, events.at(-1).suggestion.arrows[0].reason],
    [['Nf3'], ['Illegal move Ke2: White cannot play that here.'], 'Develops'],
  );
  await agent('suggest-move', { profile: 'instant' });
  assert.equal(events.at(-1).suggestion.arrows.length, 3);
});

it('hides the evaluation from a person who plays, unless asked', async (test) => {
  const { person } = await sitDown(test);
  const evaluate = () => person('analysis.evaluatePly', { ply: 0, profile: 'instant' });
  assert.equal((await evaluate()).error, 'forbidden');
  await person('adjust', { showEval: true });
  assert.ok(Math.abs((await evaluate()).cpWhite) < 100);
});
