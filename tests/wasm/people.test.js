// The model of human play, and the advice and the rating that rest on it.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { LEGAL, OPERA } from '../support/games.js';
import { legalSans, positionOf } from '../support/oracle.js';
import { openToolbox } from '../support/project.js';
import { startRelay } from '../support/relay.js';

const QUESTIONS = [
  { rating: 600 },
  { rating: 1400, moves: 'e4 e5 Nf3 Nc6 Bc4 Nd4' },
  { rating: 2400, fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1' },
  { rating: 1900, fen: 'bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9' },
  { rating: 900, fen: '8/2P5/8/3pP3/8/5k2/8/7K w - d6 0 60' },
  { rating: 1500, moves: 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1' },
];

it('gives each legal move a probability, the same in WASM as natively', async (test) => {
  const [toolbox, relay] = [await openToolbox(test), await startRelay(test)];
  for (const question of QUESTIONS) {
    const input = { ...question, limit: 300 };
    const { fen, moves } = await toolbox.call('predict_move', input);
    assert.deepEqual(moves.map(({ san }) => san).sort(), legalSans(positionOf(fen)).sort());
    const shares = moves.map(({ probability }) => probability);
    assert.deepEqual(
      shares,
      shares.toSorted((a, b) => b - a),
    );
    assert.ok(Math.abs(shares.reduce((sum, share) => sum + share) - 1) < 1e-4 && shares.at(-1) > 0);
    assert.deepEqual((await relay.post('/api/tools/predict_move', input)).body.moves, moves);
  }
});

it('names what is wrong with a question', async (test) => {
  const toolbox = await openToolbox(test);
  for (const [tool, input, message] of [
    ['predict_move', {}, /rating is missing/],
    ['predict_move', { rating: 2700 }, /600.*2400/],
    ['predict_move', { rating: 1500, moves: 'f3 e5 g4 Qh4#' }, /no move to predict.*checkmate/],
    ['chess-new-game', { rating: 1500, level: 3 }, /level or a rating, not both/],
    ['chess-new-game', { rating: 1500, variant: 'connect4' }, /plays only chess/],
  ])
    assert.match((await toolbox.call(tool, input)).message, message);
});

it('fetches the model only when it is needed, and again after a failure', async (test) => {
  let fetches = 0;
  const readPolicy = async () => {
    fetches++;
    throw new Error('offline');
  };
  const toolbox = await openToolbox(test, { readPolicy });
  await toolbox.call('chess-new-game', { level: 1 });
  assert.equal(fetches, 0);
  assert.match((await toolbox.call('predict_move', { rating: 900 })).message, /not be loaded/);
  const { moves } = await toolbox.call('review_game', { pgn: LEGAL, profile: 'instant' });
  assert.deepEqual([moves[9].classification, moves[9].foundBy, fetches], ['blunder', undefined, 2]);
});

it('lets an agent play a rated opponent, in Chess960 too', async (test) => {
  const toolbox = await openToolbox(test);
  const input = { rating: 1500, variant: 'chess960', agentColor: 'w' };
  const { message, state } = await toolbox.call('chess-new-game', input);
  assert.equal(message, 'You play White against Rookery 1500.');
  assert.match(state.fen, /pppppppp/);
  const played = await toolbox.call('chess-make-move', { move: 'e4', wait: true });
  assert.ok(played.reply, JSON.stringify(played));
});

it('says in a review how many players of the rating find each better move', async (test) => {
  const toolbox = await openToolbox(test);
  const review = async (pgn, more) => (await toolbox.call('review_game', { pgn, ...more })).moves;
  const moves = await review(OPERA, { rating: 1100 });
  for (const { ply, why, bestSan, foundBy } of moves) {
    assert.equal(foundBy !== undefined, why !== null);
    if (!foundBy) continue;
    const before = moves.slice(0, ply - 1).map(({ san }) => san);
    const likely = await toolbox.call('predict_move', { moves: before, rating: 1100, limit: 300 });
    const { probability } = likely.moves.find(({ san }) => san === bestSan);
    assert.ok(Math.abs(foundBy.share - probability) < 0.001);
    assert.ok(foundBy.text.endsWith(`of players rated 1100 would find ${bestSan}.`));
  }
  const tagged = await review(`[WhiteElo "2690"] [BlackElo "950"] ${LEGAL}`);
  assert.deepEqual([tagged[8].foundBy?.rating ?? 2400, tagged[9].foundBy.rating], [2400, 950]);
});

it('rates the person by their rated games, and advises them at that rating', async (test) => {
  const toolbox = await openToolbox(test);
  const lose = async (more) => {
    const game = { white: 'human', black: 'engine', whiteRating: 1500, blackRating: 1500, ...more };
    const { gameId } = await toolbox.ask('play.create', game);
    await toolbox.ask('play.move', { gameId, move: 'e4' });
    await toolbox.ask('play.act', { gameId, side: 'white', action: 'resign' });
    return gameId;
  };
  assert.equal((await toolbox.ask('library.rating', {})).rating, null);
  const gameId = await lose();
  await lose({ showEval: true });
  // By Glicko's formulas: 1500 with a deviation of 250 loses to 1500 with one of 60.
  const { rating, deviation, history } = await toolbox.ask('library.rating', {});
  assert.deepEqual([rating, deviation, history.map((step) => step.gameId)], [1382, 204, [gameId]]);
  const { moves } = await toolbox.call('review_game', { pgn: LEGAL, profile: 'instant' });
  assert.equal(moves[9].foundBy.rating, 1382);
});

it('makes a lesson of a piece that was hung before one of a sacrifice that was missed', async (test) => {
  const toolbox = await openToolbox(test);
  // 8. h3 misses the Greek gift, and 9. Ng5 puts the knight where a pawn takes it.
  const pgn =
    '1. e4 e6 2. d4 d5 3. Nc3 Nf6 4. e5 Nfd7 5. Nf3 Bb4 6. Bd3 O-O 7. O-O c5 8. h3 h6 9. Ng5';
  const { lessons } = await toolbox.call('create_game_lessons', {
    pgn,
    side: 'white',
    rating: 800,
  });
  const moves = lessons.map(({ title }) => Number(title.split(' ').at(-1)));
  assert.deepEqual(
    moves.filter((move) => move >= 8),
    [9, 8],
  );
});
