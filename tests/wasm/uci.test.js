import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { UciProcess } from '../../tools/lib/uci-process.ts';
import { legalSans, positionOf, uciOf } from '../support/oracle.js';
import { DATA, ENGINES, needsData, START } from '../support/project.js';

function piped([program, ...args], input) {
  return execFileSync(program, args, { input, encoding: 'utf8' });
}

it('bench visits the same nodes natively and in WASM', () => {
  const [native, wasm] = Object.values(ENGINES).map(
    (command) => /^Nodes searched: (\d{6,})$/m.exec(piped(command, 'bench\n'))[1],
  );
  assert.equal(wasm, native);
});

it('finds composed mates in two, zugzwangs included', needsData, async (test) => {
  const engine = new UciProcess(ENGINES.WASM);
  test.after(() => engine.close());
  const problems = [
    ...readFileSync(`${DATA}/epd/matetrack.epd`, 'utf8').matchAll(/^(.+) bm #2;/gm),
  ];
  assert.ok(problems.length > 10);
  for (const [, fen] of problems) {
    engine.send(`position fen ${fen}`);
    assert.match((await engine.ask('go nodes 1500000', /^bestmove/)).at(-2), / mate 2 /, fen);
  }
});

for (const [name, command] of Object.entries(ENGINES)) {
  describe(`UCI, ${name}`, () => {
    const start = (test, program = command) => {
      const engine = new UciProcess(program);
      test.after(() => engine.close());
      return engine;
    };

    it('finishes piped searches although its input has ended', () => {
      const output = piped(
        command,
        'uci\r\ngo depth 9\nposition startpos moves f2f3 e7e5 g2g4\ngo depth 5\n',
      );
      assert.match(
        output,
        /^uciok$.*^info depth 9 .*^bestmove .* score mate 1 .*^bestmove d8h4$/ms,
      );
      assert.match(piped(command, 'go infinite\n'), /^bestmove [a-h][12]/m);
    });

    it('answers isready and stop during a search', async (test) => {
      const engine = start(test);
      await engine.ask('go infinite', /^info depth 5/);
      assert.doesNotMatch((await engine.ask('isready', /^readyok/)).join(), /bestmove/);
      assert.match((await engine.ask('stop', /^bestmove/)).at(-1), /^bestmove [a-h][12][a-h][34]$/);
    });

    it('names bad input, and never answers for an older position', () => {
      const output = piped(
        command,
        'position startpos moves e2e5\ngo depth 1\nposition startpos\ngo depth x\nsetoption name Hash value 0\nfly\n',
      );
      assert.match(
        output,
        /Illegal move e2e5.*bestmove 0000.*depth takes a whole number.*from 1 to 1024.*Unknown command "fly"/s,
      );
    });

    it('writes castling as the variant requires', () => {
      const search = 'position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1\n';
      assert.match(piped(command, search), /bestmove e1g1/);
      assert.match(
        piped(command, `setoption name UCI_Chess960 value true\n${search}`),
        /bestmove e1h1/,
      );
    });

    it('counts the leaves that Stockfish counts', async (test) => {
      const [ours, stockfish] = [start(test), start(test, ['stockfish'])];
      for (const fen of [
        START,
        'r3k2r/1P4p1/8/2pP4/8/5n2/6Pp/R3K2R w KQkq - 0 1',
        '8/8/3p4/1Pp4r/1K3p1k/8/4P1P1/1R6 w - c6 0 3',
      ]) {
        assert.equal(await ours.perft(fen, 1), legalSans(positionOf(fen)).length);
        assert.equal(await ours.perft(fen, 4), await stockfish.perft(fen, 4));
      }
    });

    it('solves most of Win at Chess with little search', needsData, async (test) => {
      const engine = start(test);
      const rows = readFileSync(`${DATA}/epd/wacnew.epd`, 'utf8').trim().split('\n').slice(0, 100);
      let solved = 0;
      for (const row of rows) {
        const [, fen, best] = /^(.+?) bm ([^;]+)/.exec(row);
        engine.send(`position fen ${fen}`);
        const found = (await engine.ask('go nodes 50000', /^bestmove/)).at(-1).split(' ')[1];
        solved += best.split(' ').some((san) => uciOf(fen, san) === found);
      }
      assert.ok(solved >= 80, `${solved} of 100`);
    });
  });
}
