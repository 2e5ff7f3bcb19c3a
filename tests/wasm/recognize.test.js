import assert from 'node:assert/strict';
import { it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { realPictures, wrongSquares } from '../../tools/lib/pictures.ts';
import { chequer, diagram, ITALIAN, resaved } from '../support/diagrams.js';
import { needsData, openToolbox } from '../support/project.js';
import { rookery } from '../support/relay.js';

const turned = (placement) => [...placement].reverse().join('');

async function reader(test, options) {
  const toolbox = await openToolbox(test, options);
  return (bytes, more) =>
    toolbox.call('recognize_board', { image: bytes.toString('base64'), ...more });
}

it('reads real screens and books, the same as the native program', needsData, async (test) => {
  const read = await reader(test);
  const [screens, books] = [[], []];
  for (const { name, bytes, placement, isBook } of realPictures()) {
    const seen = await read(bytes);
    const { stdout } = await rookery(['recognize', '-', '--json'], { input: bytes });
    assert.deepEqual(seen, JSON.parse(stdout), name);
    if (placement) (isBook ? books : screens).push(wrongSquares(placement, seen.placement).length);
    else assert.equal(seen.error, 'no_board', name);
  }
  assert.deepEqual([screens.length, books.length], [13, 18]);
  assert.ok(screens.filter((wrong) => wrong === 0).length >= 0.9 * screens.length, `${screens}`);
  assert.ok(books.reduce((sum, wrong) => sum + wrong) <= 0.03 * 64 * books.length, `${books}`);
});

it('says where the board is, what it cannot tell, and what the engine thinks', async (test) => {
  const read = await reader(test);
  const board = `<g transform="translate(150 60)">${chequer('6k1/5ppp/8/8/8/8/5PPP/3R2K1')}</g>`;
  const picture = diagram(board, { units: [600, 400] });
  const { note, ...seen } = await read(picture);
  assert.deepEqual(seen, {
    placement: '6k1/5ppp/8/8/8/8/5PPP/3R2K1',
    orientation: 'white',
    orientationFrom: 'pieces',
    uncertain: [],
    box: { x: 150, y: 60, width: 320, height: 320 },
    fen: '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1',
    unknown: ['sideToMove', 'castling', 'enPassant'],
  });
  assert.match(note, /whose move.*castle.*en passant/);
  assert.equal((await read(picture, { analyze: true })).analysis.bestMove.san, 'Rd8#');
  const told = await read(picture, { sideToMove: 'black' });
  assert.deepEqual([told.fen.split(' ')[1], told.unknown], ['b', ['castling', 'enPassant']]);
});

it('gives the move to a side in check, and names what is impossible', async (test) => {
  const read = await reader(test);
  const check = await read(diagram(chequer('4k3/8/8/8/8/8/4R3/4K3')));
  assert.equal(check.fen, '4k3/8/8/8/8/8/4R3/4K3 b - - 0 1');
  for (const placement of ['8/8/8/8/8/8/8/8', 'P3k3/8/8/2K5/8/8/8/4K2p']) {
    const seen = await read(diagram(chequer(placement)), { analyze: true });
    assert.deepEqual([seen.placement, seen.fen, seen.analysis], [placement, null, undefined]);
    assert.match(seen.problem, /king|pawn/i);
  }
});

it('tells the side below from the pieces, admits a guess, and takes the word of the caller', async (test) => {
  const read = await reader(test);
  const summary = async (placement, more) => {
    const seen = await read(diagram(chequer(placement)), more);
    return [seen.placement, seen.orientation, seen.orientationFrom];
  };
  assert.deepEqual(await summary(turned(ITALIAN)), [ITALIAN, 'black', 'pieces']);
  const ending = '8/8/8/2k5/8/4KP2/8/8';
  assert.deepEqual(await summary(ending), [ending, 'white', 'assumed']);
  assert.deepEqual(await summary(ending, { orientation: 'black' }), [
    turned(ending),
    'black',
    'given',
  ]);
});

it('finds the largest board, at any size, and a little tilted or stretched', async (test) => {
  const read = await reader(test);
  const small = chequer('4k3/8/8/8/8/8/8/4K3', { dark: '#000' });
  const pair = `<g transform="scale(.9)">${small}</g><g transform="translate(300 9)">${chequer(ITALIAN)}</g>`;
  const pictures = [
    ...[310, 777, 2000, 6500].map((pixels) => diagram(pair, { units: [640, 340], pixels })),
    ...['rotate(1.5)', 'rotate(-1.5)', 'scale(1 .92)'].map((change) =>
      diagram(`<g transform="translate(20 20) ${change}">${chequer(ITALIAN)}</g>`, {
        units: [360, 360],
      }),
    ),
  ];
  for (const [index, picture] of pictures.entries())
    assert.equal((await read(picture)).placement, ITALIAN, `picture ${index}`);
});

it('sees no board in a part of one, in a larger chequer, or in nothing', async (test) => {
  const read = await reader(test);
  const others = [{ ranks: 7 }, { files: 6 }, { files: 10, ranks: 10 }, { files: 9 }, { ranks: 0 }];
  for (const shape of others) {
    const picture = diagram(`<g transform="translate(45 45)">${chequer('', shape)}</g>`, {
      units: [500, 500],
    });
    assert.equal((await read(picture)).error, 'no_board', JSON.stringify(shape));
  }
  assert.equal((await read(diagram(chequer(ITALIAN), { units: [320, 280] }))).error, 'no_board');
  assert.equal((await read(diagram('', { units: [1, 1] }))).error, 'no_board');
});

it('reads a picture however it is saved and sent', async (test) => {
  const toolbox = await openToolbox(test);
  const png = diagram(chequer(ITALIAN));
  const text = png.toString('base64');
  const images = [
    `data:image/png;base64,${text}`,
    text.replace(/.{76}/g, '$&\r\n'),
    png.toString('base64url'),
    ...[0, 2, 4].map((colorType) => resaved(png, { colorType }).toString('base64')),
    Buffer.concat([png, Buffer.alloc((16 << 20) - png.length)]).toString('base64'),
  ];
  for (const image of images)
    assert.equal((await toolbox.call('recognize_board', { image })).placement, ITALIAN);
});

it('refuses what is broken or too large, and names the cause', async (test) => {
  const read = await reader(test);
  const png = diagram(chequer(ITALIAN));
  const sized = (width, height) => {
    const copy = Buffer.from(png);
    copy.writeUInt32BE(width, 16);
    copy.writeUInt32BE(height, 20);
    return copy;
  };
  const zeros = deflateSync(Buffer.alloc(200 << 20));
  const bomb = Buffer.concat([
    sized(8, 8).subarray(0, 33),
    Buffer.from('....IDAT'),
    zeros,
    Buffer.alloc(4),
    png.subarray(-12),
  ]);
  bomb.writeUInt32BE(zeros.length, 33);
  const cases = [
    [png.subarray(0, png.length / 2), 'bad_image', /PNG is damaged or cut short/],
    [bomb, 'bad_image', /PNG is damaged/],
    [Buffer.from('ffd8ffe000104a46', 'hex'), 'bad_image', /JPEG is damaged/],
    [Buffer.from('RIFF....WEBPVP8 '), 'bad_image', /WebP/],
    [Buffer.from('1. e4 e5'), 'bad_image', /not a PNG or JPEG/],
    [Buffer.alloc(0), 'bad_image', /empty/],
    [sized(8000, 5001), 'too_large', /8000 by 5001 pixels.*40 megapixels/],
    [sized(2 ** 32 - 1, 2 ** 32 - 1), 'too_large', /40 megapixels/],
    [Buffer.concat([png, Buffer.alloc(16 << 20)]), 'too_large', /16 MiB/],
  ];
  for (const [bytes, error, message] of cases) {
    const refusal = await read(bytes);
    assert.match(refusal.message, message);
    assert.equal(refusal.error, error);
  }
  assert.match((await read(png, { image: 'board.png' })).message, /not base64/);
  assert.equal((await read(png)).placement, ITALIAN);
});
