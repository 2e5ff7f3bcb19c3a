import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { parseUci } from 'chessops/util';
import { HELD_OUT_SETS } from '../../tools/lib/piece-sets.ts';
import { positionOf, replayPgn } from '../support/oracle.js';
import { DATA, fromRoot, needsData, ROOKERY } from '../support/project.js';

const OURS = `"${ROOKERY}" uci`;
const scratch = mkdtempSync(join(tmpdir(), 'rookery-lab-'));
after(() => rmSync(scratch, { recursive: true }));

const lab = (...args) => spawnSync(fromRoot('build/bin/rookery-lab'), args, { encoding: 'utf8' });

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

it('names an engine that cannot play', () => {
  assert.match(
    lab('match', '--first', OURS, '--second', join(scratch, 'absent')).stderr,
    /Cannot start .*absent/,
  );
  assert.match(lab('match', '--first', OURS, '--second', 'true').stderr, /true does not speak UCI/);
});

it('labels and trains repeatably, and the net comes to explain the labels', () => {
  const label = () =>
    lab(
      'label',
      '--engine',
      'stockfish',
      '--engine-option',
      'MultiPV=6',
      'Hash=1',
      '--games',
      '40',
      '--depth',
      '2',
    ).stdout;
  const labels = join(scratch, 'labels.txt');
  writeFileSync(labels, label());
  assert.equal(label(), readFileSync(labels, 'utf8'));
  const [first, second] = ['first.bin', 'second.bin'].map((name) => {
    const { stderr } = lab('train', labels, join(scratch, name), '--epochs', '30');
    const errors = [...stderr.matchAll(/error (0\.\d+)/g)].map(([, error]) => Number(error));
    assert.ok(errors.at(-1) < errors[0] / 2, stderr);
    return readFileSync(join(scratch, name));
  });
  assert.deepEqual(first, second);
  assert.equal(first.length, readFileSync(fromRoot('engine/search/network.bin')).length);
});

const rowsOf = (csv) => csv.trimEnd().split('\n');
const STARTER = rowsOf(readFileSync(fromRoot('engine/study/starter/puzzles.csv'), 'utf8'));

function saved(name, rows) {
  writeFileSync(join(scratch, name), `${rows.join('\n')}\n`);
  return join(scratch, name);
}

it('mines legal puzzles, the same ones each time', () => {
  const mine = () => lab('mine', '--verifier', 'stockfish', '--puzzles', '2', '--nodes', '5000');
  const { stdout } = mine();
  assert.equal(mine().stdout, stdout);
  const [header, ...rows] = rowsOf(stdout);
  assert.deepEqual([header, rows.length], ['PuzzleId,FEN,Moves,Themes', 2]);
  for (const [, fen, moves, themes] of rows.map((row) => row.split(','))) {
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
  const unrated = STARTER.slice(301, 321).map(ratedBy(() => ''));
  const { stdout, stderr } = lab(
    'rate',
    saved('unrated.csv', [STARTER[0], ...unrated]),
    saved('by-length.csv', [STARTER[0], ...STARTER.slice(1, 301).map(byLength)]),
  );
  assert.match(stderr, /on 60 held-out examples: 0; of the mean: \d{3}/);
  assert.deepEqual(rowsOf(stdout), [STARTER[0], ...unrated.map(byLength)]);
});

it("estimates Lichess's ratings better than their mean does", needsData, () => {
  const rows = rowsOf(readFileSync(join(DATA, 'puzzles/lichess_puzzles.csv'), 'utf8'));
  const sample = rows.filter((_, index) => index % 12 === 0);
  const { stderr } = lab('rate', saved('none.csv', [STARTER[0]]), saved('sample.csv', sample));
  const [, ours, guessed] = stderr.match(/examples: (\d+); of the mean: (\d+)/);
  assert.ok(ours < 0.75 * guessed, stderr);
});

it('names what is wrong with the examples', () => {
  const [header, row] = STARTER;
  const puzzles = saved('one.csv', [header, row]);
  const refusal = (...rows) => lab('rate', puzzles, saved('bad.csv', rows)).stderr;
  assert.match(refusal(header, row), /too few examples/);
  assert.match(refusal(header.replace('Rating', 'Elo'), row), /bad\.csv, line 2: .* no Rating/);
  assert.match(refusal(header, row, row.replace(/,[a-h][1-8][a-h][1-8]/, ',a1h7')), /line 3: /);
});
