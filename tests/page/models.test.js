import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { arena } from '../support/arena.js';
import { expectAccessible, openContext, openTab } from '../support/browser.js';
import { scratchFolder, startRelay } from '../support/relay.js';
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
  await tab.page.getByRole('img', { name: /^Ratings\. .*Engine L3: \d+, anchor/ }).waitFor();

  await tab.page
    .getByRole('group', { name: 'Games' })
    .getByRole('link', { name: 'Game 1' })
    .click();
  const transcript = tab.page.getByRole('group', { name: 'Transcript' });
  await transcript.getByText('Reasoning').click();
  await transcript.getByText('MOVE: a1a1').waitFor();
  await transcript.getByText('"comment":"A note"').waitFor();
  await expectAccessible(tab);
});

it("shows an arena's report from one file, and a model's words as text", async (test) => {
  const claude = await startClaude(test);
  const comment = '</script><img src=x onerror=document.title=1> There is a black rook on d5.';
  claude.script.push({ move: 'Ka9' }, { fields: { comment } });
  const folder = scratchFolder();
  const field = ['<b>Opus</b>=claude', 'rated:1200', '--pairs', '1', '--name', '<!--<script>'];
  const { players } = await arena([...field, '--html', 'report.html'], { folder, env: claude.env });

  const context = await openContext(test, { webMcp: false, viewport: { width: 375, height: 700 } });
  const page = await context.newPage();
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url().split(':')[0]));
  await page.goto(pathToFileURL(join(folder, 'report.html')).href);
  const row = (table) =>
    page.getByRole('group', { name: table }).getByRole('row', { name: '<b>Opus</b>' });
  assert.match(
    await row('Standings').innerText(),
    new RegExp(`\\s${players['<b>Opus</b>'].elo}\\s`),
  );
  assert.match(await row('Move quality').innerText(), /1 of 1/);
  await page.getByRole('link', { name: 'Game 2' }).click();
  await page.getByRole('heading', { name: '2. Rookery 1200 against <b>Opus</b>' }).waitFor();
  await page.getByRole('link', { name: 'Game 1' }).click();
  await page.getByRole('button', { name: /^4\. / }).click();
  const notes = await page.getByRole('status').filter({ hasText: '4. ' }).innerText();
  assert.ok(notes.includes(comment), notes);
  assert.match(notes, /After 1 illegal try.*False: .*rook on d5/s);
  assert.deepEqual(
    [
      await page.title(),
      await page.evaluate(() => document.documentElement.scrollWidth),
      fetched.filter((scheme) => scheme !== 'data'),
    ],
    ['<!--<script>', 375, ['file']],
  );
  await expectAccessible({ page });
});
