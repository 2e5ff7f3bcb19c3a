import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { chequer, diagram, ITALIAN } from '../support/diagrams.js';
import { puzzleCsv } from '../support/material.js';
import { DATA, fromRoot, needsData } from '../support/project.js';
import { rookery, scratchFolder, startRelay } from '../support/relay.js';
import {
  encoded,
  gameOf,
  gzipBomb,
  packedGames,
  SAVED_NAMES,
  zip,
  zstd,
} from '../support/saved-files.js';

const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const parse = async (input, ...flags) =>
  jsonLines((await rookery(['parse', '-', ...flags], { input })).stdout);
const whites = async (...given) => (await parse(...given)).map(({ tags }) => tags.White);
const importing = (input, folder = scratchFolder()) =>
  rookery(['import', '-', '--json', '--db', 'study.db'], { input, folder });

it('reads names in the encoding that they were saved in', async () => {
  for (const [name, comment, encoding] of SAVED_NAMES)
    assert.deepEqual(await whites(encoded(gameOf(name, comment), encoding)), [name], encoding);
  const joined = Buffer.concat([encoded(gameOf('Hübner'), 'latin1'), Buffer.from(gameOf('Réti'))]);
  assert.deepEqual(await whites(joined), ['Hübner', 'Réti']);
});

it('reads an accent that comes after megabytes of ASCII', async () => {
  const plain = gameOf('Ada', 'x'.repeat(100_000)).repeat(30);
  for (const [name, comment, encoding] of SAVED_NAMES)
    assert.equal((await whites(encoded(plain + gameOf(name, comment), encoding))).at(-1), name);
});

it('takes the encoding that the user names', async () => {
  const bytes = encoded(gameOf('Gligorić'), 'windows-1250');
  assert.deepEqual(await whites(bytes, '--encoding', 'windows-1250'), ['Gligorić']);
  const { status, stderr } = await rookery(['import', '-', '--encoding', 'ebb'], { input: bytes });
  assert.deepEqual([status, /no encoding "ebb"/.test(stderr)], [1, true]);
});

it('reads packed files, by name and from a pipe', async () => {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(packedGames())) {
    writeFileSync(join(folder, name), content);
    const named = jsonLines((await rookery(['parse', name], { folder })).stdout);
    assert.deepEqual(
      named.map(({ tags }) => tags.White),
      ['Ada', 'Ben'],
      name,
    );
    assert.deepEqual(await parse(content), named, name);
  }
  assert.equal(JSON.parse((await importing(zstd(puzzleCsv()))).stdout).added, 3);
  const mixed = await importing(zip({ 'p.csv': puzzleCsv(), 'x.txt': 'Hi', 'a.pgn': gameOf('A') }));
  assert.deepEqual(
    jsonLines(mixed.stdout).map(({ source, kind, added }) => [source, kind, added]),
    [
      ['p.csv', 'puzzles', 3],
      ['a.pgn', 'study', 2],
    ],
  );
  assert.match(mixed.stderr, /x\.txt: Nothing in this/);
});

