import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { positionOf, replayPgn } from '../support/oracle.js';
import { fromRoot, ROOKERY } from '../support/project.js';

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

it('names an engine that cannot play', () => {
  assert.match(
    lab('match', '--first', OURS, '--second', join(scratch, 'absent')).stderr,
    /Cannot start .*absent/,
  );
  assert.match(lab('match', '--first', OURS, '--second', 'true').stderr, /true does not speak UCI/);
});

it('labels repeatably, and fits weights that explain the labels better', () => {
  const label = () => lab('label', '--engine', 'stockfish', '--games', '40', '--depth', '2').stdout;
  const labels = join(scratch, 'labels.txt');
  writeFileSync(labels, label());
  assert.equal(label(), readFileSync(labels, 'utf8'));
  const { stdout, stderr } = lab('fit', labels, '--epochs', '20');
  const errors = stderr.match(/0\.\d+/g).map(Number);
  assert.ok(errors.at(-1) < errors[0], stderr);
  const shape = (header) => header.replace(/ *-?\d+/g, '');
  assert.equal(shape(stdout), shape(readFileSync(fromRoot('engine/search/weights.hpp'), 'utf8')));
});
