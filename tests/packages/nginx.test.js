import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { overHttp } from '../support/mcp.js';
import { fromRoot } from '../support/project.js';
import {
  eventsOf,
  freePort,
  launch,
  refusalOf,
  scratchFolder,
  startRelay,
} from '../support/relay.js';
import { eventually } from '../support/waiting.js';

// Left to itself, nginx gives up on a minute's silence.
const LONG_WAIT_MS = 63_000;

/** A relay whose `url` is that of an nginx with our configuration. */
async function startBehindNginx(test, env = {}) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const relay = await startRelay(test, {
    env: { CHESS_PUBLIC_URL: url, CHESS_TRUST_PROXY: 'true', ...env },
  });
  const folder = scratchFolder();
  const location = readFileSync(fromRoot('packaging/nginx.conf'), 'utf8');
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `user root; daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${scratch.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server { listen 127.0.0.1:${port};\n${location.replace(':8787', `:${relay.port}`)} }
    }`,
  );
  const { child, output } = launch('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  test.after(() => child.kill('SIGKILL'));
  relay.url = url;
  await eventually(async () => {
    assert.doesNotMatch(output.stderr, /emerg/);
    assert.equal((await relay.get('/healthz')).status, 200);
  });
  return relay;
}

it('passes events on as they come, and holds a wait of over a minute', async (test) => {
  const relay = await startBehindNginx(test);
  const game = await relay.createGame();
  const watching = new AbortController();
  const events = eventsOf(await fetch(`${relay.url}${game.path}/events`, watching));
  const expectEvent = async (plies) => {
    while ((await events.next()).value.data.moves?.length !== plies);
  };
  await game.play('e4');
  await expectEvent(1);

  const wait = await game.get(`/wait?side=white&timeoutMs=${LONG_WAIT_MS}`, 'white');
  assert.deepEqual([wait.status, wait.body.yourTurn], [200, false]);
  await game.play('e5');
  await expectEvent(2);
  watching.abort();
});

it('serves MCP with links to itself, and takes a large document', async (test) => {
  const relay = await startBehindNginx(test);
  const agent = await overHttp(test, 'legacy', relay);
  const { text } = await agent.sitDown('new_game', { engine_level: 1 });
  assert.ok(text.includes(`${relay.url}/`), text);
  assert.match(await agent.say('make_move', { move: 'd4', wait: true }), /ply 3/);

  const pgn = `${' \n'.repeat(2_000_000)}1. e4 *`;
  const headers = { origin: relay.url };
  const { body } = await relay.post('/api/tools/parse_game', { pgn }, { headers });
  assert.deepEqual(body.games[0].san, ['e4']);
});

it('counts writes by the true address, whatever the client claims', async (test) => {
  const relay = await startBehindNginx(test, { CHESS_RATE_LIMIT: '1' });
  const write = (address) =>
    relay.post('/api/tools/list_games', {}, { headers: { 'x-forwarded-for': address } });
  assert.equal((await write('192.0.2.1')).status, 200);
  assert.equal(refusalOf(await write('192.0.2.2')), '429 bad_request');
});
