import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Board, Chess, COLORS, defaultSetup, parseUci, ROLES, SquareSet } from 'chessops';
import { makeFen } from 'chessops/fen';
import { HELD_OUT_SETS } from '../../tools/lib/piece-sets.ts';
import { SYZYGY, scoreOf } from '../../tools/lib/small-endings.ts';
import { UciProcess } from '../../tools/lib/uci-process.ts';
import { positionOf, replayPgn } from '../support/oracle.js';
import { DATA, fromRoot, needsData, ROOKERY } from '../support/project.js';

const OURS = `"${ROOKERY}" uci`;
const scratch = mkdtempSync(join(tmpdir(), 'rookery-lab-'));
after(() => rmSync(scratch, { recursive: true }));

const LAB = fromRoot('build/bin/rookery-lab');
const lab = (...args) => spawnSync(LAB, args, { encoding: 'utf8' });

it('plays each opening with both colours, to its end', () => {
  const pgn = join(scratch, 'match.pgn');
  const { stdout } = lab(
    'match',
    '--first',
    'stockfish',
    '--second',
    OURS,
    '--second-option',
    'Level=1',
    '--pairs',
    '2',
    '--nodes',
    '3000',
    '--pgn',
    pgn,
  );
  assert.match(
    stdout,
    /^Stockfish .* against Rookery .*: 4 games, \+4 =0 -0, 100\.0%, Elo \+\d+ \(95%: \+\d+ to \+inf\)/,
  );
  const games = replayPgn(readFileSync(pgn, 'utf8'));
  assert.deepEqual(games[0].san.slice(0, 4), games[1].san.slice(0, 4));
  assert.deepEqual(
    games.map(({ finalFen }) => positionOf(finalFen).outcome().winner),
    ['white', 'black', 'white', 'black'],
  );
});

it(
  'trains the same picture model from the same seed, on no set that is held out',
  needsData,
  () => {
    const sprites = join(scratch, 'sprites');
    execFileSync(fromRoot('node_modules/.bin/tsx'), [
      fromRoot('tools/lab/vision/draw-sprites.ts'),
      sprites,
    ]);
    const sets = readdirSync(join(sprites, 'pieces'));
    assert.ok(sets.includes('cburnett') && !sets.some((set) => HELD_OUT_SETS.includes(set)));
    const [first, same, other] = ['1', '1', '2'].map((seed) => {
      const model = join(scratch, 'model.bin');
      assert.equal(lab('train-vision', sprites, model, '--steps', '3', '--seed', seed).status, 0);
      return readFileSync(model);
    });
    assert.ok(first.equals(same) && !first.equals(other));
    assert.equal(first.length, readFileSync(fromRoot('engine/vision/model.bin')).length);
    assert.ok(first.length <= 300_000);
  },
);

it('ends a match as soon as the sequential test can tell, either way', () => {
  const match = (weaker, ...more) =>
    lab(
      'match',
      '--first',
      OURS,
      '--second',
      OURS,
      `--${weaker}-option`,
      'Level=1',
      '--nodes',
      '500',
      '--sprt',
      '0',
      '200',
      ...more,
    ).stdout;
  assert.match(match('second'), /: \d\d? games.*\nSPRT: nearer \+200 Elo than \+0 /);
  assert.match(match('first'), /: \d\d? games.*\nSPRT: nearer \+0 Elo than \+200 /);
  assert.match(match('second', '--pairs', '1'), /SPRT: undecided/);
});

