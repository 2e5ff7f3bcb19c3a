import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, it } from 'node:test';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import { makeUci, parseUci } from 'chessops/util';
import { UciProcess } from '../../tools/lib/uci-process.ts';
import { fenOf, positionOf } from '../support/oracle.js';
import { fromRoot, START } from '../support/project.js';

const NODES = 30_000;
const MATE = 100_000;
// In winning chances, from -1 to 1.
const SOUND = 0.15;
const CLEARLY_WORSE = 0.2;
/** Their prompts ask for one kind of move among several good ones. */
const PRINCIPLES = ['development', 'center', 'kingSafety', 'opposition'];

const starter = (name) => readFileSync(fromRoot(`engine/study/starter/${name}`), 'utf8');
const words = (text) => text.split(' ').filter(Boolean);
const { plans, topics, endings } = JSON.parse(starter('primer.json'));
const [header, ...rows] = starter('puzzles.csv').trimEnd().split('\n');
const puzzles = rows.map((row) => {
  const [id, fen, moves, rating, themes] = row.split(',');
  return { id, fen, moves: words(moves), rating: Number(rating), themes: words(themes) };
});

let stockfish;
before(() => {
  stockfish = new UciProcess(['stockfish']);
  stockfish.send('setoption name Hash value 1');
});
after(() => stockfish.close());

/** Stockfish's best moves with their scores, among `only` if that names any. */
async function ranking(position, count, only = []) {
  stockfish.send('ucinewgame', `setoption name MultiPV value ${count}`);
  stockfish.send(`position fen ${fenOf(position)}`);
  const among = only.length > 0 ? ` searchmoves ${only.join(' ')}` : '';
  const ranked = [];
  for (const line of await stockfish.ask(`go nodes ${NODES}${among}`, /^bestmove/)) {
    const [, rank, unit, value, move] =
      line.match(/multipv (\d+) score (cp|mate) (-?\d+) nodes .* pv (\w+)/) ?? [];
    const score = unit === 'mate' ? Math.sign(value) * MATE - value : Number(value);
    if (rank) ranked[rank - 1] = { move, score };
  }
  return ranked;
}

const chances = ({ score }) => Math.tanh(score / 540);

function play(position, san) {
  const move = parseSan(position, san);
  assert.ok(move, `${san} is illegal in ${fenOf(position)}`);
  assert.equal(makeSanAndPlay(position, move), san);
}

function uciIn(position, san) {
  play(position.clone(), san);
  const uci = makeUci(parseSan(position, san));
  return san === 'O-O' ? uci.replace('h', 'g') : uci;
}

async function assertAnswers(position, answers, { isPrinciple, mateIn }) {
  const moves = answers.map((san) => uciIn(position, san));
  const ranked = await ranking(position, isPrinciple ? 1 : moves.length + 1);
  const rival = ranked.find(({ move }) => !moves.includes(move));
  for (const answer of await ranking(position, moves.length, moves)) {
    const facts = JSON.stringify({ fen: fenOf(position), answer, rival });
    if (mateIn) {
      assert.equal(answer.score, MATE - mateIn, facts);
      // Any checkmate is accepted, so only the moves before it have to be listed.
      assert.ok(mateIn === 1 || rival.score < answer.score, facts);
    } else if (isPrinciple) {
      assert.ok(chances(ranked[0]) - chances(answer) < SOUND, facts);
    } else if (rival) {
      assert.ok(chances(answer) - chances(rival) > CLEARLY_WORSE, facts);
    }
  }
}

it('has advice for both sides in twelve openings, each at a position of its own, and in structures', () => {
  const positions = plans.flatMap(({ name, moves, pawns = [], ...advice }) => {
    for (const [part, texts] of Object.entries(advice)) {
      const sides = texts.map((text) => text.split(':')[0]);
      assert.deepEqual(sides, ['White', 'Black'], `${name}: ${part}`);
    }
    assert.ok(Object.keys(advice).length >= 4 && (moves || pawns.length > 0), name);
    for (const pattern of pawns)
      assert.match(pattern, /^(([a-h][2-7]|-[a-h]) )+\/( ([a-h][2-7]|-[a-h]))+$/);
    if (!moves) return [];
    const position = positionOf(START);
    for (const san of words(moves)) play(position, san);
    return fenOf(position);
  });
  assert.equal(new Set(positions).size, 12);
});

it('names no piece or square in a first hint, and no square in a prompt', () => {
  for (const { prompt, idea } of [...topics.flatMap(({ steps }) => steps), ...endings]) {
    assert.doesNotMatch(idea, /\b(king|queen|rook|bishop|knight|pawn)s?\b/i);
    assert.doesNotMatch(`${prompt} ${idea}`, /[a-h][1-8]/);
  }
});

for (const { topic, steps } of topics) {
  for (const [index, { fen, solution, others, concepts }] of steps.entries()) {
    it(`accepts the right moves in step ${index + 1} of ${topic}`, async () => {
      const position = positionOf(fen);
      const line = words(solution);
      assert.equal(line.length % 2, 1);
      const isPrinciple = concepts.some((concept) => PRINCIPLES.includes(concept));
      for (const [ply, san] of line.entries()) {
        const mateIn = concepts.includes('mate') && (line.length - ply + 1) / 2;
        const answers = ply === 0 ? [san, ...words(others)] : [san];
        if (ply % 2 === 0) await assertAnswers(position, answers, { isPrinciple, mateIn });
        play(position, san);
      }
      assert.equal(position.isCheckmate(), concepts.includes('mate'));
    });
  }
}

/** The position after the first `count` moves. */
function replay({ id, fen, moves }, count = moves.length) {
  const position = positionOf(fen);
  for (const move of moves.slice(0, count).map(parseUci)) {
    assert.ok(position.isLegal(move), id);
    position.play(move);
  }
  return position;
}

it('has 4,000 distinct, rated puzzles, 600 of them for strong players', () => {
  assert.equal(header, 'PuzzleId,FEN,Moves,Rating,Themes');
  assert.ok(puzzles.length >= 4000);
  assert.ok(puzzles.filter(({ rating }) => rating >= 1800 && rating <= 2400).length >= 600);
  const starts = puzzles.map((puzzle) => fenOf(replay(puzzle, 1)).split(' ', 2).join());
  assert.equal(new Set(starts).size, puzzles.length);
  assert.equal(new Set(puzzles.map(({ id }) => id)).size, puzzles.length);
  for (const { id, rating } of puzzles) assert.ok(rating >= 300 && rating <= 3200, id);
});

it('has legal solutions, which mate exactly where the themes say so', () => {
  for (const puzzle of puzzles) {
    const { id, moves, themes } = puzzle;
    assert.equal(moves.length % 2, 0, id);
    assert.deepEqual(
      themes.filter((theme) => theme.startsWith('mate')),
      replay(puzzle).isCheckmate() ? ['mate', `mateIn${moves.length / 2}`] : [],
      id,
    );
  }
});

it("starts every hundredth solution with Stockfish's best move", async () => {
  for (const puzzle of puzzles.filter((_, index) => index % 100 === 0)) {
    const [best] = await ranking(replay(puzzle, 1), 1);
    assert.equal(best.move, puzzle.moves[1], puzzle.id);
  }
});
