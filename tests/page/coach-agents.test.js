// The coach with nobody there, with the browser's agent, and with agents and models on a relay.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { expectAccessible, openTab } from '../support/browser.js';
import { APIS, expectPiece, openCoach, playOverTheBoard, SHILLING_TRAP } from '../support/coach.js';
import { overHttp } from '../support/mcp.js';
import { startRelay } from '../support/relay.js';
import { heldStep, KEY } from '../support/stand-ins.js';
import { eventually } from '../support/waiting.js';

const TRAP_GAME =
  '[White "Ann"]\n[Black "Ben"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# 0-1';
const BACK_RANK = '6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1';
const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

describe('with nobody there', () => {
  it('answers the one-press questions in every view, offline', async (test) => {
    const tab = await openTab(test, { webMcp: false });
    await playOverTheBoard(tab, SHILLING_TRAP);
    await tab.goOffline();
    const coach = await openCoach(tab);
    assert.match(
      await coach.ask('Why was that bad?'),
      /4\. Nxe5 was a (mistake|blunder).*Qg5.*Better was 4\. /s,
    );
    assert.match(await coach.ask('What is the plan?'), /would start with Qg5/);
    assert.match(await coach.ask('How is the weather?'), /set up a model or bring an agent/);

    await tab.button('Analysis').click();
    await tab.page
      .getByRole('group', { name: 'Moves' })
      .getByRole('button', { name: 'Nf3' })
      .click();
    await expectPiece(tab, 'c6', '');
    assert.match(await coach.ask('Why was that bad?'), /2\. Nf3 was not bad/);

    await tab.button('Library').click();
    assert.match(await coach.ask('What should I work on?'), /none of yours yet/);
    await tab.page.reload();
    await eventually(async () => assert.equal(await coach.entries.count(), 5));
  });

  it('says what to work on, from games that it has to review first', async (test) => {
    const tab = await openTab(test);
    await tab.button('Library').click();
    await tab.call('import-games', { pgn: TRAP_GAME, player: 'Ann' });
    const coach = await openCoach(tab);
    await coach.pose('What should I work on?');
    await coach.press('Let Rookery answer');
    assert.match(await coach.answer(), /What costs you most is .*That is from 1 game\./s);
  });

  it('keeps the board in view on a phone, and takes a rated game out of the rating', async (test) => {
    const tab = await openTab(test, { webMcp: false, viewport: { width: 390, height: 844 } });
    await tab.button('Casual 1300').click();
    await tab.expectText('Rookery 1300');
    const coach = await openCoach(tab);
    await coach.panel.getByText('it no longer counts towards your rating').waitFor();
    await coach.ask('What is the plan?');
    await tab.expectText('This game no longer counts');
    const [board, sheet] = [
      await tab.page.locator('rk-board').boundingBox(),
      await coach.panel.boundingBox(),
    ];
    assert.ok(board.y >= 0 && board.y + board.height <= sheet.y);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 390);
    await expectAccessible(tab, 'the coach on a phone');
  });
});

