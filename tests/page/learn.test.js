import assert from 'node:assert/strict';
import { it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { LEGAL, SCHOLAR } from '../support/games.js';
import { overHttp } from '../support/mcp.js';
import { FOOLS_MATE, startRelay } from '../support/relay.js';
import { eventually } from '../support/waiting.js';

const BACK_RANK = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const SMOTHERED = '6rk/6pp/8/6N1/8/8/8/4K3 w - - 0 1';
/** After Black's a6 comes Philidor's legacy, cut to its last two moves. The second row has no such move. */
const PUZZLES = `PuzzleId,FEN,Moves,Rating,Themes
legacy,4r2k/p5pp/7N/3Q4/8/8/6PP/6K1 b - - 0 1,a7a6 d5g8 e8g8 h6f7,1500,smotheredMate
broken,4r2k/p5pp/7N/3Q4/8/8/6PP/6K1 b - - 0 1,a7a3 d5g8,1500,smotheredMate
`;

const region = (tab, name) => tab.page.getByRole('region', { name, exact: true });
const expectPiece = (tab, label) => tab.page.getByRole('gridcell', { name: label }).waitFor();
const dateIn = (timeZone) => new Date().toLocaleDateString('en-CA', { timeZone });

async function openLearn(test, options) {
  const tab = await openTab(test, options);
  await tab.button('Learn').click();
  await region(tab, 'Due today').waitFor();
  return tab;
}

/** Two zones whose clocks show the same time on successive days, with no midnight near. */
function zonesADayApart() {
  return new Date().getUTCHours() === 11
    ? ['Etc/GMT+10', 'Etc/GMT-14']
    : ['Etc/GMT+12', 'Etc/GMT-12'];
}

it('turns a game into a lesson with the network cut, and brings it back the day after it was failed', async (test) => {
  const [today, tomorrow] = zonesADayApart();
  const tab = await openTab(test);
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send('Emulation.setTimezoneOverride', { timezoneId: today });
  await tab.goOffline();

  await tab.drop('scholar.pgn', SCHOLAR);
  await tab.expectText('Allies – Saint Brie');
  await tab.button('Review the game').click();
  await tab.page.getByLabel('I played').selectOption('black');
  await region(tab, 'Review').getByText("C23 Bishop's Opening").waitFor();
  await tab.button('Learn from my mistakes as Black').click();
  await tab.expectText('Black to move');
  await expectPiece(tab, 'h5, white queen');
  await expectPiece(tab, 'g8, black knight');

  await tab.click('g8', 'f6');
  await tab.page.locator('.verdict.wrong').waitFor();
  await expectPiece(tab, 'g8, black knight');
  const marks = () => tab.page.locator('rk-board').locator('.ring, .arrow').count();
  const hints = tab.page.getByRole('list', { name: 'Hints' }).getByRole('listitem');
  for (const [index, label] of ['Hint', 'Show the piece', 'Show the move'].entries()) {
    await tab.button(label).click();
    await hints.nth(index).waitFor();
    await eventually(async () => assert.equal(await marks(), index === 0 ? 0 : 1));
  }
  // The only moves that guard both f7 and e5.
  const [defence] = /Qe7|Qf6/.exec(await hints.last().innerText());
  assert.doesNotMatch(await hints.first().innerText(), /Qe7|Qf6/);

  await tab.reload();
  await hints.nth(2).waitFor();
  await tab.type(defence);
  await tab.expectText('Solved in the end');
  await region(tab, 'Due today')
    .getByText('Nothing is due. The next review is tomorrow.')
    .waitFor();
  const { reviews } = await tab.call('get-progress');
  assert.deepEqual(
    reviews.map(({ due }) => due),
    [dateIn(tomorrow)],
  );

  await devTools.send('Emulation.setTimezoneOverride', { timezoneId: tomorrow });
  await tab.reload();
  await region(tab, 'Due today').getByText('1 lesson').waitFor();
  await tab.button('Review').click();
  await tab.expectText('Black to move');
  await tab.type(defence);
  await tab.page.getByRole('heading', { name: 'Solved', exact: true }).waitFor();
  await region(tab, 'Due today').getByText('Nothing is due.').waitFor();
});

it("puts an agent's exercise on the board, and gives the agent the person's answer", async (test) => {
  const tab = await openTab(test);
  await tab.call('open-view', { view: 'learn' });
  await tab.button('Progress').click();
  const { exerciseId } = await tab.call('start-exercise', { kind: 'position', fen: BACK_RANK });
  await expectPiece(tab, 'a1, white rook');
  const { text } = await tab.call('get-hint', { exerciseId });
  await tab.expectText(text);
  await tab.page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.agentWaits ||= message.name === 'chess-submit-answer';
      post.call(this, message);
    };
  });
  const waiting = tab.call('submit-answer', { exerciseId, wait: true });
  await tab.page.waitForFunction(() => window.agentWaits);
  await tab.drag('a1', 'a8');
  const { verdict, move } = await waiting;
  assert.deepEqual([verdict, move], ['correct', 'Ra8#']);
  await expectPiece(tab, 'g8, black king, in check');
});

