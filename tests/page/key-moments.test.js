import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { eventually } from '../support/waiting.js';

/** Black leaves the queen to be taken three times. */
const GAME = `[White "Ada"] [Black "Ben"] [WhiteElo "1650"] [BlackElo "1480"] [TimeControl "300+0"] [Result "1-0"]
1. e4 { [%clk 0:04:58] } e5 { [%clk 0:04:55] } 2. Nf3 { [%clk 0:04:50] } Qg5 { [%clk 0:04:31] }
3. Bc4 a6 4. d3 b5 5. Bxg5 1-0`;

async function openGame(test, options, pgn = GAME) {
  const tab = await openTab(test, options);
  await tab.button('Analysis').click();
  await tab.button('Open…').click();
  await tab.page.getByLabel('PGN or FEN').fill(pgn);
  await tab.button('Load').click();
  await tab.page.getByRole('heading', { name: 'Ada – Ben' }).waitFor();
  return tab;
}

async function reviewAsBlack(tab) {
  await tab.button('Review the game').click();
  await tab.page.getByLabel('I played').selectOption('black');
  await tab.button('Next key moment').click();
  await tab.expectText('Qg5 loses the queen');
}

const moments = (tab) => tab.page.getByRole('region', { name: 'Key moments' });
const boardOf = (tab) => tab.call('analysis-board');
const expectLine = (tab, line) =>
  eventually(async () => assert.equal((await boardOf(tab)).line.join(' '), line));
const expectInPgn = (tab, pattern) =>
  eventually(async () => assert.match((await boardOf(tab)).pgn, pattern));
const moveInList = (tab, san) =>
  tab.page.getByRole('group', { name: 'Moves' }).getByText(san).first();

async function drag(tab, from, to, options) {
  await from.hover();
  await tab.page.mouse.down(options);
  await to.hover();
  await tab.page.mouse.up(options);
}

it("walks through the key moments from the person's side, and lets them try again", async (test) => {
  const tab = await openGame(test);
  await reviewAsBlack(tab);
  const board = tab.page.locator('rk-analysis-board');
  assert.equal(await board.getByRole('gridcell').first().getAttribute('data-square'), 'h1');
  await board.getByRole('img', { name: 'Blunder' }).waitFor();
  assert.equal(await board.locator('.arrow.red').count(), 1);
  assert.match(
    await tab.page.getByRole('group', { name: 'Black' }).innerText(),
    /Ben\s+1480\s+4:31/,
  );
  await expectAccessible(tab, 'a key moment');

  await moments(tab).getByRole('button', { name: 'Nxg5' }).click();
  await expectLine(tab, 'e4 e5 Nf3 Qg5 Nxg5');
  await tab.button('Previous move').click();
  await tab.button('Try again').click();
  await tab.expectText('Hidden while you look');
  await tab.click('f8', 'a3');
  await tab.expectText('Ba3 loses the bishop');
  assert.doesNotMatch((await boardOf(tab)).pgn, /Ba3/);
  await tab.click('b8', 'c6');
  await tab.expectText('Yes, Nc6 is');
  await expectLine(tab, 'e4 e5 Nf3 Nc6');
  await tab.button('Next key moment').click();
  await tab.expectText('Key moment 2 of');

  await tab.button('Better line').click();
  await eventually(async () => assert.equal((await boardOf(tab)).next.length, 1));
  await tab.button('Next key moment').click();
  await tab.expectText('Key moment 3 of');
  await tab.button('Previous key moment').click();
  await tab.expectText('Key moment 2 of');
});

it('lets castling be tried again in Chess960, where only one side still may', async (test) => {
  const pgn = `[White "Ada"] [Black "Ben"] [Variant "Chess960"] [SetUp "1"]
[FEN "5nk1/1b3ppp/8/8/8/8/5PPP/1N3K1R w H - 0 1"] 1. Na3 Bc6 2. Nb5 Bxb5+ 0-1`;
  const tab = await openGame(test, {}, pgn);
  await tab.button('Review the game').click();
  await tab.page.getByLabel('I played').selectOption('white');
  await tab.page.getByRole('button', { name: "White's next blunder" }).click();
  await tab.button('Try again').click();
  await tab.expectText('Hidden while you look');
  await tab.click('f1', 'h1');
  await tab.expectText('Yes, O-O is');
});

