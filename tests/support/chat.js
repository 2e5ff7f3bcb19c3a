import assert from 'node:assert/strict';
import { build } from 'esbuild';
import { openContext } from './browser.js';
import { fromRoot } from './project.js';

const { outputFiles } = await build({
  entryPoints: [fromRoot('tests/support/chat-host.js')],
  bundle: true,
  write: false,
});

/** Calls a tool as `player`, and shows its panel as a chat would. The panel's calls are that player's too. */
export async function openChat(test, player, tool, input = {}, options = {}) {
  const { abilities = { message: { text: {} } }, hostContext = {}, width = 720 } = options;
  const { client } = player;
  const { tools } = await client.listTools();
  const uri = tools.find(({ name }) => name === tool)._meta.ui.resourceUri;
  const [{ text: html }] = (await client.readResource({ uri })).contents;
  const result = await client.callTool({ name: tool, arguments: input });

  const page = await (await openContext(test, { viewport: { width, height: 800 } })).newPage();
  const calls = [];
  await page.exposeFunction('callTool', (name, args) => {
    calls.push(name);
    assert.deepEqual(tools.find((listed) => listed.name === name)._meta.ui.visibility, ['app']);
    return client.callTool({ name, arguments: args });
  });
  await page.setContent(
    '<body style="margin: 0"><iframe title="Panel" sandbox="allow-scripts" style="width: 100%; border: 0"></iframe>',
  );
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate((app) => window.showApp(app), {
    ...{ html, input, result, hostContext },
    abilities: { serverTools: {}, ...abilities },
  });
  const panel = page.frameLocator('iframe');
  return {
    ...{ page, panel, calls, text: result.content[0].text },
    heard: () => page.evaluate(() => window.heard),
    moves: async () =>
      (await panel.getByRole('group', { name: 'Moves' }).getByRole('button').allInnerTexts()).join(
        ' ',
      ),
    expectFace: (name) => panel.getByRole('img', { name }).waitFor(),
    expectText: (text) => panel.getByText(text).first().waitFor(),
    corner: () => panel.getByRole('gridcell').first().getAttribute('data-square'),
    async click(...squares) {
      await panel.locator(`[data-square="${squares[0]}"].movable`).waitFor();
      for (const square of squares) await panel.locator(`[data-square="${square}"]`).click();
    },
  };
}
