import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { fromRoot, loadLibrary, openToolbox } from '../support/project.js';

it('opens a game stored in format 1 whole', async (test) => {
  const value = readFileSync(fromRoot('tests/support/stored-game.format-1.json'), 'utf8');
  const { MemoryStore } = await loadLibrary();
  const store = new MemoryStore();
  const key = 'old-game\tFormat0001\t';
  await store.write({ writes: [{ key, value, expected: null }], removals: [] });
  const toolbox = await openToolbox(test, { store });
  await toolbox.ask('play.open', { gameId: 'Format0001' });
  assert.deepEqual((await toolbox.call('chess-get-board-state')).clockMs, { w: 56000, b: 60000 });
  assert.equal(
    (await toolbox.call('chess-get-pgn')).pgn,
    `[Event "Rookery game"]
[Site "Format0001"]
[Date "2023.11.14"]
[Round "-"]
[White "Human"]
[Black "Ada"]
[Result "0-1"]
[Termination "resignation"]
[TimeControl "60+1"]
[BlackAssistance "facts"]
[Variant "Chess960"]
[SetUp "1"]
[FEN "rk5r/p7/8/8/8/8/P7/RK5R w KQkq - 0 1"]

1. O-O { [%clk 0:01:00] } 1... O-O-O { Across } { [%clk 0:01:00] } 0-1
`,
  );
});
