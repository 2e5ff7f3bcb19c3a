import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IS_UNDER_WINE, PLATFORM, ROOKERY } from './project.js';
import { eventually } from './waiting.js';
import { dropConnectionsTo } from './wine.js';

export const AGENT = { kind: 'agent' };
export const HUMAN = { kind: 'human' };
export const FOOLS_MATE = ['f3', 'e5', 'g4', 'Qh4#'];
/** A shell line that answers a bridge's prompt. */
export const FIRST_LEGAL_MOVE = String.raw`sed -n 's/^Legal moves ([0-9]*): \([^ ]*\).*/MOVE: \1/p'`;

/** Wine turns this one into Ctrl+C. */
export const REQUEST_TO_END = IS_UNDER_WINE ? 'SIGINT' : 'SIGTERM';

const folders = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'rookery-')));
  return folders.at(-1);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Nothing of the real environment but PATH, so no setting or key of this machine's gets in. */
export function environment(folder, variables = {}) {
  return { PATH: process.env.PATH, HOME: folder, ...variables };
}

/** Where Rookery keeps the files of a user whose home is `folder`. */
export function dataFolder(folder) {
  const places = {
    linux: '.local/share/rookery',
    darwin: 'Library/Application Support/Rookery',
    win32: 'AppData/Local/Rookery',
  };
  return join(folder, places[PLATFORM]);
}

/** `output` grows as it comes, and `exit` resolves to all of it with the status. */
export function launch(program, args, { folder = scratchFolder(), env, input } = {}) {
  const child = spawn(program, args, { cwd: folder, env: environment(folder, env) });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  child.stdin.on('error', () => {}).end(input);
  return { child, output, exit: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

export const run = (program, args, options) => launch(program, args, options).exit;

export const rookery = (args, options) => run(ROOKERY, args, options);

class Relay {
  log = '';

  /** `wrapper` is a command that the relay is run under, such as prlimit. */
  constructor({ folder = scratchFolder(), env = {}, args = [], port = 0, wrapper = [] }) {
    Object.assign(this, {
      folder,
      env,
      args,
      port,
      wrapper,
      database: join(dataFolder(folder), 'chess.db'),
    });
  }

  /** Again on the same port and database, after `stop`. */
  async start() {
    const [program, ...args] = [
      ...this.wrapper,
      ROOKERY,
      'serve',
      '--port',
      `${this.port}`,
      ...this.args,
    ];
    const usual = { CHESS_MOVE_DELAY_MS: '0', CHESS_ANALYSIS_MS: '0' };
    this.process = spawn(program, args, {
      cwd: this.folder,
      env: environment(this.folder, { ...usual, ...this.env }),
    });
    this.process.stderr.setEncoding('utf8').on('data', (text) => {
      this.log += text;
    });
    this.exit = once(this.process, 'close');
    await Promise.race([
      once(this.process.stdout, 'data'),
      this.exit.then(() => assert.fail(this.log)),
    ]).then(([line]) => {
      this.port = Number(/:(\d+)\//.exec(line)[1]);
    });
    this.url = `http://127.0.0.1:${this.port}`;
    return this;
  }

  /** Resolves to the exit status. */
  async stop(signal = REQUEST_TO_END) {
    this.process.kill(signal);
    const [status] = await this.exit;
    if (signal === 'SIGKILL') dropConnectionsTo(this.port);
    return status;
  }

  async crashAndRestart() {
    await this.stop('SIGKILL');
    await this.start();
  }

  /** `body` is parsed if it is JSON, and otherwise a Buffer. */
  async send(method, path, { json, token, headers = {}, ...options } = {}) {
    const response = await fetch(this.url + path, {
      method,
      body: JSON.stringify(json),
      headers: {
        ...(this.env.CHESS_API_KEY ? { authorization: `Bearer ${this.env.CHESS_API_KEY}` } : {}),
        ...(token ? { 'x-seat-token': token } : {}),
        ...headers,
      },
      ...options,
    });
    const isJson = /json\b/.test(response.headers.get('content-type'));
    const body = isJson ? await response.json() : Buffer.from(await response.arrayBuffer());
    const answer = { status: response.status, headers: response.headers, body };
    this.onAnswer?.(method, path, answer);
    return answer;
  }

  get(path, options) {
    return this.send('GET', path, options);
  }

  post(path, json, options) {
    return this.send('POST', path, { json, ...options });
  }

  expectOpenRequests(count) {
    const line = new RegExp(`^rookery_open_requests ${count}$`, 'm');
    return eventually(async () => assert.match(`${(await this.get('/metrics')).body}`, line));
  }

  /** By default between two agents, with every seat claimed that can be. */
  async createGame(request = {}) {
    const players = { white: AGENT, black: AGENT, ...request };
    const claim = ['white', 'black'].filter((side) =>
      ['agent', 'human'].includes(players[side].kind),
    );
    const { status, body } = await this.post('/api/games', { claim, ...players });
    assert.equal(status, 201, JSON.stringify(body));
    return new Game(this, body.game.id, body.tokens);
  }
}

export class Game {
  constructor(relay, id, tokens = {}) {
    Object.assign(this, { relay, id, tokens, path: `/api/games/${id}` });
  }

  get(rest = '', side = undefined) {
    return this.relay.get(this.path + rest, { token: this.tokens[side] });
  }

  post(rest, side, json) {
    return this.relay.post(this.path + rest, json, { token: this.tokens[side] });
  }

  async state() {
    return (await this.get()).body;
  }

  async sans() {
    return (await this.state()).moves.map(({ san }) => san);
  }

  /** Each for whichever side is to move. Resolves to the last Game. */
  async play(...moves) {
    let game = await this.state();
    for (const move of moves) {
      const { status, body } = await this.post('/move', game.turn, { move });
      assert.equal(status, 200, JSON.stringify(body));
      game = body;
    }
    return game;
  }
}

/** It has to end cleanly with the test, which under the sanitizers also means without a leak. */
export async function startRelay(test, options = {}) {
  const relay = new Relay(options);
  test.after(async () => {
    if (relay.process.exitCode === null && relay.process.signalCode === null)
      assert.equal(await relay.stop(), 0, relay.log);
    assert.doesNotMatch(relay.log, /Sanitizer|runtime error|"unexpected failure"|"request failed"/);
  });
  return relay.start();
}

export const refusalOf = ({ status, body }) => `${status} ${body.error}`;

/** The data of each server-sent event. */
export async function* eventsOf(response) {
  let text = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const blocks = (text + chunk).split('\n\n');
    text = blocks.pop();
    for (const block of blocks) {
      const [, name, data] = /^event: (\w+)\ndata: (.*)$/.exec(block) ?? [];
      if (data) yield { name, data: JSON.parse(data) };
    }
  }
}

/** What SQLite's own shell prints for `sql`. It waits for a relay that is writing. */
export async function sqlite(file, sql) {
  return (await run('sqlite3', ['-cmd', '.timeout 5000', file], { input: sql })).stdout.trim();
}
