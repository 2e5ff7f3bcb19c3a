import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CHROMIUM, QUIET_FLAGS } from '../../tools/lib/chromium.ts';
import { openTab, serveSite } from '../support/browser.js';
import { fromRoot } from '../support/project.js';
import { eventually } from '../support/waiting.js';

const BOARD_TOOLS = [
  'analyze-position',
  'evaluate-move',
  'game-action',
  'get-board-state',
  'get-pgn',
  'make-move',
  'new-game',
  'open-view',
  'predict-move',
  'preview-line',
  'reply',
  'set-engine-strength',
  'suggest-move',
  'wait-for-human-move',
].map((name) => `chess-${name}`);
const ANALYSIS_TOOLS = [
  'analysis-board',
  'analysis-job',
  'check-commentary',
  'get-capabilities',
  'inspect-position',
  'parse-game',
  'probe-endgame',
  'recognize-board',
  'review-game',
].map((name) => `chess-${name}`);
const STUDY_TOOLS = [
  'check-repertoire',
  'create-game-lessons',
  'daily-training',
  'edit-repertoire',
  'find-opening',
  'get-hint',
  'get-progress',
  'get-repertoire',
  'import-material',
  'speak',
  'start-exercise',
  'submit-answer',
  'tutor-turn',
  'update-learner',
].map((name) => `chess-${name}`);
const LIBRARY_TOOLS = [
  'explore-games',
  'find-games',
  'get-insights',
  'import-games',
  'update-library',
].map((name) => `chess-${name}`);

it("offers the board's tools always, and a view's tools while it is open", async (test) => {
  const tab = await openTab(test);
  const expectTools = (names) =>
    eventually(async () => assert.deepEqual((await tab.toolNames()).sort(), [...names].sort()));
  await expectTools(BOARD_TOOLS);
  await tab.expectText('WebMCP is on');
  for (const { name, description } of await tab.page.webmcp.tools())
    assert.ok(name.length <= 30 && description.length <= 500, name);
  await tab.call('open-view', { view: 'analysis' });
  await expectTools([...BOARD_TOOLS, ...ANALYSIS_TOOLS, ...LIBRARY_TOOLS]);
  assert.deepEqual((await tab.call('parse-game', { pgn: '1. e4 e5' })).games[0].san, ['e4', 'e5']);
  await tab.call('open-view', { view: 'learn' });
  await expectTools([...BOARD_TOOLS, ...STUDY_TOOLS, ...LIBRARY_TOOLS]);
  await tab.call('open-view', { view: 'library' });
  await expectTools([...BOARD_TOOLS, ...LIBRARY_TOOLS]);
  await tab.button('Play').click();
  await expectTools(BOARD_TOOLS);
});

it('hands a side to the agent mid-game and takes it back', async (test) => {
  const tab = await openTab(test);
  await tab.startGame('Over the board');
  await tab.type('e4');
  await tab.expectMoves('e4');
  assert.equal((await tab.call('make-move', { move: 'e5' })).error, 'no_seat');
  await tab.page.getByLabel('Who plays Black').selectOption({ label: 'AI agent' });
  await tab.expectText('Waiting for the agent');
  const waiting = tab.call('make-move', { move: 'e5', wait: true });
  await tab.expectText('waiting…');
  await tab.page.getByLabel('Who plays Black').selectOption({ label: 'Me' });
  assert.equal((await waiting).wait, 'seat-changed');
  await tab.expectText('You hold no seat');
});

it("shows the agent's arrows, reasons and offers as text", async (test) => {
  const tab = await openTab(test);
  await tab.call('suggest-move', {
    moves: [{ from: 'e2', to: 'e4', reason: '<img src=x>' }, { move: 'd4' }],
    note: 'The centre',
  });
  await tab.page.getByText('<img src=x>', { exact: true }).waitFor();
  assert.equal(await tab.page.locator('.arrow.suggested').count(), 2);
  await tab.drag('e2', 'e4');
  await tab.expectMoves('e4');
  assert.equal(await tab.page.locator('.arrow').count(), 0);
  await tab.page.getByLabel('It may use').selectOption('legal');
  await eventually(async () =>
    assert.equal((await tab.call('preview-line', { moves: [] })).error, 'forbidden'),
  );
  await tab.button('Take back').click();
  await tab.button('Asked…').waitFor();
  await tab.call('game-action', { action: 'decline_takeback' });
  await tab.expectText('The takeback was declined.');
  await tab.call('game-action', { action: 'offer_draw' });
  await tab.button('Accept').click();
  await tab.expectText('Draw by agreement.');
});

it('stops a search in its worker when the position changes', async (test) => {
  // Only a search that really ends sends its output; a worker that is ended from outside sends none.
  const initScript = () => {
    window.started = [];
    window.finished = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener(
          'message',
          ({ data }) => data.kind === 'output' && window.finished.push(data.lines.at(-2)),
        );
      }
      postMessage(message, ...rest) {
        if (message.kind === 'run') window.started.push(...message.commands);
        super.postMessage(message, ...rest);
      }
      terminate() {}
    };
  };
  const tab = await openTab(test, { initScript });
  const search = tab.call('analyze-position', { depth: 22, multiPv: 5 });
  await tab.expectText('running…');
  // The call is shown as running while the engine's net is still on its way.
  await eventually(async () =>
    assert.match(await tab.page.evaluate(() => window.started.join()), /depth 22/),
  );
  await tab.drag('e2', 'e4');
  assert.equal((await search).error, 'position_changed');
  await eventually(async () => {
    const [, spent] = / time (\d+)/.exec(await tab.page.evaluate(() => window.finished.join()));
    assert.ok(Number(spent) < 15_000, 'it did not run to its own limit');
  });
});

it('is listed and called through chrome-devtools-mcp', async (test) => {
  const { url } = await serveSite(test);
  const chromeFlags = [
    ...QUIET_FLAGS,
    '--enable-features=WebMCP',
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ];
  const client = new Client({ name: 'rookery-tests', version: '1' });
  test.after(() => client.close());
  await client.connect(
    new StdioClientTransport({
      command: fromRoot('node_modules/.bin/chrome-devtools-mcp'),
      args: [
        ...[
          '--headless',
          '--isolated',
          `--executablePath=${CHROMIUM}`,
          '--categoryExperimentalWebmcp',
        ],
        ...[
          '--no-usage-statistics',
          '--no-performance-crux',
          ...chromeFlags.map((flag) => `--chromeArg=${flag}`),
        ],
      ],
      env: { ...process.env, CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
      stderr: 'ignore',
    }),
  );
  const use = async (name, input) =>
    (await client.callTool({ name, arguments: input })).content[0].text;
  const pageId = Number(/(\d+): .*\[selected\]/.exec(await use('new_page', { url }))[1]);
  await eventually(async () => {
    const listing = await use('list_webmcp_tools', { pageId });
    for (const name of BOARD_TOOLS) assert.ok(listing.includes(name), name);
  });
  const execute = (toolName, input) =>
    use('execute_webmcp_tool', { pageId, toolName, input: JSON.stringify(input) });
  await execute('chess-new-game', { humanColor: 'b' });
  assert.match(await execute('chess-make-move', { move: 'nf3' }), /"move": "Nf3"/);
});
