import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { DIAGONAL_WIN } from '../support/games.js';
import { startRelay } from '../support/relay.js';

const column = (tab, number) => tab.page.getByRole('button', { name: `Column ${number}:` });
const face = (tab, name) => tab.page.getByRole('img', { name });

it('lets an agent play Connect Four against the mouse, with a face that lasts', async (test) => {
  const tab = await openTab(test);
  const { message } = await tab.call('new-game', { variant: 'connect4', agentColor: 'yellow' });
  assert.equal(message, 'You play Yellow against Human.');
  const statement = '<img src=x onerror=alert(1)> Your go.';
  const mood = { action: 'set_emotion', emotion: 'nervous', statement };
  assert.equal((await tab.call('game-action', mood)).outcome, 'emotion-set');
  assert.match(
    (await tab.call('game-action', { action: 'set_emotion' })).message,
    /emotion is missing/,
  );
  for (const tool of ['analyze-position', 'suggest-move', 'get-pgn'])
    assert.equal((await tab.call(tool)).error, 'chess_only');

  for (const [ply, move] of DIAGONAL_WIN.entries()) {
    if (ply % 2 === 0) await column(tab, move).click();
    else assert.equal((await tab.call('make-move', { move })).outcome, 'move-played');
    await tab.expectMoveCount(ply + 1);
    if (ply !== 8) continue;
    const { safety, grid, fen } = await tab.call('get-board-state');
    assert.deepEqual(
      [safety, grid.at(-1)],
      [['Yellow can connect four in column 5.', 'Red threatens four in column 4.'], 'RYYY...'],
    );
    assert.equal(
      (await tab.call('wait-for-human-move', { afterFen: fen })).outcome,
      'not-human-turn',
    );
    await expectAccessible(tab);
  }
  await tab.page.reload();
  await tab.expectText('Red wins with four in a row.');
  await tab.expectText(statement);
  await face(tab, 'Yellow looks nervous').waitFor();
  assert.equal(await tab.page.locator('.disc.four').count(), 4);
  assert.equal(await tab.button('Review').count(), 0);

  await tab.button('Games').click();
  await tab.expectText(/Red wins with four in a row · 6 moves · Connect Four/);
  await expectAccessible(tab);
  await tab.page.keyboard.press('Escape');
  await tab.button('Analysis').click();
  await tab.page.getByRole('gridcell', { name: 'e1, white king' }).waitFor();
});

it('lets a person play the engine by keyboard, and take a move back', async (test) => {
  const tab = await openTab(test, { webMcp: false });
  await tab.button('New game').click();
  await tab.page.getByRole('combobox', { name: 'Start' }).selectOption('Connect Four');
  await tab.page.getByLabel('Yellow engine level').fill('10');
  await tab.button('Start game').click();
  await column(tab, 4).press('Enter');
  await tab.expectMoveCount(2);
  await tab.type('9');
  await tab.expectText('a move is a column from 1 to 7');
  await tab.type('1');
  await tab.expectMoveCount(4);
  await tab.button('Take back').click();
  await tab.expectMoveCount(2);
  assert.equal(await tab.page.locator('.disc').count(), 2);
});

it('keeps a clock on a phone beside the longest name and thought', async (test) => {
  const tab = await openTab(test, { viewport: { width: 340, height: 700 } });
  await tab.call('new-game', { agentColor: 'w', name: 'W'.repeat(60), initialMinutes: 5 });
  const statement = 'W'.repeat(200);
  await tab.call('game-action', { action: 'set_emotion', emotion: 'happy', statement });
  await tab.expectText(statement);
  const { x, width } = await tab.page.getByRole('timer', { name: 'White' }).boundingBox();
  assert.ok(x + width <= 340, `${x + width}`);
});

it("shows a relay's game and its faces live, and leads on to the game after a reset", async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame({ variant: 'connect4' });
  const tab = await openTab(test, { url: relay.url });
  await tab.page.getByRole('button', { name: /Red to move/ }).click();
  await game.play('4', '5');
  await relay.post('/api/tools/set_emotion', { emotion: 'happy' }, { token: game.tokens.black });
  await face(tab, 'Column 4: red. Column 5: yellow.').waitFor();
  await face(tab, 'Yellow looks happy').waitFor();
  await relay.post('/api/tools/reset_game', { variant: 'chess' }, { token: game.tokens.white });
  await tab.button('Next game').click();
  await face(tab, 'Black looks neutral').waitFor();
});
