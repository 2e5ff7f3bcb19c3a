import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { overHttp } from './mcp.js';

/** Of a program that was launched to serve: it has the page, and plays over MCP. It is then stopped. */
export async function expectWorkingRelay(test, { child, output, exit }) {
  test.after(() => child.kill());
  const address = () => /http:\/\/[\w.]+:\d+/.exec(output.stdout)?.[0];
  while (!address()) {
    assert.equal(child.exitCode ?? child.signalCode, null, output.stdout + output.stderr);
    await sleep(100);
  }
  const url = address();
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/src="([^"]+)"/.exec(page)[1], url));
  assert.match(script.headers.get('content-type'), /javascript/);

  const agent = await overHttp(test, 'modern', { url, env: {} });
  const { seat_token } = await agent.sitDown('new_game', { engine_level: 1 });
  assert.match(await agent.say('make_move', { seat_token, move: 'e4', wait: true }), /ply 3/);
  child.kill();
  assert.equal((await exit).status, 0);
}
