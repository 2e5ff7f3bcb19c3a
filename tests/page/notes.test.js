import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openTab } from '../support/browser.js';
import { LEGAL, OPERA } from '../support/games.js';
import { replayPgn } from '../support/oracle.js';
import { eventually } from '../support/waiting.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const RESIGNED = '[White "Ada"]\n[Black "Bob"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 1-0';

const field = (tab) => tab.page.getByLabel('Comment', { exact: true });
const pgnOn = async (tab) => (await tab.call('analysis-board')).pgn.replaceAll('\n', ' ');
const move = (tab, san) =>
  tab.page.getByRole('group', { name: 'Moves' }).getByText(san, { exact: true }).first();

async function open(test, pgn, options) {
  const tab = await openTab(test, options);
  await tab.drop('games.pgn', pgn);
  await move(tab, 'e4').click();
  await tab.page.getByRole('gridcell', { name: 'e4, white pawn' }).waitFor();
  return tab;
}

async function paste({ page }, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('Control+V');
}

it("puts what follows a game's last move into a variation, the agent's and the engine's moves too", async (test) => {
  const tab = await open(test, RESIGNED);
  const expectGame = async (pgn) => assert.deepEqual(replayPgn(pgn), replayPgn(RESIGNED));
  await tab.page.getByLabel('Effort').selectOption('instant');
  await tab.button('Review the game').click();
  await tab.button('Latest position').click();
  await tab.button('What follows').click();
  await move(tab, 'Qxf7#').waitFor();
  await expectGame(await tab.download('Download PGN'));
  await expectGame(await tab.download('Download with the review'));
  assert.match(await pgnOn(tab), /3\. Bc4 Nf6 \( 3\.\.\. Nf6 4\. Qxf7# \) 1-0/);

  await tab.button('Undo').click();
  await move(tab, 'Qxf7#').waitFor({ state: 'hidden' });
  await tab.page
    .getByRole('group', { name: 'Advice' })
    .getByRole('button', { name: 'Qxf7#' })
    .click();
  await move(tab, 'Qxf7#').waitFor();
  const { line } = await tab.call('analysis-board', { ply: 6, moves: ['d3'] });
  assert.equal(line.at(-1), 'd3');
  for (const edit of [{ action: 'promote' }, { ply: 4, action: 'delete' }])
    assert.equal((await tab.call('analysis-board', edit)).error, 'forbidden');
  await expectGame(await pgnOn(tab));
});

it('has a comment that is still being typed in the link, in the download and after a reload', async (test) => {
  const tab = await open(test, OPERA, { ...CLIPBOARD, hasTouch: true });
  // As on a phone, where a button takes no focus from the field.
  const press = (name) => tab.button(name).evaluate((button) => button.click());
  await field(tab).fill('First');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), press('Download PGN')]);
  assert.match((await (await download.createReadStream()).toArray()).join(''), /e4 { First }/);

  await field(tab).fill('Second');
  await press('Copy link');
  await tab.expectText('Copied.');
  const url = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.match(await pgnOn(await openTab(test, { url })), /e4 { Second }/);

  await field(tab).blur();
  await tab.call('analysis-board', { ply: 1, moves: ['c5'] });
  await tab.page.getByRole('gridcell', { name: 'c5, black pawn' }).waitFor();
  await field(tab).fill('Third');
  await tab.reload();
  await eventually(async () => assert.match(await pgnOn(tab), /{ Second }.*c5 { Third }/));
});

it("keeps the notes on a file's game through another game, a stray paste and a reload", async (test) => {
  const file = `${OPERA}\n\n${LEGAL}`;
  const tab = await open(test, file, CLIPBOARD);
  const pick = async (number, player) => {
    await tab.page.getByRole('button', { name: `${number}. ${player}` }).click();
    await tab.page.getByRole('heading', { name: player }).waitFor();
  };
  const expectNote = () =>
    eventually(async () => assert.match(await pgnOn(tab), /e4 { Mine }.*Rd8#/));
  await field(tab).fill('Mine');
  await pick(2, 'Legal');
  assert.doesNotMatch(await pgnOn(tab), /Mine/);
  await pick(1, 'Morphy');
  await expectNote();

  await paste(tab, 'Nf3');
  await tab.expectText('so the board stays');
  await expectNote();

  await paste(tab, '1. d4 d5');
  await move(tab, 'd5').waitFor();
  await tab.reload();
  await tab.drop('games.pgn', file);
  await expectNote();
});

it('keeps the notes on the game in play when it is reviewed at its end', async (test) => {
  const tab = await openTab(test);
  await tab.startGame('Over the board');
  const play = async (...moves) => {
    for (const san of moves) {
      await tab.type(san);
      await move(tab, san).waitFor();
    }
  };
  await play('f3', 'e5');
  await tab.button('Analysis').click();
  await tab.page.getByRole('gridcell', { name: 'e5, black pawn' }).waitFor();
  await field(tab).fill('Promising');
  await tab.button('Play').click();
  await play('g4', 'Qh4#');
  await tab.button('Review').click();
  await tab.expectText('Accuracy');
  assert.match(await pgnOn(tab), /e5 { Promising } 2\. g4 Qh4# 0-1/);
});

it('edits an imported comment of more than 500 characters', async (test) => {
  const long = 'word '.repeat(130).trim();
  const tab = await open(test, `1. e4 { ${long} } e5 *`);
  await field(tab).press('End');
  await field(tab).pressSequentially(' more');
  await field(tab).press('Enter');
  await eventually(async () => assert.ok((await pgnOn(tab)).includes(`{ ${long} more }`)));
  const { pgn } = await tab.call('analysis-board', { comment: `${long} again` });
  assert.ok(pgn.includes(`${long} again`));
});
