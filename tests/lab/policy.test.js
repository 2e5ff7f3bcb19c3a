import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { fromRoot, openToolbox } from '../support/project.js';
import { run, scratchFolder } from '../support/relay.js';

const lab = (...args) => run(fromRoot('build/bin/rookery-lab'), args);
const HEAD = 'white_elo\tblack_elo\ttime_control\tyear\tmoves';
const REST = 'e5 e3 d5 d3 Nf6 Be2 Nc6 Nd2 Be7 c3 O-O';

it('learns what each rating plays in later games, the same way for the same seed', async (test) => {
  const folder = scratchFolder();
  const games = join(folder, 'games.tsv');
  const kinds = [
    `800\t800\t600+0\t2022\ta3 ${REST}`,
    `2200\t2200\t600+0\t2022\th3 ${REST}`,
    `800\t800\t600+0\t2013\tb3 ${REST}`,
  ];
  writeFileSync(games, [HEAD, ...Array(1500).fill(kinds).flat()].join('\n'));
  const [first, second] = ['first.bin', 'second.bin'].map((name) => join(folder, name));
  for (const net of [first, second]) {
    const { status, stderr } = await lab(
      'train-policy',
      games,
      net,
      '--threads',
      '2',
      '--rate',
      '0.02',
    );
    assert.equal(status, 0, stderr);
  }
  assert.ok(readFileSync(first).equals(readFileSync(second)));

  const toolbox = await openToolbox(test, { readPolicy: async () => readFileSync(first) });
  const likeliest = async (rating) => (await toolbox.call('predict_move', { rating })).moves[0].san;
  assert.deepEqual([await likeliest(800), await likeliest(2200)], ['a3', 'h3']);
  const { stdout } = await lab('fit-calculation', games, first, '--positions', '20');
  assert.match(stdout, /^(\{-?\d+\.\d+, -?\d+\.\d+\},\n){9}$/);
});

it('names a column that the games lack', async () => {
  const games = join(scratchFolder(), 'games.tsv');
  writeFileSync(games, HEAD.replace('year', 'date'));
  assert.match((await lab('train-policy', games, 'net.bin')).stderr, /has no column of year/);
});