it('says why a packed file cannot be read', async () => {
  const games = Array.from({ length: 500 }, (_, number) => gameOf(number ** 3)).join('');
  for (const [input, cause] of [
    [gzipSync(games).subarray(0, 900), /damaged or cut short/],
    [zstd(games).subarray(0, 900), /damaged or cut short/],
    [zip({ 'xl/workbook.xml': '<a/>' }), /holds no file that ends in \.pgn/],
    [gzipBomb(), /unpacks to more than 200 times its size/],
  ]) {
    const { status, stderr } = await rookery(['parse', '-'], { input });
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

it('reads the piece letters of other languages', async () => {
  const english =
    'e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6 Re1 Qe7 Kf1 h5 d4 h4 dxc5 h3 cxd6 hxg2+ Ke2 g1=N+ Nxg1';
  for (const letters of [
    'S L T D K',
    'C F T D R',
    'C A T D R',
    'C B T D R',
    'P L T D K',
    'H F B V K',
    'S G W H K',
    'J S V D K',
    'C N T D R',
    'К С Л Ф Кр',
    '♘ ♗ ♖ ♕ ♔',
  ]) {
    const text = english.replace(/[NBRQK]/g, (own) => letters.split(' ')['NBRQK'.indexOf(own)]);
    const [{ san, error }] = await parse(`1. ${text} *`);
    assert.deepEqual([san.join(' '), error], [english, undefined], letters);
  }
  const games = await parse(
    '1. d4 d5 2. Hf3 Hf6 3. Ff4 e6 *\n1. e4 e5 2. Pf3 Pc6 *\n1. e4 e5 2. Re2 Re7 *\n1. Nf3 *',
  );
  assert.deepEqual(
    games.map(({ san }) => san.join(' ')),
    ['d4 d5 Nf3 Nf6 Bf4 e6', 'e4 e5 Nf3 Nc6', 'e4 e5 Ke2 Ke7', 'Nf3'],
  );
});

it('guesses no language, and names the move that is wrong in the one that fits', async () => {
  for (const [text, cause] of [
    ['1. e4 e5 2. Se2 *', /fit German as well as Czech/],
    ['1. Pf3 Pf6 *', /fit English as well as Dutch/],
    ['1. e4 e5 2. Sf3 Sc6 3. Lb5 Ta5 *', /Illegal move Ta5.*German/],
    ['1. e4 e5 2. Nf3 Sc6 *', /"Sc6".*not English/],
    ['1. e4 e5 2. Rf3 *', /^Illegal move Rf3/],
  ])
    assert.match((await parse(text))[0].error.message, cause);
});

it('keeps a game whole around stray characters, and warns', async () => {
  for (const text of [
    '[Event "A"]\n\n1. d4 Nf6 {Or 1... d5.}\n}\n2. c4 e6 3. Nc3 \\$14 Bb4 *',
    '[Event "A"]]\n[Site "B"]\n\n1. d4 Nf6 ) 2. c4 | e6 • 3. Nc3\\ [#] Bb4 *',
  ]) {
    const [{ san, error, warnings }, ...others] = await parse(text);
    assert.deepEqual([san.join(' '), error, others], ['d4 Nf6 c4 e6 Nc3 Bb4', undefined, []]);
    assert.match(warnings[0], /^Line \d: a stray character/);
    assert.deepEqual(JSON.parse((await importing(text)).stdout).warnings, warnings);
  }
});

it('lets the solver start a puzzle with an odd number of moves', async () => {
  const folder = scratchFolder();
  const fen = '3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1';
  await importing(`Id,FEN,Moves\nthree,${fen},e2e8 d8e8 e1e8\none,${fen},Re8+\n`, folder);
  const input = ['three', 'Re8+', 'Rxe8#', 'one', 'Re8+']
    .map((word) =>
      word.startsWith('R') ? `submit_answer {"move":"${word}"}` : `start_exercise {"id":"${word}"}`,
    )
    .join('\n');
  const answers = jsonLines(
    (await rookery(['call', '--db', 'study.db'], { folder, input })).stdout,
  );
  assert.deepEqual([answers[0].fen, answers[3].fen], [fen, fen]);
  assert.deepEqual(
    [answers[1], answers[2], answers[4]].map(({ verdict, state }) => [verdict, state]),
    [
      ['correct', 'open'],
      ['correct', 'done'],
      ['correct', 'done'],
    ],
  );
});

it('names the true cause of a refusal', async () => {
  for (const [input, cause] of [
    ['eco\tpgn\nA00\t1. a3\n', /no column "name"/],
    ['My list\npgn;name\n1. a3;Anderssen\n', /no column "eco"/],
    ['PuzzleId,Moves,Rating\na,e2e4 e7e5,900\n', /no column "fen"/],
  ])
    assert.match((await importing(input)).stderr, cause);
  const games = await parse(gameOf('Ada', '1-0 '.repeat(1 << 20)) + gameOf('Ben'));
  assert.deepEqual(
    games.map(({ error }) => error?.message),
    ['This comment is too long: a comment has at most 1 MiB.', undefined],
  );
});

it('reads a table or JSON that is copied from a chat, with its fence', async () => {
  for (const content of [puzzleCsv(), '// Mine\n[{"moves": "e4 c5", "plans": ["Develop."]}]\n']) {
    const { stdout, stderr } = await importing(`\`\`\`text\n${content}\`\`\`\n`);
    const { added, rejected } = JSON.parse(stdout);
    assert.deepEqual([added > 0, rejected, stderr], [true, 0, '']);
  }
});

it('reads a .env with a title and names in lower case', async (test) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), 'My settings\r\n\r\nchess_public_url=https://a.example\r\n');
  const relay = await startRelay(test, { folder });
  assert.equal((await relay.get('/api/info')).body.publicUrl, 'https://a.example');
});

