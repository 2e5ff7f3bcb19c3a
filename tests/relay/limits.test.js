import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { it } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { Chess } from 'chessops/chess';
import { makeSanAndPlay } from 'chessops/san';
import { parseUci } from 'chessops/util';
import { longGame } from '../../tools/lib/long-game.ts';
import { chequer, diagram, ITALIAN } from '../support/diagrams.js';
import { puzzleCsv } from '../support/material.js';
import { fenOf } from '../support/oracle.js';
import { run, startRelay } from '../support/relay.js';
import { rewriteGame } from '../support/stored-games.js';

const KIB = 2 ** 10;
const MIB = 2 ** 20;
const GIB = 2 ** 30;
/** Each thread's stack counts for 8 MiB, used or not. */
const SMALL_CAP = 56 * MIB;
const DOCUMENT_CAP = 192 * MIB;
/** Decoding takes five bytes a pixel. */
const PICTURE_CAP = 320 * MIB;

// The cap is on writable memory. One on address space would count what malloc reserves for each core.
async function capMemory(relay, bytes) {
  const { status, stderr } = await run('prlimit', [
    `--pid=${relay.process.pid}`,
    `--data=${bytes}`,
  ]);
  assert.equal(status, 0, stderr);
}

/** Runs a check on a relay with capped memory, which then has to go on serving. */
function underCap(bytes, check) {
  return async (test) => {
    const relay = await startRelay(test, { env: { CHESS_ENGINE_THREADS: '1' } });
    await capMemory(relay, bytes);
    await check(relay, (tool, input) => relay.post(`/api/tools/${tool}`, input));
    assert.equal((await (await relay.createGame()).play('e4', 'e5')).moves.length, 2);
  };
}

function assertRefused({ status, body }, expectedStatus, limit) {
  assert.match(String(body.message), limit);
  assert.equal(status, expectedStatus);
}

/** Sends no more than the relay reads before it refuses, so that no write can meet a closed socket. */
async function postUnfinished(relay, path, header, body = '') {
  const socket = connect(relay.port, '127.0.0.1').setEncoding('utf8');
  socket.write(`POST ${path} HTTP/1.1\r\nHost: localhost\r\n${header}\r\n\r\n${body}`);
  const [head, json] = (await socket.toArray()).join('').split('\r\n\r\n');
  return { status: Number(head.split(' ')[1]), body: JSON.parse(json) };
}

function playLongGame(plies) {
  const position = Chess.default();
  return longGame(plies).map((uci, ply) => {
    const color = position.turn;
    const san = makeSanAndPlay(position, parseUci(uci));
    assert.ok(!position.isEnd() && position.halfmoves < 150, `over after ${ply} plies`);
    return { san, uci, color, fen: fenOf(position) };
  });
}

function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  // A gzip file ends with the CRC of its content, and then its length.
  const crc = gzipSync(chunk.subarray(4, -4)).subarray(-8).readUInt32LE();
  chunk.writeUInt32BE(crc, chunk.length - 4);
  return chunk;
}

/** Black, at one bit a pixel. With fewer `rows` than its height it is only a claim. */
function blankPng(width, height, rows = height) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * rows))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]).toString('base64');
}

it(
  'takes a move of 32 characters',
  underCap(SMALL_CAP, async (relay) => {
    const game = await relay.createGame();
    const move = (length) => game.post('/move', 'white', { move: 'e4'.padEnd(length) });
    for (const length of [33, 250_000])
      assertRefused(await move(length), 400, /move has at most 32 characters/);
    assert.equal((await move(32)).status, 200);
    assert.deepEqual(await game.sans(), ['e4']);
  }),
);

it(
  'takes a comment of 500 characters, however many bytes they are',
  underCap(SMALL_CAP, async (relay) => {
    const game = await relay.createGame();
    const say = (length) =>
      game.post('/move', 'white', { move: 'e4', comment: '🙂'.repeat(length) });
    for (const length of [501, 60_000])
      assertRefused(await say(length), 400, /comment has at most 500 characters/);
    assert.equal((await say(500)).body.moves[0].comment, '🙂'.repeat(500));
  }),
);

it(
  'takes a body of 256 KiB',
  underCap(SMALL_CAP, async (relay) => {
    const body = '{}'.padEnd(256 * KIB);
    const fullChunk = `${body.length.toString(16)}\r\n${body}\r\n`;
    for (const path of ['/api/tools/list_games', '/api/games', '/mcp'])
      for (const excess of [1, 64 * GIB])
        for (const [header, start] of [
          [`Content-Length: ${body.length + excess}`],
          ['Transfer-Encoding: chunked', `${fullChunk}${excess.toString(16)}\r\n`],
        ])
          assertRefused(await postUnfinished(relay, path, header, start), 413, /at most 256 KiB/);
    assert.deepEqual((await relay.send('POST', '/api/tools/list_games', { body })).body.games, []);
  }),
);