it('imports dropped puzzles and a repertoire, and carries everything to another browser', async (test) => {
  const tab = await openTab(test);
  await tab.drop('<b>mates</b>.csv', PUZZLES);
  await tab.expectText('Puzzles: 1 added, 1 rejected.');
  await tab.page.getByRole('list', { name: 'Problems' }).getByText('a7a3').waitFor();
  await tab.page.getByRole('rowheader', { name: '<b>mates</b>.csv' }).waitFor();
  await tab.drop('mine.pgn', '1. d4 d5 2. c4 *');
  await tab.button('My repertoire as White').click();
  await tab.button('Remove mine.pgn').waitFor();

  await tab.call('start-exercise', { id: 'puzzle:legacy' });
  await expectPiece(tab, 'a6, black pawn');
  await tab.click('d5', 'g8');
  await expectPiece(tab, 'g8, black rook');
  await tab.click('h6', 'f7');
  await tab.page.getByRole('heading', { name: 'Solved', exact: true }).waitFor();
  await tab.button('Material').click();
  const backup = await tab.download('Export everything');

  const other = await openLearn(test);
  await other.button('Material').click();
  await region(other, 'Import')
    .locator('[type="file"]')
    .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer: Buffer.from(backup) });
  await other.expectText(/^\s*Backup: \d+ added\./);
  await other.button('Progress').click();
  await other.expectText('100% Solved unaided');
  await other.page.getByRole('img', { name: /^Exercises a day\. .*1 tried, 1 unaided/ }).waitFor();
  await other.button('Practice').click();
  await region(other, 'Repertoire').getByText('2 positions').waitFor();
});

it('explores openings, drills the line that was kept, and keeps learners apart', async (test) => {
  const tab = await openLearn(test);
  await tab.button('Openings').click();
  await tab.page.getByLabel('Find an opening').fill('ruy lopez');
  await tab.button('C60 Ruy Lopez').click();
  await expectPiece(tab, 'b5, white bishop');
  await tab.page.getByRole('article', { name: 'Advice: Ruy Lopez' }).waitFor();
  await tab.page.getByRole('button', { name: /^Nf6 Berlin Defense/ }).click();
  await tab.page.getByRole('heading', { name: 'C65 Ruy Lopez: Berlin Defense' }).waitFor();
  await tab.button('First position').click();
  await expectPiece(tab, 'e2, white pawn');
  await tab.type('c4');
  await tab.page.getByRole('heading', { name: 'A10 English Opening' }).waitFor();
  await tab.button('Add this line as White').click();

  await tab.button('Practice').click();
  await tab.button('Drill as White').click();
  await tab.expectText('White to move');
  await tab.click('c2', 'c4');
  await tab.page.getByRole('heading', { name: 'Solved', exact: true }).waitFor();

  await tab.button('Learner: Me').click();
  await tab.page.getByLabel("New learner's name").fill('Ada');
  await tab.button('Add').click();
  await tab.button('Learner: Ada').waitFor();
  await tab.page.getByLabel('Style').selectOption('direct');
  await eventually(async () =>
    assert.equal((await tab.call('get-progress')).profile.style, 'direct'),
  );
  await tab.reload();
  await tab.button('Learner: Ada').waitFor();
  await tab.button('Build one').waitFor();
});