it("prints no control character of a user's text", async (test) => {
  const hostile = 'a\x1b]0;b\x07\x1b[2J\u009b31mz';
  const relay = await startRelay(test);
  const game = await relay.createGame({ white: { kind: 'agent', name: hostile } });
  await game.post('/move', 'white', { move: 'e4', comment: hostile });
  const input = `[White "${hostile}"]\n\n1. f3 {${hostile}} e5 *\n\n[Event "${hostile}"]\n\n1. ${hostile}`;
  for (const args of [
    ['review', '-', '--profile', 'instant', '--pgn'],
    ['review', '-', '--profile', 'instant', '--json'],
    ['review', '-', '--profile', 'instant'],
    ['parse', '-', '--annotations'],
    ['import', '-', '--source', hostile],
    ['list', '-s', relay.url],
    ['pgn', game.id, '-s', relay.url],
    ['board', game.id, '-s', relay.url],
    ['wait', game.id, '-s', relay.url],
  ]) {
    const { stdout, stderr } = await rookery(args, {
      input,
      env: { CHESS_SEAT_TOKEN: game.tokens.black },
    });
    assert.match(stdout, /31mz/, args.join(' '));
    assert.doesNotMatch((stdout + stderr).replaceAll('\n', ''), /\p{Cc}/u, args.join(' '));
  }
});

it('reads a WebP, and says when one is cut short', async () => {
  const file = join(scratchFolder(), 'board.png');
  writeFileSync(file, diagram(chequer(ITALIAN)));
  for (const flags of [['-lossless'], ['-q', '80']]) {
    const input = execFileSync('cwebp', ['-quiet', ...flags, file, '-o', '-']);
    assert.equal((await rookery(['recognize', '-'], { input })).stdout.split(' ')[0], ITALIAN);
    const cut = await rookery(['recognize', '-'], { input: input.subarray(0, 500) });
    assert.match(cut.stderr, /WebP is damaged or cut short/);
  }
});

it('takes no hatching for coordinates', needsData, async () => {
  const input = readFileSync(`${DATA}/screenshots/imagination-01.png`);
  const seen = JSON.parse((await rookery(['recognize', '-', '--json'], { input })).stdout);
  assert.deepEqual(
    [seen.placement, seen.orientation],
    ['8/6k1/1R6/6p1/7p/4p2P/1p2KPP1/1r6', 'white'],
  );
  assert.notEqual(seen.orientationFrom, 'coordinates');
});

it('says why Stockfish 19 refuses a position, and goes on with the next', async (test) => {
  const program = join(scratchFolder(), 'stockfish');
  const script = fromRoot('node_modules/stockfish/bin/stockfish-19-lite-single.js');
  writeFileSync(program, `#!/bin/sh\nexec "${process.execPath}" "${script}"\n`, { mode: 0o755 });
  const relay = await startRelay(test, { env: { STOCKFISH_PATH: program } });
  const analyse = (input) => relay.post('/api/tools/analyze_position', { depth: 4, ...input });
  const fen = '4k3/8/8/8/8/8/PPPPPPPP/NNN1K3 w - - 0 1';
  const { status, body } = await analyse({ fen });
  assert.equal(status, 400);
  assert.match(body.message, /refuses this position.*Too many pieces.*builtin/);
  assert.match((await analyse({})).body.engine.name, /Stockfish 19/);
  assert.equal((await analyse({ fen, analyst: 'builtin' })).status, 200);
});
