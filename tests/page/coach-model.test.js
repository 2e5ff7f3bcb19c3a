// The coach with a model that the page calls itself.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { expectAccessible, openTab } from '../support/browser.js';
import { APIS, expectPiece, openCoach, playOverTheBoard, SHILLING_TRAP } from '../support/coach.js';
import { heldStep, KEY, meaningful, TOKENS_A_REPLY } from '../support/stand-ins.js';
import { eventually } from '../support/waiting.js';

const [CLAUDE, OPENAI] = APIS;
const TRAP_GAME =
  '[White "Ann"]\n[Black "Ben"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# 0-1';
const BACK_RANK = '6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1';
const LIE = 'The knight on e5 is defended by the bishop on c4.';
const AT_ONCE = { 'retry-after-ms': '1', 'access-control-expose-headers': '*' };

async function setUp(test, api, { moves, ...settings } = {}) {
  const model = await api.start(test);
  const tab = await openTab(test, { webMcp: false });
  if (moves) await playOverTheBoard(tab, moves);
  const coach = await openCoach(tab);
  await coach.setUpModel(api, model, settings);
  return { model, tab, coach };
}

const resultsOf = (request) => request.heard.map((text) => JSON.parse(text));

for (const api of APIS) {
  describe(`with ${api.name}'s API`, () => {
    it('coaches a game: it streams, calls tools, draws an arrow, and its line can be played', async (test) => {
      const { model, tab, coach } = await setUp(test, api, { moves: SHILLING_TRAP });
      const held = heldStep();
      const text =
        '4. Nxe5 is a blunder — it allows 4... Qg5 5. Nxf7 Qxg2. The queen on d8 is free to come out.';
      model.script = [
        {
          calls: [
            ['chess-evaluate-move'],
            ['chess-suggest-move', { moves: [{ move: 'Qg5', reason: 'A double attack' }] }],
          ],
        },
        { text, pausesUntil: held.until },
      ];
      await coach.pose('Why was that bad?');
      await coach.panel.getByText(text).waitFor();
      assert.equal(await coach.entries.count(), 0, 'the words show while the stream is open');
      held.release();
      assert.match(await coach.answer(), /Qxg2.*3 claims confirmed · 3,100 tokens/s);

      assert.match(
        model.requests[0].heard[0],
        /a game in the Play view.*3\. Bc4 Nd4 4\. Nxe5.*They ask: Why was that bad\?/s,
      );
      const [verdict, arrows] = resultsOf(model.requests[1]);
      assert.deepEqual(
        [verdict.move, verdict.reason.line[1], arrows.drawn],
        [{ san: 'Nxe5', uci: 'f3e5' }, 'Qg5', ['Qg5']],
      );
      await tab.expectText('A double attack');
      assert.equal(await tab.page.locator('rk-board .arrow').count(), 1);
      await expectAccessible(tab, 'the coach');

      await coach.press('4... Qg5 5. Nxf7 Qxg2');
      await expectPiece(tab, 'g2', 'black queen');
      await coach.press('Leave the line');
      await expectPiece(tab, 'g2', 'white pawn');
      await tab.expectMoves(SHILLING_TRAP.join(' '));

      model.script = [{ text: 'Yes.' }];
      await coach.ask('Really?');
      assert.match(
        JSON.stringify(model.requests[2].body.messages),
        /Why was that bad.*is a blunder.*Really\?/,
      );
    });

    it('coaches a review, and then a lesson from it', async (test) => {
      const { model, tab, coach } = await setUp(test, api);
      await tab.drop('game.pgn', TRAP_GAME);
      await tab.expectText('Ann – Ben');
      model.script = [
        { calls: [['chess-review-game', { side: 'white' }]] },
        ([review]) => {
          const { ply } = JSON.parse(review).moves.find(({ san }) => san === 'Nxf7');
          return { calls: [['chess-analysis-board', { ply }], ['chess-get-board-state']] };
        },
        { text: '5. Nxf7 loses to 5... Qxg2. Later 7. Be2 allowed 7... Nf3#.' },
      ];
      assert.match(await coach.ask('Where did I go wrong?'), /4 claims confirmed/);
      await expectPiece(tab, 'f7', 'white knight');
      const [, state] = resultsOf(model.requests[2]);
      assert.deepEqual([state.board, state.history.at(-1)], ['analysis', 'Nxf7']);

      model.script = [
        { calls: [['chess-start-exercise', { fen: BACK_RANK }]] },
        { text: 'Your move.' },
      ];
      await coach.ask('Give me something to solve.');
      await expectPiece(tab, 'a2', 'black rook');
      await tab.type('Ra1');
      await tab.expectText('Try again');
      model.script = [
        { calls: [['chess-suggest-move']] },
        { text: 'After 1. Ra1 Rxa1# you are mated.' },
      ];
      assert.match(await coach.ask('Why was that bad?'), /confirmed/);
      const [question] = model.requests.at(-2).heard;
      assert.match(question, /not solved.*They tried Ra1.*Rxa1#/s);
      assert.doesNotMatch(question, /Rb8/);
      assert.match(resultsOf(model.requests.at(-1))[0].message, /would give the exercise away/);
    });

    it('sends a false claim back once, and marks it if it stays', async (test) => {
      const { model, coach } = await setUp(test, api, { moves: SHILLING_TRAP });
      model.script = [{ text: LIE }, { text: 'The knight on e5 is undefended.' }];
      assert.doesNotMatch(await coach.ask('Is my knight safe?'), /bishop|False/);
      assert.match(
        model.requests[1].heard[0],
        /These claims are false:\n- "The knight on e5 is defended by the bishop on c4"/,
      );

      model.script = [{ text: LIE }, { text: `${LIE} Black mates with 4... Qh4#.` }];
      assert.match(
        await coach.ask('Are you sure?'),
        /False:.*knight on e5.*False:.*Qh4 is not mate/s,
      );
      assert.deepEqual(await coach.panel.locator('mark').allInnerTexts(), [
        LIE.slice(0, -1),
        '4... Qh4#',
      ]);
      assert.equal(model.requests.length, 4);
    });

    it('says what to do about a model that fails, and lets a slow one be stopped', async (test) => {
      const { model, coach } = await setUp(test, api, { moves: SHILLING_TRAP });
      for (const [steps, advice] of [
        [[{ status: 404 }], /answered 404.*Check the model's id/],
        [[{ status: 402 }], /Add credit/],
        [Array(3).fill({ status: 529, headers: AT_ONCE }), /answered 529.*Try again/],
        [[{ text: 'Half of', breaksOff: true }], /broke off/],
        [[{ text: 'Half of', failsMidway: true }], /Overloaded/],
        [[{ text: 'Half of', ending: 'cutOff' }], /ran out of room/],
        [[{ text: 'Half of', ending: 'refused' }], /declined/],
        [[{}], /was empty/],
        [Array(9).fill({ calls: [['chess-get-board-state']] }), /went on calling tools/],
      ]) {
        model.script = [...steps];
        const shown = await coach.ask('What now?');
        assert.match(shown, advice);
        assert.doesNotMatch(shown, /Half of/);
        assert.equal(model.script.length, 0);
      }
      assert.match(JSON.stringify(model.requests.at(-1).body.tool_choice), /none/);

      model.script = [{ status: 529, headers: AT_ONCE }, { text: 'Back again.' }];
      assert.match(await coach.ask('And now?'), /Back again/);

      model.script = [{ text: 'Let me think', pausesUntil: heldStep().until }];
      await coach.pose('Take your time.');
      await coach.panel.getByText('Let me think').waitFor();
      await coach.press('Stop');
      assert.match(await coach.answer(), /Stopped.*about [\d,]+ tokens/s);
      await eventually(() => assert.ok(model.requests.at(-1).wasAbandoned));

      model.script = [heldStep()];
      await coach.pose('Why was that bad?');
      await coach.press('Let Rookery answer');
      assert.match(await coach.answer(), /4\. Nxe5 was a (mistake|blunder).*Rookery$/s);
    });

    it('seats the model in a game of the page', async (test) => {
      const { model, tab } = await setUp(test, api);
      model.script = [{ move: 'e7e4' }, { move: 'e7e5' }, { status: 401 }, { move: 'Nc6' }];
      await tab.startGame('Me vs model');
      await tab.type('e4');
      await tab.expectMoves('e4 e5');
      assert.match(model.requests[1].briefing, /Illegal move e7e4/);
      await tab.expectText(/3,100 tokens.*1 illegal try/);
      await tab.type('Nf3');
      await tab.expectText(/Check the key/);
      await tab.button('Retry').click();
      await tab.expectMoves('e4 e5 Nf3 Nc6');
      await tab.reload();
      await tab.type('Bc4');
      await tab.expectMoveCount(6);
    });
  });
}

const TWO_STEPS = [
  { text: 'One moment.', calls: [['chess-preview-line', { moves: ['e4'] }]] },
  { text: 'Done.' },
];

it("sends what Anthropic's SDK sends from a browser, and takes its reply as that does", async (test) => {
  const { model, coach } = await setUp(test, CLAUDE);
  model.script = [...TWO_STEPS, ...TWO_STEPS];
  await coach.ask('What about e4?');
  const [first, second] = model.requests;
  const { messages } = new Anthropic({
    apiKey: KEY,
    authToken: null,
    baseURL: model.url,
    dangerouslyAllowBrowser: true,
  });
  const request = {
    model: 'claude-opus-5-5',
    max_tokens: 16_000,
    system: [
      { type: 'text', text: first.body.system[0].text, cache_control: { type: 'ephemeral' } },
    ],
    tools: first.body.tools.map(({ name, description, input_schema }) => ({
      name,
      description,
      input_schema,
    })),
    cache_control: { type: 'ephemeral' },
    output_config: { effort: 'medium' },
    messages: [{ role: 'user', content: [{ type: 'text', text: first.heard[0] }] }],
  };
  const { content } = await messages.stream(request).finalMessage();
  const result = {
    type: 'tool_result',
    tool_use_id: content.at(-1).id,
    content: second.heard[0],
    is_error: false,
  };
  request.messages.push({ role: 'assistant', content }, { role: 'user', content: [result] });
  await messages.stream(request).finalMessage();
  assert.deepEqual([first, second].map(meaningful), model.requests.slice(2).map(meaningful));
});

it("sends what OpenAI's SDK sends, and no tools to a model that takes none", async (test) => {
  const { model, coach } = await setUp(test, OPENAI);
  model.script = [...TWO_STEPS, ...TWO_STEPS];
  await coach.ask('What about e4?');
  const [first, second] = model.requests;
  const { completions } = new OpenAI({
    apiKey: KEY,
    organization: null,
    project: null,
    baseURL: `${model.url}/v1`,
  }).chat;
  const request = {
    model: 'qwen3:8b',
    max_tokens: 16_000,
    stream_options: { include_usage: true },
    tools: first.body.tools.map(({ function: { name, description, parameters } }) => ({
      type: 'function',
      function: { name, description, parameters },
    })),
    messages: [
      { role: 'system', content: first.body.messages[0].content },
      { role: 'user', content: first.heard[0] },
    ],
  };
  const { role, content, tool_calls } = await completions.stream(request).finalMessage();
  request.messages.push(
    { role, content, tool_calls },
    { role: 'tool', tool_call_id: tool_calls[0].id, content: second.heard[0] },
  );
  await completions.stream(request).finalMessage();
  assert.deepEqual([first, second].map(meaningful), model.requests.slice(2).map(meaningful));

  await coach.setUpModel({ ...OPENAI, model: 'plain' }, model);
  model.script = [{ text: 'Without tools.' }];
  assert.match(await coach.ask('And now?'), /Without tools/);
});

it("names Ollama's origin setting when an endpoint turns the page away", async (test) => {
  const { model, tab, coach } = await setUp(test, OPENAI, { key: '' });
  model.allowsPages = false;
  assert.ok((await coach.ask('Hello?')).includes(`OLLAMA_ORIGINS=${new URL(tab.host.url).origin}`));
});

it('keeps the key to its endpoint and its tab, unless it is to be remembered', async (test) => {
  const { model, tab, coach } = await setUp(test, CLAUDE, { moves: ['e4'] });
  const other = await CLAUDE.start(test);
  const seen = [];
  tab.page.on('console', (message) => seen.push(message.text()));
  model.script = [{ status: 307, headers: { location: `${other.url}/v1/messages` } }];
  model.standing = () => ({ text: `Your key is ${KEY}.` });
  assert.match(await coach.ask('What is my key?'), /Your key is \[key\]/);
  assert.equal(other.requests.length, 0);

  await tab.button('Settings').click();
  seen.push(await tab.page.evaluate(() => JSON.stringify([localStorage, location.href])));
  await tab.page.keyboard.press('Escape');
  seen.push(await tab.download('Download PGN'));
  assert.ok(!seen.join().includes(KEY));

  await tab.reload();
  assert.match(await coach.ask('Still there?'), /Your key/);
  const beside = await tab.openBeside();
  await beside.button('Set up a model').waitFor();

  await coach.press('Model');
  await tab.page.getByLabel('Address').fill(other.url);
  assert.equal(await tab.page.getByLabel('Key', { exact: true }).inputValue(), '');
  await tab.page.keyboard.press('Escape');

  await coach.setUpModel(CLAUDE, model, { remembers: true });
  await beside.reload();
  await beside.expectText('claude-opus-5-5 answers');
  await coach.press('Model');
  await tab.button('Forget this model and its key').click();
  assert.ok(
    !(await tab.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).includes(KEY),
  );
});

it('shows tokens and cost, and stops at the cap', async (test) => {
  const { model, coach } = await setUp(test, CLAUDE, { cap: 2 * TOKENS_A_REPLY });
  model.standing = () => ({ text: 'An answer.' });
  // 900 tokens in at $4, 600 from the cache at a tenth of that, and 50 out at $20.
  assert.match(await coach.ask('One?'), /1,550 tokens, cost 0\.0048/);
  await coach.ask('Two?');
  await coach.press('Clear the conversation');
  assert.match(await coach.ask('Three?'), /cap of 3,100 tokens/);
  assert.equal(model.requests.length, 2);
});

it("shows a model's text as text, and lets it change nothing of the person's unasked", async (test) => {
  const { model, tab, coach } = await setUp(test, CLAUDE, { moves: SHILLING_TRAP });
  const markup = `<img src="${model.url}/a.png" onerror="alert(1)"> ![x](${model.url}/b.png) <a href="javascript:alert(1)">here</a>`;
  model.script = [
    {
      calls: [
        ['chess-game-action', { action: 'resign' }],
        ['chess-make-move', { move: 'Qg5' }],
        ['chess-update-library', { delete: ['all'] }],
      ],
    },
    { text: markup },
  ];
  assert.ok((await coach.ask('Do your worst.')).includes(markup));
  assert.equal(await coach.panel.locator('img, a').count(), 0);
  assert.deepEqual(
    resultsOf(model.requests[1]).map(({ error }) => error),
    Array(3).fill('forbidden'),
  );
  assert.equal(model.requests.length, 2);
  await tab.expectMoves(SHILLING_TRAP.join(' '));

  for (const [choice, isNoted] of [
    ['Refuse', false],
    ['Allow', true],
  ]) {
    model.script = [
      { calls: [['chess-analysis-board', { Comment: 'A poisoned pawn' }]] },
      { text: 'So.' },
    ];
    await coach.pose('Note that down.');
    await coach.press(choice);
    await coach.answer();
    assert.equal(/poisoned/.test(model.requests.at(-1).heard[0]), isNoted);
  }
});

it('holds the model to the assistance that the person allows', async (test) => {
  const { model, tab, coach } = await setUp(test, OPENAI, { moves: SHILLING_TRAP });
  await tab.button('Play or study with an AI agent').click();
  await tab.page.getByLabel('It may use').selectOption('legal');
  model.script = [
    { calls: [['chess-evaluate-move'], ['chess-preview-line', { moves: ['Qg5'] }]] },
    { text: LIE },
  ];
  assert.match(await coach.ask('Is my knight safe?'), /False:/);
  assert.deepEqual(
    resultsOf(model.requests[1]).map(({ error }) => error),
    ['forbidden', 'forbidden'],
  );
  assert.equal(model.requests.length, 2, 'a correction would tell it facts');
});