it("tunes from the search's own numbers, and moves them with the games' results", () => {
  const openings = saved('openings.epd', [
    'rnbqkbnr/pppp1ppp/8/4p3/4PP2/8/PPPP2PP/RNBQKBNR b KQkq - 0 2',
  ]);
  const tuned = (rate) =>
    execFileSync(
      fromRoot('build/bin/rookery-tune'),
      [openings, '--pairs', '6', '--nodes', '500', '--threads', '1', '--rate', rate],
      { encoding: 'utf8' },
    );
  const source = readFileSync(fromRoot('engine/search/tree/pruning.hpp'), 'utf8');
  const numbers = [...source.matchAll(/TUNABLE\((\w+), (-?\d+)/g)].map(
    ([, name, value]) => `${name}=${value}`,
  );
  const kept = (output) => numbers.filter((number) => output.trim().split(' ').includes(number));
  assert.deepEqual(kept(tuned('0.000001')), numbers);
  assert.ok(kept(tuned('0.5')).length < numbers.length / 2);
});

it('names an engine that cannot play', () => {
  assert.match(
    lab('match', '--first', OURS, '--second', join(scratch, 'absent')).stderr,
    /Cannot start .*absent/,
  );
  assert.match(lab('match', '--first', OURS, '--second', 'true').stderr, /true does not speak UCI/);
});

const HUMAN_GAMES = join(scratch, 'games.tsv.gz');
writeFileSync(
  HUMAN_GAMES,
  gzipSync('result\tmoves\n1-0\te4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6\n'),
);
const labelling = (folder, ...more) => [
  ...['label', join(scratch, folder), '--human-games', HUMAN_GAMES, '--shard-size', '2000'],
  ...['--engine', 'stockfish', '--engine-option', 'MultiPV=6', 'Hash=1', '--depth', '1', '2'],
  ...more,
];
const shardsIn = (folder) =>
  readdirSync(join(scratch, folder))
    .sort()
    .map((name) => [name, readFileSync(join(scratch, folder, name))]);

/** Reads a record as docs/training.md describes it. */
function readRecord(bytes) {
  const setup = { ...defaultSetup(), board: Board.empty(), castlingRights: SquareSet.empty() };
  const occupied = new SquareSet(bytes.readInt32LE(0), bytes.readInt32LE(4));
  for (const [index, square] of [...occupied].entries()) {
    const code = (bytes[8 + (index >> 1)] >> (4 * (index & 1))) & 15;
    setup.board.set(square, { role: ROLES[code & 7] ?? 'rook', color: COLORS[code >> 3] });
    if ((code & 7) === 6) setup.castlingRights = setup.castlingRights.with(square);
  }
  const position = Chess.fromSetup({ ...setup, turn: COLORS[bytes[24]] }).unwrap();
  const [depth, line, start, result] = bytes.subarray(28);
  return { position, score: bytes.readInt16LE(26), depth, line, start, result };
}

it("labels legal positions from every kind of start, with scores from White's side", () => {
  assert.equal(lab(...labelling('mixed', '--positions', '15000')).status, 0);
  const bytes = Buffer.concat(shardsIn('mixed').map(([, shard]) => shard));
  assert.equal(bytes.length, 15000 * 32);
  const records = Array.from({ length: 15000 }, (_, index) =>
    readRecord(bytes.subarray(32 * index, 32 * index + 32)),
  );
  const valuesOf = (field) => [...new Set(records.map((record) => record[field]))].sort();
  assert.deepEqual(valuesOf('start'), [0, 1, 2, 3, 4]);
  assert.deepEqual(valuesOf('depth'), [1, 2]);
  assert.deepEqual(valuesOf('line'), [0, 1, 2, 3, 4, 5]);
  assert.deepEqual(valuesOf('result'), [0, 1, 2, 3]);
  assert.ok(!records.some(({ position }) => position.isCheck()));

  const meanScore = (isChosen) => {
    const chosen = records.filter(isChosen);
    return chosen.reduce((sum, { score }) => sum + score, 0) / chosen.length;
  };
  const lead = ({ position: { board } }) => board.white.size() - board.black.size();
  assert.ok(meanScore((record) => lead(record) > 1) > 100);
  assert.ok(meanScore((record) => lead(record) < -1) < -100);
  assert.ok(meanScore(({ result, line }) => result === 2 && line === 0) > 50);
  assert.ok(meanScore(({ result, line }) => result === 0 && line === 0) < -50);
});

it('goes on after it is killed, to the same labels, and keeps the shards that it has', async () => {
  const killed = spawn(LAB, labelling('resumed', '--positions', '1000000'));
  await once(killed.stderr, 'data');
  killed.kill('SIGKILL');
  await once(killed, 'exit');
  const first = join(scratch, 'resumed/1-000000.labels');
  const { ino } = statSync(first);
  const positions = `${2000 * (readdirSync(join(scratch, 'resumed')).length + 1)}`;
  for (const folder of ['resumed', 'whole']) lab(...labelling(folder, '--positions', positions));
  assert.deepEqual(shardsIn('resumed'), shardsIn('whole'));
  assert.equal(statSync(first).ino, ino);
  lab(...labelling('whole', '--positions', '2000', '--seed', '2'));
  assert.notDeepEqual(readFileSync(join(scratch, 'whole/2-000000.labels')), readFileSync(first));
});

it('labels a small ending as the tables do', needsData, async () => {
  lab(...labelling('tabled', '--positions', '6000', '--syzygy', SYZYGY));
  const bytes = Buffer.concat(shardsIn('tabled').map(([, shard]) => shard));
  const endings = Array.from({ length: 6000 }, (_, at) =>
    readRecord(bytes.subarray(32 * at, 32 * at + 32)),
  ).filter(({ position }) => position.board.occupied.size() <= 4 && !position.isEnd());
  assert.ok(endings.length > 50);
  const oracle = new UciProcess(['stockfish']);
  oracle.send('setoption name Hash value 1', `setoption name SyzygyPath value ${SYZYGY}`);
  try {
    for (const { position, score } of endings) {
      const fen = makeFen(position.toSetup());
      const truth = (await scoreOf(oracle, fen, 'depth 1')) * (position.turn === 'white' ? 1 : -1);
      assert.ok(truth === 0 ? score === 0 : Math.sign(truth) * score >= 450, `${fen}: ${score}`);
    }
  } finally {
    oracle.close();
  }
});

const training = (output, ...more) => [
  'train',
  join(scratch, 'taught'),
  join(scratch, output),
  '--threads',
  '2',
  ...more,
];
const netSize = (name) => statSync(fromRoot(`engine/search/net/${name}.bin`)).size;

it('trains a net that explains the labels, to the same bytes after it is killed', async () => {
  lab(...labelling('taught', '--positions', '12000'));
  const small = ['--width', '64', '--no-king-zones', '--epochs', '30'];
  const { stderr } = lab(...training('whole.bin', ...small));
  const errors = [...stderr.matchAll(/error (0\.\d+)/g)].map(([, error]) => Number(error));
  assert.ok(errors.at(-1) < errors[0] / 2, stderr);

  const killed = spawn(LAB, training('resumed.bin', ...small));
  await once(killed.stderr, 'data');
  killed.kill('SIGKILL');
  await once(killed, 'exit');
  assert.doesNotMatch(lab(...training('resumed.bin', ...small)).stderr, /Epoch 1:/);
  const [whole, resumed] = ['whole.bin', 'resumed.bin'].map((name) =>
    readFileSync(join(scratch, name)),
  );
  assert.ok(whole.equals(resumed));
  assert.equal(whole.length, netSize('small'));
  lab(...training('large.bin', '--epochs', '1'));
  assert.equal(statSync(join(scratch, 'large.bin')).size, netSize('large'));
});

it('goes on from a net of the same shape, and refuses another', () => {
  lab(...labelling('taught', '--positions', '12000'));
  const small = fromRoot('engine/search/net/small.bin');
  const shape = ['--width', '64', '--no-king-zones'];
  // Steps this small change no stored weight.
  lab(...training('same.bin', ...shape, '--from', small, '--epochs', '1', '--rate', '1e-9'));
  assert.ok(readFileSync(join(scratch, 'same.bin')).equals(readFileSync(small)));
  const { stderr } = lab(...training('other.bin', '--from', small));
  assert.match(stderr, /small.bin is no net of this width/);
});

it('names a file that holds no games, or no labels', () => {
  const folder = mkdtempSync(join(scratch, 'text-'));
  const text = join(folder, '1-000000.labels');
  writeFileSync(text, 'Thirty-two bytes of plain text.\n'.repeat(200));
  assert.match(lab('train', folder, join(folder, 'net.bin')).stderr, /labels is not a shard/);
  assert.match(
    lab('label', folder, '--engine', 'stockfish', '--human-games', text).stderr,
    /labels has no column of moves/,
  );
});

const rowsOf = (csv) => csv.trimEnd().split('\n');
const STARTER = rowsOf(readFileSync(fromRoot('engine/study/starter/puzzles.csv'), 'utf8'));

function saved(name, rows) {
  writeFileSync(join(scratch, name), `${rows.join('\n')}\n`);
  return join(scratch, name);
}

it('mines legal puzzles, the same ones each time, and goes on where it stopped', () => {
  const examples = saved('examples.csv', STARTER.slice(0, 150));
  const mine = (name, wanted) => {
    const file = join(scratch, name);
    lab('mine', file, examples, '--verifier', 'stockfish', '--nodes', '5000', '--wanted', wanted);
    return rowsOf(readFileSync(file, 'utf8'));
  };
  const first = mine('mined.csv', '2');
  assert.deepEqual(mine('again.csv', '2'), first);
  const [header, ...rows] = mine('mined.csv', '3');
  assert.deepEqual([header, ...rows.slice(0, -1)], first);
  assert.deepEqual([header, new Set(rows).size], [STARTER[0], 3]);
  for (const [, fen, moves, , themes] of rows.map((row) => row.split(','))) {
    const position = positionOf(fen);
    for (const move of moves.split(' ').map(parseUci)) {
      assert.ok(position.isLegal(move), `${fen} ${moves}`);
      position.play(move);
    }
    assert.equal(position.turn, positionOf(fen).turn);
    assert.equal(position.isCheckmate(), themes.split(' ').includes('mate'));
  }
});

it('learns a rule that the ratings follow, and changes nothing but the rating', () => {
  const ratedBy = (rule) => (row) => {
    const [id, fen, moves, , themes] = row.split(',');
    return [id, fen, moves, rule(moves.split(' ')), themes].join();
  };
  const byLength = ratedBy((moves) => (moves.length === 2 ? 700 : 1500));
  const unrated = STARTER.slice(301, 321).map(ratedBy(() => 0));
  const { stdout, stderr } = lab(
    'rate',
    saved('unrated.csv', [STARTER[0], ...unrated]),
    saved('by-length.csv', [STARTER[0], ...STARTER.slice(1, 301).map(byLength)]),
  );
  assert.match(stderr, /on 60 held-out examples: \d; of the mean: \d{3}/);
  const rounded = (row) => ratedBy(() => 100 * Math.round(row.split(',')[3] / 100))(row);
  assert.deepEqual(rowsOf(stdout).slice(1).map(rounded), unrated.map(byLength));
});

it("estimates Lichess's ratings better than their mean does", needsData, () => {
  const rows = rowsOf(readFileSync(join(DATA, 'puzzles/lichess_puzzles.csv'), 'utf8'));
  const sample = rows.filter((_, index) => index % 12 === 0);
  const { stderr } = lab('rate', saved('none.csv', [STARTER[0]]), saved('sample.csv', sample));
  const [, ours, guessed] = stderr.match(/examples: (\d+); of the mean: (\d+)/);
  assert.ok(ours < 0.55 * guessed, stderr);
});

it('names what is wrong with the examples', () => {
  const [header, row] = STARTER;
  const puzzles = saved('one.csv', [header, row]);
  const refusal = (...rows) => lab('rate', puzzles, saved('bad.csv', rows)).stderr;
  assert.match(refusal(header, row), /too few examples/);
  assert.match(refusal(header.replace('Rating', 'Elo'), row), /bad\.csv, line 2: .* no Rating/);
  assert.match(refusal(header, row, row.replace(/,[a-h][1-8][a-h][1-8]/, ',a1h7')), /line 3: /);
});
