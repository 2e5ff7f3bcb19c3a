import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { fromRoot } from '../support/project.js';

it('tools/run builds and serves the page', async (test) => {
  const server = spawn(fromRoot('tools/run'), ['--no-browser', '--port', '0', '--db', ':memory:'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  test.after(() => server.kill());
  let url;
  for await (const line of createInterface({ input: server.stdout })) {
    url = /http:\S+/.exec(line)?.[0];
    if (url) break;
  }
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/src="([^"]+)"/.exec(page)[1], url));
  assert.match(script.headers.get('content-type'), /javascript/);
});

it('docs/tools.md is what the catalogue says', () => {
  const generated = execFileSync(
    fromRoot('node_modules/.bin/tsx'),
    [fromRoot('tools/write-tool-docs.ts')],
    { encoding: 'utf8' },
  );
  assert.equal(
    readFileSync(fromRoot('docs/tools.md'), 'utf8'),
    generated,
    'Run: npx tsx tools/write-tool-docs.ts > docs/tools.md',
  );
});
