import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { eventually } from '../support/waiting.js';

const PHONES = [
  { width: 844, height: 390 },
  { width: 667, height: 375 },
  { width: 375, height: 553 },
  { width: 390, height: 664 },
];

/** All of it, with no scrolling, and cut off by nothing round it. */
async function expectInView(locator) {
  const shownPart = (element) =>
    new Promise((resolve) =>
      new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element),
    );
  await eventually(async () => assert.ok((await locator.evaluate(shownPart)) > 0.98, `${locator}`));
}

const text = (tab, words) =>
  tab.page.getByRole('region', { name: 'Game' }).getByText(words).first();

for (const viewport of PHONES) {
  it(`shows the board with offers, notes and the result at ${viewport.width}×${viewport.height}`, async (test) => {
    const tab = await openTab(test, { viewport, hasTouch: true, isMobile: true });
    const expectBoard = () => expectInView(tab.page.getByRole('grid'));
    await tab.click('f2', 'f3');
    await tab.call('wait-for-human-move');
    const comment = 'That weakens the diagonal to your king, so mind where my queen may land.';
    await tab.call('make-move', { move: 'e5', comment });
    await tab.call('game-action', { action: 'offer_draw' });
    await expectBoard();
    for (const name of ['Accept', 'Decline']) await expectInView(tab.button(name));
    await expectInView(text(tab, comment));
    await expectAccessible(tab);

    await tab.click('g2', 'g4');
    await tab.call('wait-for-human-move');
    await tab.call('make-move', { move: 'Qh4#', comment: 'There it is.' });
    await expectInView(text(tab, 'Black wins by checkmate.'));
    await expectInView(text(tab, 'There it is.'));

    await tab.button('Analysis').click();
    await expectBoard();
    await tab.button('Previous move').click();
    await tab.button('Play from here').click();
    await expectInView(tab.button('Start game'));
    await tab.button('Start game').click();
    await tab.expectText('Your turn');
    await expectBoard();
  });
}

it('cuts off no button at 1280×800, and draws coordinates in the editor', async (test) => {
  const tab = await openTab(test, { viewport: { width: 1280, height: 800 } });
  await tab.type('e4');
  await tab.call('game-action', { action: 'resign' });
  for (const name of ['Rematch', 'Review', 'Another game…', 'Save picture'])
    await expectInView(tab.button(name));
  await tab.button('Analysis').click();
  await tab.button('Set up…').click();
  await expectInView(tab.button('Analyse this position'));
  const corner = tab.page.getByRole('dialog').getByRole('button', { name: /^a1/ });
  const labels = await corner.evaluate((square) =>
    ['::after', '::before'].map((part) => getComputedStyle(square, part).content),
  );
  assert.deepEqual(labels, ['"a"', '"1"']);
});
