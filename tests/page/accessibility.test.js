import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';

for (const [colorScheme, width] of [
  ['light', 1366],
  ['dark', 1366],
  ['light', 360],
  ['dark', 820],
]) {
  it(`has no axe-core finding, ${colorScheme}, ${width} pixels wide`, async (test) => {
    const tab = await openTab(test, { colorScheme, viewport: { width, height: 800 } });
    await expectAccessible(tab, 'the first screen');

    await tab.call('new-game', { humanColor: 'b', initialMinutes: 5, showEval: true });
    await tab.call('make-move', { move: 'e4', comment: 'A note' });
    await tab.call('make-move', { move: 'e5' });
    await tab.call('game-action', { action: 'offer_draw' });
    await tab.call('suggest-move', { profile: 'instant' });
    await tab.call('open-view', { view: 'analysis' });
    await tab.type('Ke2');
    await tab.expectText('Illegal move');
    await expectAccessible(tab, 'a busy game');

    await tab.button('Accept').click();
    await tab.button('Rematch').waitFor();
    await expectAccessible(tab, 'a finished game');
    for (const dialog of ['New game', 'Games', 'Settings']) {
      await tab.button(dialog).click();
      await tab.page.getByRole('dialog').waitFor();
      await expectAccessible(tab, dialog);
      await tab.page.keyboard.press('Escape');
    }
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}
