import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { startRelay } from '../support/relay.js';
import { heldStep, startClaude } from '../support/stand-ins.js';
import { eventually } from '../support/waiting.js';

it('seats a model from the form, and shows its fault, its Retry and what it spends', async (test) => {
  const claude = await startClaude(test);
  claude.script = [
    { status: 402 },
    { move: 'e4' },
    { move: 'c5', overrides: { model: 'claude-haiku-5-5' } },
  ];
  const relay = await startRelay(test, {
    env: { ...claude.env, CHESS_LLM_PRICES: 'claude=0/1000' },
  });
  const tab = await openTab(test, { url: relay.url });
  await tab.button('Me vs model').first().click();
  await tab.page.getByLabel('Black model', { exact: true }).selectOption('Another…');
  await tab.page.getByLabel('Black model id').fill('claude-next-6');
  await tab.page.getByLabel('Black effort').selectOption('high');
  await expectAccessible(tab);
  await tab.button('Start game').click();
  await tab.type('e4');
  await tab.expectText('The Claude API answered 402');
  await tab.button('Retry').click();
  await tab.expectMoves('e4 c5');
  await tab.expectText(
    /3,100 tokens · .* s · 1 illegal try · cost 0.10 · answered by claude-haiku-5-5/,
  );
  await tab.expectText('Black: Claude Next 6, high effort');
  await expectAccessible(tab);
  assert.deepEqual(
    [claude.requests[0].body.model, claude.requests[0].body.output_config.effort],
    ['claude-next-6', 'high'],
  );
});

it("follows an arena's live games, standings, cross table and ratings", async (test) => {
  const claude = await startClaude(test);
  const held = heldStep();
  claude.script = [held];
  const relay = await startRelay(test, { env: claude.env });
  await relay.post('/api/arenas', {
    name: '<i>Cup</i>',
    players: ['<b>Opus</b>=claude', 'engine:3', 'engine:4'],
    pairs: 1,
  });
  const tab = await openTab(test, { url: relay.url });
  await tab.page.getByRole('link', { name: '<i>Cup</i>' }).click();
  await tab.page.getByRole('button', { name: /^<b>Opus<\/b> vs Engine L3/ }).click();
  await tab.expectMoveCount(6);
  await tab.page.getByRole('link', { name: '<i>Cup</i>' }).click();
  await tab.expectText('0 of 6 games');
  held.release();
  await tab.expectText('Finished after 6 games');
  await expectAccessible(tab);

  const { standings } = (
    await relay.get(`/api/arenas/${(await relay.get('/api/arenas')).body[0].id}`)
  ).body;
  const place = standings.findIndex(({ name }) => name === '<b>Opus</b>');
  const cellsOf = (table) =>
    tab.page
      .getByRole('group', { name: table })
      .getByRole('row')
      .nth(place + 1)
      .getByRole('cell')
      .allInnerTexts();
  await eventually(async () =>
    assert.equal((await cellsOf('Standings'))[0], `${standings[place].elo}`),
  );
  assert.equal((await cellsOf('Cross table')).filter((cell) => cell.includes('–')).length, 2);
  await tab.page.getByRole('img', { name: /^Ratings\. .*Engine L3: 770, anchor/ }).waitFor();
});
