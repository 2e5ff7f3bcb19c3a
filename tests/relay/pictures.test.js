import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { it } from 'node:test';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { PNG } from 'pngjs';
import { fromRoot } from '../support/project.js';
import { startRelay } from '../support/relay.js';

const MARGIN = 32;
const SQUARE = 72;

function pixelsIn({ width, data }, left, top, size) {
  return Array.from({ length: size * size }, (_, index) => {
    const at = 4 * ((top + Math.floor(index / size)) * width + left + (index % size));
    return data.toString('hex', at, at + 3);
  });
}

/** In the picture's own rows and columns, from its top left. */
function markedSquares(png) {
  const cells = Array.from({ length: 64 }, (_, index) => [index % 8, index >> 3]);
  const corner = ([x, y]) => pixelsIn(png, MARGIN + x * SQUARE, MARGIN + y * SQUARE, 1)[0];
  return cells.filter((cell) => !['f0d9b5', 'b58863'].includes(corner(cell)));
}

it('marks the last move, from either side and at any ply', async (test) => {
  const game = await (await startRelay(test)).createGame();
  await game.play('e4', 'Nf6');
  const marks = async (query) =>
    markedSquares(PNG.sync.read((await game.get(`/board.png?${query}`)).body)).join(' ');
  assert.equal(await marks(''), '6,0 5,2');
  assert.equal(await marks('ply=99'), '6,0 5,2');
  assert.equal(await marks('ply=1'), '4,4 4,6');
  assert.equal(await marks('ply=1&orientation=black'), '3,1 3,3');
  assert.equal(await marks('ply=0'), '');
  for (const size of [128, 333, 2048]) {
    const { width, height } = PNG.sync.read((await game.get(`/board.png?size=${size}`)).body);
    assert.deepEqual([width, height], [size, size]);
  }
});

it('draws in PNG what resvg makes of the SVG, with labels on all four edges', async (test) => {
  const game = await (await startRelay(test)).createGame();
  await game.play('e4', 'f6', 'Qh5+');
  const ours = PNG.sync.read((await game.get('/board.png?orientation=black')).body);
  await initWasm(readFile(fromRoot('node_modules/@resvg/resvg-wasm/index_bg.wasm')));
  const font = {
    fontBuffers: [
      await readFile(fromRoot('node_modules/dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf')),
    ],
  };
  const { pixels } = new Resvg((await game.get('/board.svg?orientation=black')).body.toString(), {
    font,
  }).render();
  assert.equal(pixels.length, ours.data.length);
  assert.equal(pixels.filter((value, at) => Math.abs(value - ours.data[at]) > 100).length, 0);

  for (let line = 0; line < 8; line++) {
    const along = MARGIN + line * SQUARE + (SQUARE - MARGIN) / 2;
    for (const [x, y] of [
      [along, 0],
      [along, 608],
      [0, along],
      [608, along],
    ])
      assert.ok(new Set(pixelsIn(ours, x, y, MARGIN)).size > 2, `no label at ${x}, ${y}`);
  }
});
