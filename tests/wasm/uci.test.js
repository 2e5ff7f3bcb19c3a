import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { makeFen } from 'chessops/fen';
import { parseUci } from 'chessops/util';
import { misjudged, randomEndings, SYZYGY, scoreOf } from '../../tools/lib/small-endings.ts';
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

function engineFor(test, command, ...options) {
  const engine = new UciProcess(command);
  test.after(() => engine.close());
  engine.send(...options.map((option) => `setoption name ${option.replace('=', ' value ')}`));
  return engine;
}

it('judges the endings of the books as the books do, with no tables', async (test) => {
  const engine = engineFor(test, ENGINES.WASM);
  const draws = {
    "queen against a bishop's pawn": 'K7/8/8/3Q4/8/8/5p2/6k1 w - - 0 1',
    "queen against a rook's pawn": 'K7/8/8/3Q4/8/8/7p/6k1 w - - 0 1',
    Philidor: '4k3/R7/1r6/3KP3/8/8/8/8 b - - 0 1',
    Réti: '7K/8/k1P5/7p/8/8/8/8 w - - 0 1',
    'the wrong bishop': '7k/8/6KP/8/4B3/8/8/8 w - - 0 1',
    'the opposition': '8/4k3/8/4K3/4P3/8/8/8 w - - 0 1',
  };
  const wins = {
    'queen against a centre pawn': 'K7/8/8/3Q4/8/8/4p3/5k2 w - - 0 1',
    Lucena: '1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1',
    Saavedra: '8/8/1KP5/3r4/8/8/8/k7 w - - 0 1',
  };
  for (const [name, fen] of Object.entries(draws))
    assert.ok(Math.abs(await scoreOf(engine, fen, 'nodes 100000')) <= 60, name);
  for (const [name, fen] of Object.entries(wins))
    assert.ok((await scoreOf(engine, fen, 'nodes 100000')) > 150, name);
});

it('misjudges hardly any random ending of three or four men', needsData, async (test) => {
  const wrong = await misjudged(engineFor(test, ENGINES.native), await randomEndings(140, 7));
  assert.ok(wrong.length <= 1, wrong.join('\n'));
});

describe('SyzygyPath', () => {
  it('gives each ending its true result at once', needsData, async (test) => {
    const engine = engineFor(test, ENGINES.native, 'Hash=1', `SyzygyPath=/absent:${SYZYGY}`);
    for (const { fen, result } of await randomEndings(140, 8))
      assert.equal(Math.sign(await scoreOf(engine, fen, 'depth 1')), result, fen);
  });

  it('sees a trade into the tables from five men', needsData, async (test) => {
    // Rxg3 takes a knight, and hxg3 leaves a pawn that nothing stops.
    const fen = '8/8/8/8/7p/1R4n1/8/K6k w - - 0 1';
    const engine = engineFor(test, ENGINES.native, `SyzygyPath=${SYZYGY}`);
    assert.ok((await scoreOf(engine, fen, 'depth 3 searchmoves b3g3')) < -9000);
  });

  it(
    'wins the longest queen against rook within fifty moves, at depth 1',
    needsData,
    async (test) => {
      const ours = engineFor(test, ENGINES.native, `SyzygyPath=${SYZYGY}`);
      const defender = engineFor(test, ['stockfish'], `SyzygyPath=${SYZYGY}`);
      const start = '8/8/2k5/1r6/8/8/8/2KQ4 w - - 0 1';
      const position = positionOf(start);
      const moves = [];
      const seen = [];
      while (!position.isEnd()) {
        const mover = position.turn === 'white' ? ours : defender;
        mover.send(`position fen ${start} moves ${moves.join(' ')}`);
        moves.push((await mover.ask('go depth 1', /^bestmove/)).at(-1).split(' ')[1]);
        position.play(parseUci(moves.at(-1)));
        seen.push(makeFen(position.toSetup(), { epd: true }));
        assert.ok(position.halfmoves < 100 || position.isCheckmate(), moves.join(' '));
        assert.ok(seen.filter((each) => each === seen.at(-1)).length < 3, moves.join(' '));
      }
      assert.equal(position.outcome().winner, 'white');
    },
  );

  it('says why it has no tables, and plays on', () => {
    const input = 'setoption name SyzygyPath value /no  such folder\ngo depth 1\n';
    assert.match(
      piped(ENGINES.native, input),
      /no Syzygy tables in \/no {2}such folder.*bestmove/s,
    );
    assert.match(piped(ENGINES.WASM, input), /cannot read Syzygy tables.*bestmove/s);
  });
});

for (const [name, command] of Object.entries(ENGINES)) {
  describe(`UCI, ${name}`, () => {
    const start = (test, program = command) => engineFor(test, program);

    it("takes lichess-bot's options, and shows the odds that they ask for", async (test) => {
      const engine = engineFor(
        test,
        command,
        'Move Overhead=100',
        'SyzygyPath=<empty>',
        'UCI_ShowWDL=true',
      );
      const offered = (await engine.ask('uci', /^uciok/)).join('\n');
      for (const option of ['Move Overhead', 'SyzygyPath', 'UCI_ShowWDL', 'Ponder'])
        assert.ok(offered.includes(`option name ${option} type`), option);
      assert.doesNotMatch(offered, /Error/);
      const odds = async (position) => {
        engine.send(`position ${position}`);
        const info = (await engine.ask('go depth 6', /^bestmove/)).at(-2);
        return / score \S+ \S+ wdl (\d+) (\d+) (\d+) /.exec(info).slice(1).map(Number);
      };
      const [win, draw, loss] = await odds('startpos');
      assert.ok(win + draw + loss === 1000 && draw > win && win > loss);
      assert.deepEqual(await odds('startpos moves f2f3 e7e5 g2g4'), [1000, 0, 0]);
      assert.deepEqual(await odds('fen 4k3/8/8/8/8/8/8/3QK3 b - - 0 1'), [0, 0, 1000]);
    });

    it('ponders past its clock, and answers only after ponderhit or stop', async (test) => {
      const engine = engineFor(test, command, 'Ponder=true');
      for (const end of ['ponderhit', 'stop']) {
        engine.send('ucinewgame', 'position startpos moves e2e4');
        const pondered = await engine.ask(
          'go ponder wtime 1 btime 1',
          /^(info depth 12 |bestmove)/,
        );
        assert.match(pondered.at(-1), /^info/);
        assert.match(
          (await engine.ask(end, /^bestmove/)).at(-1),
          /^bestmove \S+[56] ponder \S+[1-5]$/,
        );
      }
      engine.send('position startpos moves f2f3 e7e5 g2g4');
      await engine.ask('go ponder depth 3', /^info depth 3/);
      assert.doesNotMatch((await engine.ask('isready', /^readyok/)).join(), /bestmove/);
      assert.equal((await engine.ask('ponderhit', /^bestmove/)).at(-1), 'bestmove d8h4');
    });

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
