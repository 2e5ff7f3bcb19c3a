import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { measureSize } from '../../tools/measure/size.ts';
import { fromRoot } from '../support/project.js';
import { scratchFolder } from '../support/relay.js';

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

it('the generated docs and types are what the catalogue says', () => {
  const folder = scratchFolder();
  execFileSync(fromRoot('node_modules/.bin/tsx'), [fromRoot('tools/generators/main.ts'), folder]);
  for (const name of ['docs/tools.md', 'wasm/src/generated.ts'])
    assert.equal(
      readFileSync(fromRoot(name), 'utf8'),
      readFileSync(`${folder}/${name}`, 'utf8'),
      'Run tools/generate.',
    );
});

it('the first move and the engine need no larger a download than is promised', () => {
  const [firstMove, engine] = measureSize();
  for (const { met, ours, target } of [firstMove, engine])
    assert.ok(met, `${ours} is more than ${target}`);
});
