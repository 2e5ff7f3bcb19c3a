import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { emptyPlace } from './empty-place.js';
import { overHttp, overStdioOf } from './mcp.js';
import { fromRoot } from './project.js';
import { scratchFolder } from './relay.js';
import { eventually } from './waiting.js';

export const { version: VERSION } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));

/** The path of the one file of build/packages that has this start and this end. */
export function packageNamed(start, end = '') {
  const names = readdirSync(fromRoot('build/packages')).filter(
    (name) => name.startsWith(start) && name.endsWith(end),
  );
  assert.equal(names.length, 1, start + end);
  return fromRoot(`build/packages/${names[0]}`);
}

/** Into a new folder, whose name has a space and a letter outside ASCII. */
export function unzip(path) {
  const folder = join(scratchFolder(), 'My Prográms');
  execFileSync('unzip', ['-q', path, '-d', folder]);
  return folder;
}

/** The command and the arguments that a client makes of the manifest of an unpacked bundle. */
export function commandOfBundle(folder) {
  const { server, user_config } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const filled = (text) =>
    text.replace(/\$\{(?:__dirname|user_config\.(\w+))\}/g, (_, key) =>
      key ? user_config[key].default : folder,
    );
  return [filled(server.mcp_config.command), server.mcp_config.args.map(filled)];
}

/** The first legal move in each position, until the game is over. */
async function expectWholeGame(agent) {
  const { seat_token } = await agent.sitDown('new_game', { engine_level: 3 });
  let text = await agent.say('wait_for_turn', { seat_token, detail: 'brief' });
  while (!text.includes('GAME OVER')) {
    const move = /^legal\(\d+\): (\S+)/m.exec(text)[1];
    text = await agent.say('make_move', { seat_token, move, wait: true, detail: 'brief' });
  }
  assert.match(text, /GAME OVER: (0-1|1\/2-1\/2)/);
}

/** Of a command that speaks MCP and starts its own relay, which has exited when this resolves. */
export async function expectWorkingCommand(test, command, args, env = {}) {
  const place = await emptyPlace(test, { CHESS_MOVE_DELAY_MS: '0', ...env });
  const agent = await overStdioOf(test, 'legacy', place, command, args);
  await expectWholeGame(agent);
  assert.match(await (await fetch(place.url)).text(), /<title>Rookery/);
  await agent.client.close();
  await eventually(() => assert.match(place.log(), /"reason":"idle"/));
}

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

  await expectWholeGame(await overHttp(test, 'modern', { url, env: {} }));
  child.kill();
  assert.equal((await exit).status, 0);
}