it('builds and edits a repertoire on the board, shows its gaps, and exports it', async (test) => {
  const tab = await openLearn(test);
  await tab.button('Openings').click();
  const panel = region(tab, 'My repertoire');
  await panel.getByLabel('Side').selectOption('black');
  await panel.getByLabel('Chapter', { exact: true }).selectOption({ label: 'New chapter…' });
  await panel.getByLabel("The chapter's name").fill('Open games');
  await tab.button('Start it').click();
  for (const [from, to] of ['e2e4', 'e7e5', 'd1h5', 'b8c6', 'f1c4', 'g8f6'].map((uci) =>
    uci.match(/../g),
  )) {
    await tab.click(from, to);
    await expectPiece(tab, new RegExp(`^${to}, (white|black)`));
  }
  await tab.button('Add this line as Black').click();
  await panel.getByText(/1\. d4\s+gap: \d+% play it/).waitFor();
  await panel.getByRole('button', { name: /3\. Bc4 Nf6\? .*Qxf7#/ }).click();
  await expectAccessible(tab, 'a repertoire');

  await tab.button('Remove Nf6').click();
  await tab.button('Remove it and what follows').click();
  await panel.getByRole('list', { name: 'Moves that lose' }).waitFor({ state: 'hidden' });
  await tab.click('g7', 'g6');
  await expectPiece(tab, 'g6, black pawn');
  await tab.button('Add this line as Black').click();
  await tab.button('Previous move').click();
  await tab.button('Note on g6').click();
  await tab.page.getByLabel('Your note').fill('Gains time');
  await tab.button('Save').click();
  await tab.expectText('Gains time');
  assert.match(
    await tab.download('Export PGN'),
    /ChapterName "Open games".*Orientation "black".*1\. e4 e5 2\. Qh5 Nc6 3\. Bc4 g6 \{ ?Gains time ?\} \*/s,
  );

  await tab.button('Drill').click();
  for (const [move, reply] of [
    ['e5', 'White answers Qh5'],
    ['Nc6', 'White answers Bc4'],
    ['g6', 'Gains time'],
  ]) {
    await tab.type(move);
    await tab.expectText(reply);
  }
  await tab.button('Explain').click();
  await tab.page.locator('.tutor').getByText(/^g6 /).waitFor();
});

it('renames a learner, changes their rating, and removes them', async (test) => {
  const tab = await openLearn(test);
  await tab.call('start-exercise', { kind: 'position', fen: BACK_RANK });
  await tab.type('Ra8');
  await tab.button('Learner: Me').click();
  await tab.page.getByRole('textbox', { name: 'Name', exact: true }).fill('Ada');
  await tab.button('Rename').click();
  await tab.button('Learner: Ada').waitFor();
  await tab.page.getByRole('dialog').getByLabel('Rating').fill('1850');
  await tab.page.keyboard.press('Tab');
  await tab.expectText('Your rating: 1850');
  await tab.reload();
  await tab.page.getByRole('heading', { name: 'Solved', exact: true }).waitFor();
  await tab.button('Learner: Ada').click();
  await tab.button('Remove this learner').click();
  await tab.button('Delete their history and repertoire').click();
  await tab.button('Learner: Me').waitFor();
  const { learners, days } = await tab.call('get-progress');
  assert.deepEqual([learners, days], [['default'], []]);
});

it('makes lessons from a game that was played on the relay', async (test) => {
  const relay = await startRelay(test);
  const game = await relay.createGame();
  await game.play(...FOOLS_MATE);
  const tab = await openLearn(test, { url: relay.url });
  await tab.button('Learn from a game…').click();
  await tab.page.getByRole('combobox', { name: /^Game/ }).selectOption(game.id);
  await tab.button('Find my mistakes').click();
  await tab.expectText('The game went 2. g4, which was a blunder.');
});

it("lists a study's chapters by their own names", async (test) => {
  const tab = await openTab(test);
  const chapter = (name) => `[Event "A long name for a study of mine: ${name}"]\n\n1. e4 *\n\n`;
  await tab.drop('study.pgn', chapter('Najdorf') + chapter('Dragon'));
  await region(tab, 'File').getByText('2. Dragon').waitFor();
});

it('makes lessons from a pasted game, and shows where a reviewed game left the repertoire', async (test) => {
  const tab = await openLearn(test);
  await tab.button('Learn from a game…').click();
  await tab.page.getByRole('textbox', { name: 'PGN' }).fill(SCHOLAR);
  await tab.page.getByLabel('I played').selectOption('player');
  await tab.page.getByRole('textbox', { name: 'Name' }).fill('Saint Brie');
  await tab.button('Find my mistakes').click();
  await expectPiece(tab, 'h5, white queen');

  const content = '1. e4 e5 2. Nf3 Nc6 *';
  await tab.call('import-material', { content, kind: 'repertoire', side: 'black', source: 'Mine' });
  await tab.button('Analysis').click();
  await tab.drop('legal.pgn', LEGAL);
  await tab.expectText('Legal – Saint Brie');
  await tab.call('review-game', { profile: 'instant' });
  const departure = tab.page.getByRole('button', { name: /left it with/ });
  await tab.page.getByLabel('I played').selectOption('black');
  await departure.getByText(/you left it with 2\.\.\. d6 ?; it has Nc6/).waitFor();
  await tab.page.getByLabel('I played').selectOption('white');
  await departure.waitFor({ state: 'hidden' });

  // The line follows the repertoire as it is now.
  await tab.page.getByLabel('I played').selectOption('black');
  await tab.button('Learn').click();
  await tab.call('import-material', {
    content: '1. e4 e5 2. Nf3 Nf6 *',
    side: 'black',
    source: 'Mine',
  });
  await tab.button('Analysis').click();
  await departure.getByText(/it has Nf6/).waitFor();
  await tab.button('Learn').click();
  await tab.button('Learner: Me').click();
  await tab.page.getByLabel("New learner's name").fill('Ada');
  await tab.button('Add').click();
  await tab.button('Learner: Ada').waitFor();
  await tab.page.keyboard.press('Escape');
  await tab.button('Analysis').click();
  await tab.expectText('Accuracy');
  await departure.waitFor({ state: 'hidden' });
});

it('speaks until the position changes, and says so where it cannot', async (test) => {
  // A voice that never comes to the end of a sentence.
  const initScript = () => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
    speechSynthesis.cancel = () => window.spoken.push('(stop)');
  };
  const tab = await openLearn(test, { initScript });
  const expectSpoken = (pattern) =>
    eventually(async () =>
      assert.match(await tab.page.evaluate(() => window.spoken.join('|')), pattern),
    );
  await tab.call('start-exercise', { kind: 'position', fen: BACK_RANK });
  await tab.call('speak', { text: 'Look at Ra8', fen: BACK_RANK });
  await expectSpoken(/^Look at rook .*a8\b[^|]*$/i);
  await tab.click('a1', 'a8');
  await expectSpoken(/^Look at [^|]*\|\(stop\)$/);

  await tab.page.getByRole('switch', { name: 'Voice' }).click();
  await expectSpoken(/The voice is on\.$/);
  const { prompt } = await tab.call('start-exercise', { kind: 'position', fen: SMOTHERED });
  await expectSpoken(new RegExp(`\\(stop\\)\\|${prompt.slice(0, 8)}[^|]*$`));

  const mute = await openLearn(test, { initScript: () => delete window.speechSynthesis });
  await mute.call('speak', { text: 'Castle early.' });
  await mute.expectText('This browser has no voice to speak with.');
  await mute.expectText('Castle early.');
});

it('names the opening during play, whatever the order of the moves', async (test) => {
  const tab = await openTab(test, { webMcp: false });
  await tab.startGame('Over the board');
  for (const [index, move] of ['c4', 'e6', 'd4', 'd5'].entries()) {
    await tab.type(move);
    await tab.expectMoveCount(index + 1);
    await eventually(async () =>
      assert.equal(await tab.page.getByLabel('Type a move').inputValue(), ''),
    );
  }
  await tab.expectText("D30 Queen's Gambit Declined");
  await tab.page.getByRole('button', { name: /^c4:/ }).click();
  await tab.expectText('A10 English Opening');
  await tab.button('Analysis').click();
  await tab.expectText("D30 Queen's Gambit Declined");
});

it("follows an MCP agent's link to its exercises on the relay", async (test) => {
  const relay = await startRelay(test);
  const tutor = await overHttp(test, 'modern', relay, '?tools=study');
  const linkIn = (text) => /#\/learn\/([\w-]+)/.exec(text);
  const [address, exercise_id] = linkIn(
    await tutor.say('start_exercise', { kind: 'position', fen: BACK_RANK, learner: 'Ada' }),
  );
  const tab = await openTab(test, { url: `${relay.url}/${address}` });
  await expectPiece(tab, 'a1, white rook');
  await tab.button('Hint').click();
  await tab.button('Show the piece').waitFor();
  await tab.drag('a1', 'a8');
  await tab.expectText('Solved in the end');
  assert.match(await tutor.say('submit_answer', { exercise_id, wait: true }), /Ra8#/);

  const [next] = linkIn(
    await tutor.say('start_exercise', { kind: 'position', fen: SMOTHERED, learner: 'Ada' }),
  );
  await expectPiece(tab, 'g5, white knight');
  assert.equal(tab.page.url(), `${relay.url}/${next}`);
  // The browser's own agent still teaches from the browser's own notebook.
  assert.deepEqual((await tab.call('get-progress', { learner: 'Ada' })).days, []);
});