it(
  'takes JSON 64 deep',
  underCap(SMALL_CAP, async (relay) => {
    const nested = (path, depth) =>
      relay.send('POST', path, { body: `{"a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}` });
    for (const depth of [65, 130_000]) {
      assertRefused(await nested('/api/tools/list_games', depth), 400, /at most 64 deep/);
      assert.match((await nested('/mcp', depth)).body.error.message, /at most 64 deep/);
    }
    assert.deepEqual((await nested('/api/tools/list_games', 64)).body.games, []);
  }),
);

it(
  'takes variations 256 deep, and keeps the main line of deeper ones',
  underCap(SMALL_CAP, async (_relay, call) => {
    const parse = async (depth) => {
      const pgn = `1. e4 ${'(1. d4 '.repeat(depth)}${')'.repeat(depth)} e5 *`;
      return (await call('parse_game', { pgn, annotations: true })).body.games[0];
    };
    for (const depth of [257, 300_000]) {
      const { san, error } = await parse(depth);
      assert.deepEqual([san, error.message], [['e4', 'e5'], 'Variations nest at most 256 deep.']);
    }
    const { error, pgn } = await parse(256);
    assert.deepEqual([error, pgn.match(/d4/g).length], [undefined, 256]);
  }),
);

it(
  'takes 6,000 plies in a PGN, in a list and at the table',
  underCap(SMALL_CAP, async (relay, call) => {
    const moves = playLongGame(6001);
    const sans = moves.map(({ san }) => san);
    const [atLimit, lastFen] = [sans.slice(0, 6000), moves[5999].fen];
    const parse = async (line) =>
      (await call('parse_game', { pgn: `${line.join(' ')} *` })).body.games[0];
    const shuffle = (plies) =>
      Array(plies / 4)
        .fill(['Nf3', 'Nf6', 'Ng1', 'Ng8'])
        .flat();
    for (const line of [sans, shuffle(600_000)]) {
      const { san, error } = await parse(line);
      assert.deepEqual([san.length, error.message], [6000, 'A game has at most 6000 plies.']);
    }
    const { finalFen, error } = await parse(atLimit);
    assert.deepEqual([finalFen, error], [lastFen, undefined]);
    for (const line of [sans, shuffle(40_000)])
      assertRefused(await call('inspect_position', { moves: line }), 400, /at most 6000 items/);
    assert.equal((await call('inspect_position', { moves: atLimit })).body.fen, lastFen);

    // Each answer holds the whole game, so all but the last moves go straight into the database.
    const game = await relay.createGame({ drawRule: 'claim' });
    await relay.stop();
    const played = moves.slice(0, 5999).map(({ fen, ...move }) => ({ ...move, at: 0, thinkMs: 0 }));
    await rewriteGame(relay, game.id, { moves: played });
    relay.port = 0;
    await capMemory(await relay.start(), SMALL_CAP);
    assert.equal((await game.play(sans[5999])).fen, lastFen);
    assertRefused(
      await game.post('/move', 'white', { move: sans[6000] }),
      409,
      /at most 6000 plies/,
    );
    assert.equal((await game.post('/resign', 'white')).body.result, '0-1');
  }),
);

const DOCUMENTS = [
  {
    tool: 'parse_game',
    input: (bytes) => ({ pgn: '1. e4 e5 *'.padStart(bytes) }),
    read: ({ games }) => assert.deepEqual(games[0].san, ['e4', 'e5']),
  },
  {
    tool: 'import_material',
    input: (bytes) => ({ content: puzzleCsv().padEnd(bytes, `${' '.repeat(999)}\n`) }),
    read: ({ added }) => assert.equal(added, 3),
  },
  {
    tool: 'recognize_board',
    input: (bytes) => ({
      image: Buffer.concat([diagram(chequer(ITALIAN))], bytes).toString('base64'),
    }),
    read: ({ placement }) => assert.equal(placement, ITALIAN),
  },
];

for (const { tool, input, read } of DOCUMENTS) {
  it(
    `takes 16 MiB for ${tool}`,
    underCap(DOCUMENT_CAP, async (relay, call) => {
      assert.match((await call(tool, input(16 * MIB + 1))).body.message, /at most 16 MiB/);
      assertRefused(
        await postUnfinished(relay, `/api/tools/${tool}`, `Content-Length: ${64 * GIB}`),
        413,
        /body has at most \d+ MiB/,
      );
      read((await call(tool, input(16 * MIB))).body);
    }),
  );
}

it(
  'takes a picture of 40 megapixels',
  underCap(PICTURE_CAP, async (_relay, call) => {
    for (const image of [blankPng(8000, 5001), blankPng(2 ** 31 - 1, 2 ** 31 - 1, 0)]) {
      assertRefused(await call('recognize_board', { image }), 413, /limit is 40 megapixels/);
    }
    const image = blankPng(8000, 5000);
    const { status, body } = await call('recognize_board', { image });
    assert.deepEqual([status, body.error], [400, 'no_board']);
  }),
);
