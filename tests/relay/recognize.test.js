import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { chequer, diagram, ITALIAN } from '../support/diagrams.js';
import { OPERA } from '../support/games.js';
import { ERAS, overHttp } from '../support/mcp.js';
import { replayPgn } from '../support/oracle.js';
import { IS_SANITIZED, seededPicker } from '../support/project.js';
import { rookery, scratchFolder, startRelay } from '../support/relay.js';

const PNG = diagram(chequer(ITALIAN));

it('reads back the pictures that it draws, from either side and at any size', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  const { moves } = await game.play(...replayPgn(OPERA)[0].san);
  const sizes = [128, 131, 160, 200, 333, 640, 1000, 2048];
  // The sanitizers look for faults of memory, and take seconds for a picture: each size once will do.
  const shown = IS_SANITIZED ? moves.slice(0, sizes.length) : moves;
  for (const [index, { fen }] of shown.entries()) {
    const orientation = index % 3 ? 'black' : 'white';
    const query = `ply=${index + 1}&orientation=${orientation}&size=${sizes[index % sizes.length]}`;
    const image = (await game.get(`/board.png?${query}`)).body.toString('base64');
    const seen = (await relay.post('/api/tools/recognize_board', { image })).body;
    assert.deepEqual([seen.placement, seen.orientation], [fen.split(' ')[0], orientation], query);
  }
});

it('reads the side of a small picture from its coordinates', async (test) => {
  const relay = await startRelay(test);
  const placement = '8/1KP5/8/8/8/8/5pk1/8';
  const game = await relay.createGame({ fen: `${placement} w - - 0 1` });
  for (const orientation of ['white', 'black'])
    for (const size of [128, 150, 640]) {
      const picture = (await game.get(`/board.png?orientation=${orientation}&size=${size}`)).body;
      const { stdout } = await rookery(['recognize', '-'], { input: picture });
      assert.equal(stdout, `${placement} w - - 0 1\n`, `${orientation} ${size}`);
    }
});

for (const era of ERAS) {
  it(`reads a picture over MCP, and keeps its analysis from a player, ${era}`, async (test) => {
    const relay = await startRelay(test);
    const agent = await overHttp(test, era, relay, '?tools=play,analysis');
    const ask = { image: PNG.toString('base64'), profile: 'instant' };
    const free = JSON.parse(await agent.say('recognize_board', ask));
    assert.deepEqual([free.placement, free.analysis.lines.length], [ITALIAN, 3]);
    const { seat_token } = await agent.sitDown('new_game', { opponent: 'agent' });
    const seated = JSON.parse(await agent.say('recognize_board', { ...ask, seat_token }));
    assert.deepEqual([seated.placement, seated.analysis.lines], [ITALIAN, undefined]);
    assert.match(seated.analysis.message, /assistance/);
  });
}

it('prints the position of a file, or why there is none', async () => {
  const file = join(scratchFolder(), 'my board.png');
  writeFileSync(file, PNG);
  const plain = await rookery(['recognize', file, '--side-to-move', 'black']);
  assert.deepEqual([plain.status, plain.stdout], [0, `${ITALIAN} b - - 0 1\n`]);
  assert.match(plain.stderr, /White is at the bottom.*en passant/s);
  const analysed = await rookery(['recognize', file, '--analyze', '--profile', 'instant']);
  assert.match(analysed.stdout, /w - - 0 1\n( *[-+]?\d\.\d\d {2}\w.*\n){3}$/);
  for (const [args, message] of [
    [[`${file}.absent`], /Cannot open .*absent/],
    [['/dev/zero'], /16 MiB/],
    [[file, '--orientation', 'up'], /orientation must be/],
  ]) {
    const { status, stdout, stderr } = await rookery(['recognize', ...args]);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, message);
  }
});

it('answers for a file with any bytes changed', async () => {
  const pick = seededPicker(9);
  const small = diagram(chequer(ITALIAN), { pixels: 80 });
  const places = [...small.keys()].slice(0, 200);
  const calls = Array.from({ length: 150 }, () => {
    const changed = Buffer.from(small);
    changed[pick(places)] = pick(places);
    return JSON.stringify({ image: changed.toString('base64') });
  });
  const { status, stdout } = await rookery(['call', 'recognize_board'], {
    input: calls.join('\n'),
  });
  const answers = stdout.trim().split('\n').map(JSON.parse);
  assert.deepEqual([status, answers.length], [0, calls.length]);
  for (const { error = 'read' } of answers)
    assert.match(error, /^(read|bad_image|too_large|no_board)$/);
});