it('goes on to the next error from a better line, and remembers whose games these are', async (test) => {
  const tab = await openGame(test);
  await reviewAsBlack(tab);
  const { moves } = await tab.call('review-game');
  const blunders = moves.filter(
    (move) => move.color === 'black' && move.classification === 'blunder',
  );
  assert.ok(blunders.length > 2);
  for (const { number, san } of blunders.slice(1)) {
    await tab.page.getByRole('button', { name: "Black's next blunder" }).click();
    await moments(tab).getByText(`${number} ${san}`, { exact: true }).waitFor();
    await tab.button('Better line').click();
    await eventually(async () => assert.notEqual((await boardOf(tab)).line.at(-1), san));
  }
  await tab.call('analysis-board', { pgn: '[White "Ben"] [Black "Cy"] 1. d4 d5 *' });
  await eventually(async () =>
    assert.equal(await tab.page.getByRole('gridcell').first().getAttribute('data-square'), 'a8'),
  );
});

it('shows the board and the reason together on a phone', async (test) => {
  const tab = await openGame(test, { viewport: { width: 390, height: 780 } });
  await reviewAsBlack(tab);
  await tab.page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await tab.button('Try again').boundingBox();
  assert.ok(y + height <= 780, `${y + height}`);
});

it('deepens until stopped, with a choice of lines, any move playable, and the threat', async (test) => {
  const tab = await openGame(test);
  const engine = tab.page.getByRole('region', { name: 'Engine' });
  const depth = async () => Number(/\d+/.exec(await engine.getByRole('heading').innerText()));
  await tab.call('analysis-board', { pgn: '1. e4 e5 2. Bc4 Nc6 3. Qh5 *', ply: 5 });
  await tab.button('Threat').click();
  await tab.expectText('Threat: M1 Qxf7#');

  await tab.call('analysis-board', { fen: '8/4k3/8/3pP3/3P4/8/4K3/8 w - - 0 1' });
  await tab.page.getByLabel('Number of lines').selectOption('2');
  await eventually(async () => assert.equal(await engine.getByRole('listitem').count(), 2));
  await eventually(async () => assert.ok((await depth()) > 22));
  await tab.button('Stop').click();
  await tab.button('Go deeper').waitFor();
  const sans = await engine.getByRole('listitem').last().getByRole('button').allInnerTexts();
  await engine.getByRole('listitem').last().getByRole('button').nth(2).click();
  await expectLine(tab, sans.slice(0, 3).join(' '));
});

it("saves tags, symbols, arrows and long comments, and shows the person's mark beside the review's", async (test) => {
  const tab = await openGame(test);
  await reviewAsBlack(tab);
  await moveInList(tab, 'Qg5').click({ button: 'right' });
  await tab.button('Interesting move').click();
  await moveInList(tab, 'Qg5!?').click();
  await expectAccessible(tab, "a move's menu");
  await tab.button('White is better').click();
  await tab.page.getByRole('button', { name: /Qg5!\? ± ?\?\?$/ }).waitFor();

  const square = (name) => tab.page.locator(`rk-board [data-square="${name}"]`);
  await drag(tab, square('b8'), square('c6'), { button: 'right' });
  await tab.button('Draw arrows').click();
  await square('e5').click();
  await expectInPgn(tab, /Qg5 \$5 \$16.*\[%csl Ge5\]\[%cal Gb8c6\]/s);
  await square('e5').click();
  await expectInPgn(tab, /\{ \[%cal Gb8c6\]/);

  const comment = `First thought\n\n${'and more '.repeat(300)}to come.`;
  await tab.page.getByLabel('Comment', { exact: true }).pressSequentially('f');
  await tab.page.getByLabel('Comment', { exact: true }).fill(comment);
  await tab.button('Tags…').click();
  await tab.page.getByLabel('Event').fill('Club night');
  await tab.page.getByLabel('Another tag').fill('Board');
  await tab.page.getByLabel('Its value').fill('3');
  await expectAccessible(tab, 'the tags');
  await tab.button('Save').click();
  await expectInPgn(tab, /\[Event "Club night"\]\n\[Board "3"\]/);
  await tab.reload();
  await moveInList(tab, 'Qg5').click();
  await eventually(async () =>
    assert.equal(await tab.page.getByLabel('Comment', { exact: true }).inputValue(), comment),
  );
});

it('sets up a position by dragging', async (test) => {
  const tab = await openGame(test);
  await tab.button('Set up…').click();
  const dialog = tab.page.getByRole('dialog');
  const square = (name) => dialog.locator(`[data-place="${name}"]`);
  await drag(tab, square('e2'), square('e4'));
  await drag(tab, tab.button('black knight'), square('d4'));
  await drag(tab, square('b8'), dialog.getByRole('heading'));
  await square('g1').click();
  await square('f3').click();
  assert.match(
    await dialog.getByLabel('FEN').inputValue(),
    /^r1bqkbnr\/pppppppp\/8\/8\/3nP3\/5N2\/PPPP1PPP\/RNBQKB1R /,
  );
});
