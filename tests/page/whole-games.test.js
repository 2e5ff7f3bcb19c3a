import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openTab } from '../support/browser.js';
import { replayPgn } from '../support/oracle.js';

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const MORPHY =
  'e2e4 g1f3 d2d4 d4e5 d1f3 f1c4 f3b3 b1c3 c1g5 c3b5 c4b5 e1c1 d1d7 h1d1 b5d7 b3b8 d1d8'.split(' ');
const ALLIES = 'e5 d6 Bg4 Bxf3 dxe5 Nf6 Qe7 c6 b5 cxb5 Nbd7 Rd8 Rxd7 Qe6 Nxd7 Nxb8'.split(' ');

it('an agent plays a whole game against the mouse', async (test) => {
  const tab = await openTab(test);
  const agent = async () => {
    let { state } = await tab.call('wait-for-human-move');
    for (const move of ALLIES) {
      assert.equal(state.nextAction, 'agent-move');
      ({ state } = await tab.call('make-move', { move, wait: true }));
    }
    return state;
  };
  const person = async () => {
    for (const [index, move] of MORPHY.entries()) {
      await tab.expectMoveCount(2 * index);
      await (index % 2
        ? tab.click(move.slice(0, 2), move.slice(2))
        : tab.drag(move.slice(0, 2), move.slice(2)));
    }
  };
  const [end] = await Promise.all([agent(), person()]);
  assert.equal(end.fen, '1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5 b k - 1 17');
  assert.deepEqual([end.isCheckmate, end.nextAction], [true, 'game-over']);
  await tab.expectText('White wins by checkmate.');
  assert.equal(await tab.page.getByRole('log').getByRole('listitem').count(), 17);
});

it('an agent plays a whole game against the engine', async (test) => {
  const tab = await openTab(test);
  let { state } = await tab.call('new-game', { opponent: 'engine', level: 1, humanColor: 'b' });
  while (state.nextAction !== 'game-over') {
    const { bestMove } = await tab.call('analyze-position', { profile: 'instant', multiPv: 1 });
    ({ state } = await tab.call('make-move', { move: bestMove.san, wait: true }));
  }
  assert.equal(state.status, 'White wins by checkmate.');
  const { pgn } = await tab.call('get-pgn');
  assert.deepEqual(replayPgn(pgn), [{ san: state.history, finalFen: state.fen }]);
  await tab.expectMoves(state.history.join(' '));
});

it('a person plays the engine in a browser without WebMCP', async (test) => {
  const tab = await openTab(test, { webMcp: false });
  await tab.button('Play or study with an AI agent').click();
  await tab.expectText('chrome://flags/#enable-webmcp-testing');
  await tab.drag('e2', 'e4');
  await tab.expectMoveCount(2);
  await tab.button('Offer draw').click();
  await tab.expectText('The draw was declined.');
  await tab.button('Take back').click();
  await tab.expectMoveCount(0);
  await tab.type('d4');
  await tab.expectMoveCount(2);
  await tab.button('Resign').click();
  await tab.button('Resign?').click();
  await tab.expectText('Black wins by resignation.');
  await tab.button('Rematch').click();
  await tab.expectMoveCount(1);
  assert.ok(
    (await tab.centreOf('e8'))[1] > (await tab.centreOf('e1'))[1],
    'Black is at the bottom',
  );
});
