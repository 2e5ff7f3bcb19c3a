import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { makeSanAndPlay } from 'chessops/san';
import { makeUci } from 'chessops/util';
import { fenOf, legalMoves, legalSans, positionOf } from '../support/oracle.js';
import { DATA, needsData, openToolbox, START, seededPicker } from '../support/project.js';

const CHESS960_RANKS = ['bbqnnrkr', 'rkrnnqbb', 'nrkbbqrn', 'qnrbbkrn', 'rbknbnqr', 'brnkqbnr'];

function expectedEnding(position) {
  if (position.isCheckmate()) return 'checkmate';
  if (position.isStalemate()) return 'stalemate';
  return position.isInsufficientMaterial() ? 'insufficient-material' : null;
}

it('agrees with chessops over random games', async (test) => {
  const toolbox = await openToolbox(test);
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const pick = seededPicker(seed);
    const variant = seed % 2 ? 'chess960' : 'chess';
    const rank = pick(CHESS960_RANKS);
    const position = positionOf(
      seed % 2 ? `${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()} w KQkq - 0 1` : START,
    );
    while (!position.isEnd() && position.halfmoves < 99) {
      const fen = fenOf(position);
      const move = pick(legalMoves(position));
      const san = makeSanAndPlay(position, move);
      const ours = await toolbox.call('inspect_position', {
        fen,
        variant,
        moves: [pick([san, makeUci(move)])],
      });
      assert.deepEqual(
        [ours.san, ours.fen, ours.legalMoves?.sort(), ours.termination],
        [[san], fenOf(position), legalSans(position).sort(), expectedEnding(position)],
        `${fen} ${san}`,
      );
      for (const sign of ['O-O', '=N', '#']) if (san.includes(sign)) seen.add(sign);
    }
  }
  assert.equal(seen.size, 3, 'the games reach castling, underpromotion and mate');
});

const FAULT_CHECKS = {
  async pgn(toolbox, { input, expected }) {
    const { games } = await toolbox.call('parse_game', { pgn: input });
    const { error, tags, finalFen, result } = games.at(-1);
    const named = Object.keys(expected.tags ?? {}).map((name) => [name, tags[name]]);
    return { games: games.length, finalFen, result, tags: Object.fromEntries(named), ...error };
  },
  async move(toolbox, { fen, input }) {
    const {
      san,
      fen: finalFen,
      message,
    } = await toolbox.call('inspect_position', { fen, moves: [input] });
    const { move } = await toolbox.call('evaluate_move', { fen, san: input, depth: 4 });
    return { san: san?.[0], uci: move?.uci, finalFen, message };
  },
  async fen(toolbox, { input }) {
    const { fen, warnings } = await toolbox.call('inspect_position', { fen: input });
    assert.equal(warnings.length, 1);
    return { finalFen: fen };
  },
  async rule(toolbox, { fen, input }) {
    if (input === 'timeout black') return flagFalls(toolbox, fen);
    const state = await toolbox.call('inspect_position', {
      fen,
      moves: input.split(' ').filter(Boolean),
    });
    return { ...state, reason: state.termination };
  },
};

/** Clocks run from the third ply, so each side first makes a move that captures nothing. */
async function flagFalls(toolbox, fen) {
  const { gameId } = await toolbox.ask('play.create', {
    white: 'human',
    black: 'human',
    fen,
    initialMinutes: 1 / 6,
  });
  for (const ply of [1, 2]) {
    const { legalMoves: moves } = await toolbox.call('inspect_position');
    await toolbox.ask('play.move', {
      gameId,
      expectedPly: ply,
      move: moves.find((san) => !san.includes('x')),
    });
  }
  const { state } = await toolbox.call('chess-wait-for-human-move');
  return { result: state.result, reason: state.termination };
}

it('has none of the faults reported in other chess software', needsData, async (test) => {
  const toolbox = await openToolbox(test);
  for (const fault of JSON.parse(readFileSync(`${DATA}/reported-faults.json`, 'utf8'))) {
    await test.test(fault.what, async () => {
      const actual = await FAULT_CHECKS[fault.kind](toolbox, fault);
      const { error, ...expected } = fault.expected;
      if (error) assert.match(actual.message, new RegExp(error, 'i'));
      else assert.equal(actual.message, undefined);
      for (const [field, value] of Object.entries(expected))
        assert.deepEqual(actual[field], value, field);
    });
  }
});
