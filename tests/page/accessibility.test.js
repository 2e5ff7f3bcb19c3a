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
    await tab.call('review-game', { profile: 'instant' });
    await tab.expectText('Accuracy');
    await expectAccessible(tab, 'the analysis view');
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), width);
    await tab.button('Play').click();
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

  it(`has no axe-core finding in the Learn view, ${colorScheme}, ${width} pixels wide`, async (test) => {
    const tab = await openTab(test, { colorScheme, viewport: { width, height: 800 } });
    const expectFit = async (scene) => {
      await expectAccessible(tab, scene);
      const pageWidth = await tab.page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(pageWidth, width, scene);
    };
    await tab.button('Learn').click();
    await tab.button('Solve').click();
    await tab.button('Hint').click();
    await tab.expectText('Comes back');
    await expectFit('an exercise');

    await tab.button('Openings').click();
    await tab.page.getByLabel('Find an opening').fill('Italian Game');
    await tab.button('C50 Italian Game').click();
    await tab.expectText('Pawn breaks');
    await expectFit('the explorer');

    await tab.button('Progress').click();
    await tab.page.getByRole('button', { name: /^Try now/ }).waitFor();
    await expectFit('the plots');

    await tab.drop('mine.pgn', '1. e4 e5 2. Nf3 *\n\n1. d4 Ke3 *');
    await tab.page.getByRole('dialog').waitFor();
    await expectFit('the question about a file');
    await tab.button('My repertoire as White').click();
    await tab.button('Remove mine.pgn').waitFor();
    await expectFit('the library');

    await tab.button('Practice').click();
    for (const dialog of ['Learner: Me', 'Learn from a game…']) {
      await tab.button(dialog).click();
      await tab.page.getByRole('dialog').waitFor();
      await expectFit(dialog);
      await tab.page.keyboard.press('Escape');
    }
  });
}
