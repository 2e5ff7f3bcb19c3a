import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { HEADLESS_SHELL, QUIET_FLAGS } from '../../tools/lib/chromium.ts';
import { BUILD } from './project.js';
import { eventually, PATIENCE_MS } from './waiting.js';

// What a browser cannot do without. WASM is left out, as many hosts leave it out.
const MEDIA_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const SUB_PATH = '/some/folder/';

const browsers = new Map();
after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

/** A static host on a sub-path that sends no headers but an ETag and those asked for. `hold` can delay a file. */
export async function serveSite(test, headers = {}) {
  const host = { folder: `${BUILD}/site`, requests: [], hold: () => {} };
  const server = createServer(async (request, response) => {
    const name = request.url.startsWith(SUB_PATH)
      ? request.url.slice(SUB_PATH.length).split('?')[0] || 'index.html'
      : 'outside';
    await host.hold(name);
    const content = await readFile(join(host.folder, name)).catch(() => undefined);
    const etag = `"${createHash('sha1')
      .update(content ?? '')
      .digest('hex')}"`;
    if (request.headers['if-none-match'] === etag) return response.writeHead(304, headers).end();
    host.requests.push({ name, content });
    response.writeHead(content ? 200 : 404, {
      ...(content && { etag }),
      'content-type': MEDIA_TYPES[extname(name)] ?? 'application/octet-stream',
      ...headers,
    });
    response.end(content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.stop = () => server.close().closeAllConnections();
  test.after(host.stop);
  return host;
}

export async function expectAccessible(tab, scene) {
  await tab.page.evaluate(axe.source);
  const { violations } = await tab.page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], scene);
}

/** One tab, as a person and an agent outside the page use it. */
class Tab {
  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  /** Through the DevTools protocol, to Chromium's own WebMCP. */
  async call(tool, input = {}) {
    await eventually(async () => assert.ok((await this.toolNames()).includes(`chess-${tool}`)));
    return this.page.webmcp.callTool(`chess-${tool}`, input);
  }

  async toolNames() {
    return (await this.page.webmcp.tools()).map(({ name }) => name);
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async centreOf(square) {
    const { x, y, width } = await this.square(square).boundingBox();
    return [x + width / 2, y + width / 2];
  }

  async click(...squares) {
    for (const square of squares) await this.page.mouse.click(...(await this.centreOf(square)));
  }

  async drag(from, to, button = 'left') {
    const { mouse } = this.page;
    await mouse.move(...(await this.centreOf(from)));
    await mouse.down({ button });
    await mouse.move(...(await this.centreOf(to)), { steps: 3 });
    await mouse.up({ button });
  }

  async type(move) {
    await this.page.getByLabel('Type a move').fill(move);
    await this.page.keyboard.press('Enter');
  }

  moves() {
    return this.page.getByRole('group', { name: 'Moves' }).getByRole('button').allInnerTexts();
  }

  /** Whatever marks a relay has put on them by then. */
  async expectMoves(moves) {
    await eventually(async () =>
      assert.equal((await this.moves()).join(' ').replace(/[?!]/g, ''), moves),
    );
  }

  async expectMoveCount(plies) {
    await eventually(async () => assert.equal((await this.moves()).length, plies));
  }

  async expectText(text) {
    await this.page.getByText(text).first().waitFor();
  }

  async startGame(preset, { fen, clock, isLocal } = {}) {
    const before = this.page.url();
    await this.button('New game').click();
    await this.page.getByRole('dialog').getByRole('button', { name: preset }).click();
    if (isLocal !== undefined)
      await this.page
        .getByLabel('in this browser only', { exact: false })
        .and(this.page.getByRole('checkbox'))
        .setChecked(isLocal);
    await this.page.getByRole('combobox', { name: 'Start' }).selectOption(fen ? 'fen' : 'chess');
    if (fen) await this.page.getByRole('textbox', { name: 'FEN' }).fill(fen);
    if (clock) await this.page.getByRole('combobox', { name: 'Clock' }).selectOption(clock);
    await this.button('Start game').click();
    await eventually(() => assert.notEqual(this.page.url(), before));
    await this.page.getByRole('dialog').waitFor({ state: 'hidden' });
  }

  /** The text of the file that a button saves. */
  async download(button) {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(button).click(),
    ]);
    return readFile(await download.path(), 'utf8');
  }

  async drop(name, content, type = '') {
    await this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(file.base64), (c) => c.charCodeAt(0))], file.name, {
            type: file.type,
          }),
        );
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      { name, type, base64: Buffer.from(content).toString('base64') },
    );
  }

  /** From then on the page has only what its service worker has kept. */
  async goOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
    this.host.stop();
    await this.page.context().setOffline(true);
    await this.reload();
  }

  async reload() {
    await this.page.reload();
    await this.square('a1').waitFor();
  }

  async openBeside(host = this.host) {
    return Tab.open(await this.page.context().newPage(), host);
  }

  static async open(page, host) {
    const tab = new Tab(page, host);
    await tab.page.goto(host.url);
    await tab.square('a1').or(tab.page.locator('rk-lobby')).waitFor();
    return tab;
  }
}

/** A fresh browser profile. The test fails on any uncaught error or breach of a page's CSP. */
export async function openContext(test, { webMcp = true, initScript, ...options } = {}) {
  if (!browsers.has(webMcp)) {
    const args = webMcp ? [...QUIET_FLAGS, '--enable-features=WebMCP'] : QUIET_FLAGS;
    browsers.set(webMcp, await chromium.launch({ executablePath: HEADLESS_SHELL, args }));
  }
  const context = await browsers
    .get(webMcp)
    .newContext({ viewport: { width: 1366, height: 800 }, ...options });
  const problems = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (error) => problems.push(error.error().stack));
  context.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()),
  );
  if (initScript) await context.addInitScript(initScript);
  test.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  return context;
}

/** The page in a fresh profile, by default at a static host. */
export async function openTab(test, { headers, url, ...options } = {}) {
  const host = url ? { url } : await serveSite(test, headers);
  return Tab.open(await (await openContext(test, options)).newPage(), host);
}

/** The page in a tab that the test has prepared. */
export function openTabIn(page, host) {
  return Tab.open(page, host);
}