describe("with the browser's agent", () => {
  it("coaches a game: a question ends the agent's wait, and a false claim comes back once", async (test) => {
    const tab = await openTab(test);
    const coach = await openCoach(tab);
    await tab.type('e4');
    await tab.expectMoves('e4');
    const waiting = tab.call('make-move', { move: 'e5', wait: true });
    await tab.expectText('waiting…');
    await coach.pose('What is the plan?');
    const { wait, question } = await waiting;
    assert.deepEqual([wait, question.text], ['question', 'What is the plan?']);
    assert.match(question.board, /They have White.*1\. e4 e5/s);
    const again = await tab.call('wait-for-human-move', { timeoutSeconds: 0 });
    assert.deepEqual(
      [again.outcome, again.question],
      ['timeout', { text: question.text, message: question.message }],
    );

    const text = 'Play 2. Nf3. Your queen on h5 attacks the pawn on e5.';
    const refused = await tab.call('reply', { text });
    assert.equal(refused.error, 'false_claims');
    assert.match(refused.message, /queen on h5/);
    assert.equal((await tab.call('reply', { text })).outcome, 'shown');
    assert.match(await coach.answer(), /False:.*queen on h5.*Your agent · 1 claim confirmed/s);
    assert.equal((await tab.call('get-board-state')).question, undefined);
  });

  it('coaches a review and a lesson on the board that is showing', async (test) => {
    const tab = await openTab(test);
    const coach = await openCoach(tab);
    await tab.drop('game.pgn', TRAP_GAME);
    await tab.expectText('Ann – Ben');
    // Nobody has come yet, so the question waits.
    await coach.pose('Where did White go wrong?');
    await coach.panel.getByText('The question waits for an agent').waitFor();
    assert.match((await tab.call('reply')).question.board, /the analysis board.*7\. Be2 Nf3#/s);
    const { moves } = await tab.call('review-game');
    await tab.call('analysis-board', { ply: moves.find(({ san }) => san === 'Nxe5').ply });
    assert.equal((await tab.call('evaluate-move')).move.san, 'Nxe5');
    assert.equal((await tab.call('analyze-position', { depth: 10 })).bestMove.san, 'Qg5');
    assert.deepEqual((await tab.call('preview-line', { moves: ['Qg5'] })).line, ['Qg5']);
    assert.match((await tab.call('get-pgn')).pgn, /White "Ann"/);
    await tab.call('reply', { text: '4. Nxe5 was greedy: 4... Qg5 attacks the knight on e5.' });
    assert.match(await coach.answer(), /3 claims confirmed/);
    assert.equal((await tab.call('make-move', { move: 'Qe7' })).state.history.at(-1), 'Qe7');
    await expectPiece(tab, 'e7', 'black queen');

    await tab.call('open-view', { view: 'learn' });
    await tab.call('start-exercise', { fen: BACK_RANK });
    const state = await tab.call('get-board-state');
    assert.deepEqual([state.board, state.fen], ['exercise', BACK_RANK]);
    await tab.call('suggest-move', { moves: [{ move: 'h3', reason: 'Is there time for this?' }] });
    await tab.expectText('Is there time for this?');
    assert.equal(await tab.page.locator('rk-board .arrow').count(), 1);
    await tab.type('Ra1');
    const { verdict, refutation } = await tab.call('submit-answer', { wait: true });
    assert.deepEqual([verdict, refutation.line], ['wrong', ['Ra1', 'Rxa1#']]);
    assert.equal((await tab.call('evaluate-move')).move.san, 'Ra1');
    const waiting = tab.call('submit-answer', { wait: true });
    await coach.pose('Why was that bad?');
    assert.match((await waiting).question.board, /They tried Ra1.*Rxa1#/s);
    await tab.call('reply', { text: 'Look at 1... Rxa1#.' });
    assert.match(await coach.answer(), /1 claim confirmed/);
    assert.equal((await tab.call('make-move', { move: 'Rb8#' })).outcome, 'correct');
    await tab.call('reply', { text: 'Well done.' });
    await coach.panel.getByText('Well done.').waitFor();
  });

  it('lets an agent that is playing keep its game while the person looks at an exercise', async (test) => {
    const tab = await openTab(test);
    await tab.type('e4');
    await tab.expectMoves('e4');
    assert.equal((await tab.call('get-board-state')).nextAction, 'agent-move');
    await tab.button('Learn').click();
    await tab.button('Solve').click();
    await tab.button('Hint').waitFor();
    assert.deepEqual((await tab.call('make-move', { move: 'e5' })).state.history, ['e4', 'e5']);
    const shown = await tab.call('get-board-state');
    assert.deepEqual([shown.board, shown.nextAction], ['exercise', 'wait-for-human-move']);
    const { state } = await tab.call('wait-for-human-move', { timeoutSeconds: 0 });
    assert.deepEqual([state.board, state.history], [undefined, ['e4', 'e5']]);
    await tab.button('Analysis').click();
    assert.equal((await tab.call('make-move', { move: 'f4' })).state.board, 'analysis');
  });

  it('registers with a browser that keeps WebMCP on navigator, as Firefox does', async (test) => {
    const initScript = () => {
      window.tools = new Map();
      navigator.modelContext = {
        registerTool(tool) {
          if (window.tools.has(tool.name)) throw new Error('That name is taken.');
          window.tools.set(tool.name, tool);
        },
        unregisterTool: (name) => window.tools.delete(name),
      };
    };
    const tab = await openTab(test, { webMcp: false, initScript });
    const expectReview = (isOffered) =>
      tab.page.waitForFunction(
        (wanted) => window.tools.size > 0 && window.tools.has('chess-review-game') === wanted,
        isOffered,
      );
    for (const view of ['Analysis', 'Play', 'Analysis', 'Play']) {
      await tab.button(view).click();
      await expectReview(view === 'Analysis');
    }
    const { fen } = await tab.page.evaluate(() =>
      window.tools.get('chess-get-board-state').execute({}),
    );
    assert.equal(fen, START);
  });

  it("gives Chromium each tool's title, and says which results may hold strangers' words", async (test) => {
    const tab = await openTab(test);
    await tab.call('get-board-state');
    const tools = await tab.page.evaluate(async () =>
      Object.fromEntries(
        (await document.modelContext.getTools()).map(({ name, title, annotations }) => [
          name,
          [title, annotations.untrustedContentHint],
        ]),
      ),
    );
    assert.deepEqual(tools['chess-get-pgn'], ['Chess: get pgn', true]);
    assert.deepEqual(tools['chess-analyze-position'], ['Chess: analyze position', false]);
  });
});

describe('on a relay', () => {
  const conversationIn = (text) => /^conversation: (\w+)$/m.exec(text)[1];

  it('an MCP client coaches the game that it plays, and then its review', async (test) => {
    const relay = await startRelay(test);
    const tab = await openTab(test, { webMcp: false, url: relay.url });
    await tab.startGame('Me vs agent');
    const agent = await overHttp(test, 'modern', relay, '?tools=play,analysis');
    const { id, seat_token } = await agent.sitDown('join_game', {});
    const coach = await openCoach(tab);
    await tab.type('f3');
    await agent.say('wait_for_turn', { seat_token });
    const waiting = agent.say('make_move', { seat_token, move: 'e5', wait: true });
    await tab.expectMoves('f3 e5');
    await coach.pose('Is g4 a good idea?');
    const told = await waiting;
    assert.match(
      told,
      /QUESTION from the person \(their words\): "Is g4 a good idea\?".*1\. f3 e5/s,
    );
    const conversation = conversationIn(told);
    const lie = await agent.call('reply', { conversation, text: 'No: 2. g4 Qg5#.' });
    assert.deepEqual([lie.isError, /Qg5 is not mate/.test(lie.text)], [true, true]);
    await agent.say('reply', { conversation, text: 'No: 2. g4 Qh4#.' });
    assert.match(await coach.answer(), /Qh4#\.\s+Your agent · 1 claim confirmed/);

    await tab.type('g4');
    await agent.say('wait_for_turn', { seat_token });
    assert.ok(
      (await agent.say('make_move', { seat_token, move: 'Qh4#' })).includes(
        `review_game with game_id ${id}`,
      ),
    );
    await tab.button('Analysis').click();
    await expectPiece(tab, 'h4', 'black queen');
    const listening = agent.say('reply', { conversation });
    await coach.pose('Where did I go wrong?');
    assert.match(
      JSON.parse(await listening).question.board,
      new RegExp(`analysis board.*game_id is "${id}"`),
    );
    const { moves } = JSON.parse(await agent.say('review_game', { game_id: id }));
    await agent.say('reply', { conversation, text: moves.find(({ san }) => san === 'g4').why });
    assert.doesNotMatch(await coach.answer(), /False/);
    assert.match(
      (await agent.call('reply', { conversation, text: 'More.' })).text,
      /No question is open/,
    );
  });

  it('an MCP client that tutors hears the questions of its learner, and may be too slow', async (test) => {
    const relay = await startRelay(test);
    const tutor = await overHttp(test, 'legacy', relay, '?tools=study');
    const { url } = JSON.parse(await tutor.say('start_exercise', { fen: BACK_RANK }));
    const tab = await openTab(test, { webMcp: false, url });
    const coach = await openCoach(tab);
    await tab.type('Ra1');
    assert.match(
      JSON.parse(await tutor.say('submit_answer', { wait: true })).refutation.text,
      /Rxa1#/,
    );
    const waiting = tutor.say('submit_answer', { wait: true });
    await coach.pose('Why was that bad?');
    const { outcome, question } = JSON.parse(await waiting);
    assert.equal(outcome, 'question');
    assert.match(question.board, /They tried Ra1/);
    await coach.press('Let Rookery answer');
    assert.match(await coach.answer(), /Rxa1#.*Rookery$/s);
    await eventually(async () =>
      assert.match(
        (await tutor.call('reply', { conversation: question.conversation, text: 'Too late.' }))
          .text,
        /withdrawn/,
      ),
    );
  });

  it("the browser's agent is asked in a game that lives on the relay", async (test) => {
    const relay = await startRelay(test);
    const tab = await openTab(test, { url: relay.url });
    await tab.startGame('Me vs engine');
    const coach = await openCoach(tab);
    const waiting = tab.call('wait-for-human-move');
    await tab.expectText('running…');
    await coach.pose('How do I start?');
    assert.equal((await waiting).outcome, 'question');
    await tab.call('reply', { text: 'With 1. e4.' });
    assert.match(await coach.answer(), /1 claim confirmed/);
  });

  it("the relay's model coaches, and its key stays there", async (test) => {
    const model = await APIS[0].start(test);
    const relay = await startRelay(test, { env: model.env });
    const tab = await openTab(test, { webMcp: false, url: relay.url });
    await playOverTheBoard(tab, SHILLING_TRAP);
    const coach = await openCoach(tab);
    const held = heldStep();
    model.script = [
      { calls: [['chess-evaluate-move']] },
      { text: `It allows 4... Qg5. ${KEY}`, pausesUntil: held.until },
    ];
    await coach.pose('Why was that bad?');
    await coach.panel.getByText('It allows 4... Qg5').waitFor();
    held.release();
    assert.match(
      await coach.answer(),
      /\[key\].*claude-opus-5-5 · 1 claim confirmed · 3,100 tokens/s,
    );
    assert.equal(JSON.parse(model.requests[1].heard[0]).move.san, 'Nxe5');
    assert.ok(model.requests.every(({ headers }) => !headers.origin));
  });

  it("a person's own model coaches in a relay's page, and not with the engine against a friend", async (test) => {
    const [relay, model] = [await startRelay(test), await APIS[1].start(test)];
    const tab = await openTab(test, { webMcp: false, url: relay.url });
    await tab.startGame('Me vs a friend');
    const coach = await openCoach(tab);
    assert.match(await coach.ask('What is the plan?'), /may not use until your game/);
    await coach.setUpModel(APIS[1], model);
    await tab.button('Analysis').click();
    model.script = [
      { calls: [['chess-analyze-position'], ['chess-suggest-move'], ['chess-review-game']] },
      { text: 'I may not.' },
    ];
    assert.match(await coach.ask('What is best?'), /I may not/);
    assert.deepEqual(
      model.requests[1].heard.map((text) => JSON.parse(text).error),
      Array(3).fill('forbidden'),
    );
  });
});

it('brings a remark into view when the conversation is as long as it gets', async (test) => {
  const tab = await openTab(test);
  for (let count = 0; count < 50; count++) await tab.call('reply', { text: 'Take your time.' });
  const log = tab.page.getByRole('region', { name: 'Coach' }).locator('.log');
  await eventually(async () => assert.equal(await log.locator('rk-coach-entry').count(), 50));
  await log.evaluate((element) => element.scrollTo({ top: 0, behavior: 'instant' }));
  await tab.call('reply', { text: 'Now move.' });
  await eventually(async () => {
    const [frame, remark] = [
      await log.boundingBox(),
      await log.getByText('Now move.').boundingBox(),
    ];
    assert.ok(remark.y + remark.height <= frame.y + frame.height);
  });
});
