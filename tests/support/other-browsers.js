// Firefox and WebKit as the system installs them, which Playwright cannot drive. A driver here only
// opens addresses, runs scripts and clicks.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { environment, freePort, scratchFolder } from './relay.js';
import { eventually } from './waiting.js';

const SIZE = { width: 1366, height: 900 };

async function startFirefox(test) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    defaultViewport: SIZE,
    executablePath: execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
  });
  test.after(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, input) => page.evaluate(script, input),
    click: (x, y) => page.mouse.click(x, y),
  };
}

async function startWebKit(test) {
  const port = await freePort();
  const command = ['dbus-run-session', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  const driver = spawn(
    'xvfb-run',
    ['--auto-servernum', '-s', '-screen 0 1400x1000x24', ...command],
    {
      env: environment(scratchFolder(), { WEBKIT_DISABLE_COMPOSITING_MODE: '1' }),
      stdio: 'ignore',
      detached: true,
    },
  );
  test.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const method = body ? 'POST' : 'GET';
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  await eventually(() => send('/status'));
  const { sessionId } = await send('/session', { capabilities: {} });
  const ask = (path, body) => send(`/session/${sessionId}${path}`, body);
  await ask('/window/rect', SIZE);
  return {
    open: (url) => ask('/url', { url }),
    reload: () => ask('/refresh', {}),
    run: (script, input) =>
      ask('/execute/sync', { script: `return (${script})(arguments[0])`, args: [input ?? null] }),
    click: (x, y) => {
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return ask('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}

/** Runs in the page. The middle and the text of each visible element that fits, in any shadow root. */
function findVisible({ selector, pattern, scrolls }) {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      element.shadowRoot ? [element, ...all(element.shadowRoot)] : element,
    );
  const textOf = (element) =>
    (element.ariaLabel ?? element.textContent).replace(/\s+/g, ' ').trim();
  const found = all(document).filter(
    (element) =>
      element.matches(selector) &&
      element.checkVisibility() &&
      new RegExp(pattern).test(textOf(element)),
  );
  if (scrolls) found.at(-1)?.scrollIntoView({ block: 'nearest' });
  return found.map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2), text: textOf(element) };
  });
}

const REVIEW_PATIENCE_MS = 90_000;

class Window {
  constructor(driver) {
    this.driver = driver;
  }

  /** The last that fits, since a dialog comes after what it covers. */
  find(selector, pattern, scrolls = false) {
    return eventually(async () => {
      const found = await this.driver.run(findVisible, {
        selector,
        pattern: pattern.source,
        scrolls,
      });
      assert.ok(found.length > 0, `No ${selector} says ${pattern}`);
      return found.at(-1);
    }, REVIEW_PATIENCE_MS);
  }

  expectCount(selector, count) {
    return eventually(async () =>
      assert.equal((await this.driver.run(findVisible, { selector, pattern: '' })).length, count),
    );
  }

  address() {
    return this.driver.run(() => location.href);
  }

  expectText(pattern) {
    return this.find(':not(style)', pattern);
  }

  async #click(selector, pattern) {
    const { x, y } = await this.find(selector, pattern, true);
    await this.driver.click(x, y);
  }

  press(name) {
    return this.#click('button:enabled, a', name);
  }

  async move(...squares) {
    for (const square of squares) await this.#click(`[data-square="${square}"]`, /./);
  }

  drop(name, text) {
    return this.driver.run(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text], file.name));
        dispatchEvent(
          Object.defineProperty(new DragEvent('drop'), 'dataTransfer', { value: dataTransfer }),
        );
      },
      { name, text },
    );
  }
}

const starter = (start) => async (test) => new Window(await start(test));

export const OTHER_BROWSERS = { Firefox: starter(startFirefox), WebKit: starter(startWebKit) };
