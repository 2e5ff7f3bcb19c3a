import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { parsePgn } from 'chessops/pgn';
import { replayPgn } from '../support/oracle.js';
import { DATA, needsData, openToolbox, ROOKERY } from '../support/project.js';

/** The games that are broken on purpose or of other variants, by file. All others must read. */
const BROKEN_GAMES = {
  'parser/chess-library/black2move.pgn': 1, // It castles through its own queen.
  'parser/chessops/headers-and-moves-on-the-same-line.pgn': 3,
  'parser/kokopu/linebreak-linux.pgn': 1,
  'parser/kokopu/linebreak-mac.pgn': 1,
  'parser/kokopu/linebreak-windows.pgn': 1,
  'parser/kokopu/semantic-error.pgn': 6,
  'parser/kokopu/syntactic-error-1.pgn': 13, // Its other faults are ones that we read through.
  'parser/python-chess/antichess-programfox.pgn': 2,
  'parser/python-chess/knightvuillaume-jannlee-zh-lichess.pgn': 1,
  'parser/python-chess/saturs-jannlee-zh-lichess.pgn': 1,
};

/** They merge games that consist of tags alone, and split ones with odd tags or blank lines. */
const GAMES_THAT_PEERS_MISCOUNT = {
  'exports/FWWRC.pgn': 605,
  'parser/chess-library/empty_body.pgn': 2,
  'parser/chess.js/0.pgn': 1,
  'parser/kokopu/headers.pgn': 16,
  'parser/kokopu/misc.pgn': 15,
};

function run(program, args, input) {
  return spawnSync(program, args, { input, encoding: 'utf8', maxBuffer: 1 << 28 });
}

function parse(input, ...flags) {
  return run(ROOKERY, ['parse', '-', ...flags], input)
    .stdout.split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

function corpus() {
  const names = readdirSync(`${DATA}/pgn`, { recursive: true }).filter((name) =>
    name.endsWith('.pgn'),
  );
  return names.map((name) => [name, readFileSync(`${DATA}/pgn/${name}`)]);
}

/** Every move, glyph and word of comment, as chessops reads them. */
function contentOf(text) {
  const words = (comments = []) => comments.join(' ').split(/\s+/).filter(Boolean);
  const below = ({ children }) =>
    children.map((node) => [
      node.data.san.replace(/[+#]/, ''),
      node.data.nags,
      words(node.data.startingComments),
      words(node.data.comments),
      below(node),
    ]);
  return JSON.stringify(
    parsePgn(text).map((game) => [[...game.headers], words(game.comments), below(game.moves)]),
  );
}

it('reads the same game from a file however it was saved', () => {
  const text = '[Event "Köln"]\n[Result "1-0"]\n\n1. e4 {très bien} e5 2. Nf3 1-0\n';
  const [expected] = parse(text, '--annotations');
  assert.deepEqual(
    [expected.tags.Event, expected.san, expected.annotations],
    ['Köln', ['e4', 'e5', 'Nf3'], [{ ply: 1, comment: 'très bien' }]],
  );
  const utf16 = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  for (const bytes of [
    `\ufeff${text}`,
    Buffer.from(text, 'latin1'),
    utf16,
    Buffer.from(utf16).swap16(),
    utf16.subarray(2),
    text.replaceAll('\n', '\r'),
  ]) {
    assert.deepEqual(parse(bytes, '--annotations'), [expected]);
  }
});

it('says why a file gives no game', () => {
  for (const [path, cause] of [
    ['no-such.pgn', /No such file/],
    ['.', /directory/],
    ['-', /No game was found/],
  ]) {
    const { status, stderr } = run(ROOKERY, ['parse', path], 'Dear John');
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
});

it('reads the corpus as chessops and pgn-extract do', needsData, (test) => {
  let compared = 0;
  for (const [name, bytes] of corpus()) {
    const games = parse(bytes);
    assert.equal(games.filter(({ error }) => error).length, BROKEN_GAMES[name] ?? 0, name);
    if (name in BROKEN_GAMES) continue;
    const asChessops = replayPgn(bytes.toString());
    const asPgnExtract = replayPgn(
      run('pgn-extract', ['-s', '--nestedcomments', '--allownullmoves', '-C'], bytes).stdout,
    );
    const peer = [asChessops, asPgnExtract].find((read) => read.length === games.length);
    if (name in GAMES_THAT_PEERS_MISCOUNT) {
      assert.equal(games.length, GAMES_THAT_PEERS_MISCOUNT[name], name);
      continue;
    }
    assert.ok(peer, `${name}: ${games.length} games`);
    for (const [index, { san, finalFen }] of games.entries()) {
      const expected = peer[index] ?? (asPgnExtract.length === games.length && asPgnExtract[index]);
      if (!expected) continue;
      // chessops writes no half-move clock above 150.
      const capped = finalFen.replace(/\d+(?= \d+$)/, (clock) => Math.min(clock, 150));
      assert.deepEqual({ san, finalFen: capped }, expected, `${name}, game ${index + 1}`);
      compared++;
    }
  }
  assert.ok(compared > 1800);
  test.diagnostic(`${compared} games compared`);
});

it('writes the corpus back with nothing lost', needsData, () => {
  for (const [name, bytes] of corpus()) {
    const written = parse(bytes, '--annotations').flatMap(({ pgn }) => pgn ?? []);
    const again = parse(written.join('\n'), '--annotations').map(({ pgn }) => pgn);
    assert.deepEqual(again, written, name);
    if (/^(studies|analysed|exports.lichess)/.test(name))
      assert.ok(contentOf(written.join('\n')) === contentOf(bytes.toString()), name);
  }
});

it('reads the corpus alike natively and in WASM', needsData, async (test) => {
  const toolbox = await openToolbox(test);
  for (const [name, bytes] of corpus()) {
    const pgn = bytes.toString();
    assert.deepEqual((await toolbox.call('parse_game', { pgn })).games, parse(pgn), name);
  }
});
