// Plays many games at once on a relay of its own, among clients that drop and stall, and kills it.

import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Plan {
  seed: number;
  games: number;
  plies: number;
  /** While games are being played. If there are any, one more comes before they are read back. */
  kills: number;
}

export interface Tally {
  moves: number;
  kills: number;
  /** Requests that a kill cut off, and that were sent again. */
  retries: number;
  /** Old requests that were sent again at a moment when their move was legal again. */
  echoes: number;
  droppedMoves: number;
  abandonedWaits: number;
  unreadStreams: number;
  halfRequests: number;
}

type Side = 'white' | 'black';

interface GameState {
  id: string;
  status: string;
  turn: Side;
  legalMoves: string[];
  moves: { uci: string }[];
}

interface Match {
  path: string;
  tokens: Record<Side, string>;
  state: GameState;
  acknowledged: string[];
}

/** One process of the relay. */
interface Life {
  process: ChildProcess;
  exit: Promise<unknown>;
  port: number;
  agent: Agent;
}

const PATIENCE_MS = 60_000;
const MOST_ATTEMPTS = 20;
const LOG_TAIL = 4000;

/** Returns a function that gives whole numbers below its argument, the same for the same seed. */
function seededDice(seed: number): (sides: number) => number {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

const movesOf = (state: GameState) => state.moves.map(({ uci }) => uci);

function rawRequest(line: string, token: string, body = ''): string {
  const headers = ['Host: localhost', `X-Seat-Token: ${token}`, `Content-Length: ${body.length}`];
  return [`${line} HTTP/1.1`, ...headers, '', body].join('\r\n');
}

/** A relay on loopback with a database in a folder of its own. Requests outlast its restarts. */
export class MortalRelay {
  retries = 0;
  readonly #folder = mkdtempSync(join(tmpdir(), 'rookery-soak-'));
  readonly #stalled = new Set<Socket>();
  #life: Promise<Life>;
  #isClosed = false;
  #log = '';

  constructor(
    private readonly program: string,
    private readonly variables: Record<string, string> = {},
  ) {
    this.#life = this.#start();
  }

  // On a new port each time, since another program may have taken the last.
  async #start(): Promise<Life> {
    const child = spawn(this.program, ['serve', '--port', '0'], {
      cwd: this.#folder,
      // Brief evaluations, so that the relay's own writes to a game race with the players'.
      env: { CHESS_ANALYSIS_MS: '1', LOG_LEVEL: 'warn', ...this.variables },
    });
    const kill = () => child.kill('SIGKILL');
    process.once('exit', kill);
    const exit = once(child, 'close').finally(() => process.off('exit', kill));
    child.stderr.on('data', (chunk) => {
      this.#log = (this.#log + chunk).slice(-LOG_TAIL);
    });
    const greeting = await Promise.race([once(child.stdout, 'data'), exit]);
    const port = Number(/:(\d+)\//.exec(String(greeting))?.[1]);
    assert.ok(port, `The relay did not start: ${this.#log}`);
    return { process: child, exit, port, agent: new Agent({ keepAlive: true }) };
  }

  async #end({ process, exit, agent }: Life): Promise<void> {
    process.kill('SIGKILL');
    await exit;
    agent.destroy();
  }

  async #running(): Promise<Life> {
    const life = await this.#life;
    assert.ok(!this.#isClosed, 'The relay has been closed.');
    const { killed, exitCode, signalCode } = life.process;
    if (killed) return this.#running();
    assert.equal(exitCode ?? signalCode, null, `The relay ended by itself: ${this.#log}`);
    return life;
  }

  async pid(): Promise<number> {
    return Number((await this.#running()).process.pid);
  }

  async killAndRestart(): Promise<void> {
    this.#life = this.#running().then(async (life) => {
      await this.#end(life);
      return this.#start();
    });
    await this.#life;
  }

  /** Resolves to the body of a success. */
  async send(method: string, path: string, json?: object): Promise<string> {
    for (let attempt = 1; ; attempt++) {
      const { port, agent } = await this.#running();
      const answer = await new Promise<{ status: number; body: string }>((resolve, reject) => {
        const options = { host: '127.0.0.1', port, method, path, agent, timeout: PATIENCE_MS };
        const sent = request(options, (response) => {
          text(response).then(
            (body) => resolve({ status: response.statusCode ?? 0, body }),
            reject,
          );
        });
        sent.on('timeout', () => resolve({ status: 0, body: 'no answer' }));
        sent.on('error', reject).end(JSON.stringify(json));
      }).catch((error) => assert.ok(attempt < MOST_ATTEMPTS, error));
      if (answer) {
        const { status, body } = answer;
        assert.ok(status === 200 || status === 201, `${method} ${path}: ${status} ${body}`);
        return body;
      }
      this.retries++;
    }
  }

  /** Writes the bytes and never reads. The socket stays open until `releaseStalled`. */
  async stall(bytes: string): Promise<Socket> {
    const socket = connect((await this.#running()).port, '127.0.0.1').pause();
    this.#stalled.add(socket);
    await new Promise((resolve) => socket.on('error', resolve).write(bytes, resolve));
    return socket;
  }

  async sendAndHangUp(bytes: string): Promise<void> {
    (await this.stall(bytes)).destroy();
  }

  releaseStalled(): void {
    for (const socket of this.#stalled) socket.destroy();
    this.#stalled.clear();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.releaseStalled();
    // A start that failed has been reported to whoever waited for it.
    await this.#life.then(this.#end, () => {});
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

class Round {
  readonly tally: Tally = {
    ...{ moves: 0, kills: 0, retries: 0, echoes: 0 },
    ...{ droppedMoves: 0, abandonedWaits: 0, unreadStreams: 0, halfRequests: 0 },
  };
  readonly #progress = new EventEmitter();
  #isPlaying = true;

  constructor(
    private readonly relay: MortalRelay,
    private readonly plan: Plan,
  ) {}

  async run(): Promise<Tally> {
    const earlierRetries = this.relay.retries;
    const dice = seededDice(this.plan.seed);
    const matches = await Promise.all(
      Array.from({ length: this.plan.games }, () => this.#createMatch()),
    );
    // Each game has its own dice, so that it goes the same way however the others interleave.
    const playing = Promise.all(
      matches.map((match) => this.#play(match, seededDice(dice(2 ** 32)))),
    ).finally(() => {
      this.#isPlaying = false;
      this.#progress.emit('change');
    });
    await Promise.all([playing, this.#killAtRandom(dice)]);
    this.relay.releaseStalled();
    await this.#awaitQuiet();
    if (this.plan.kills > 0) await this.#kill();
    await Promise.all(matches.map((match) => this.#checkAndEnd(match)));
    return { ...this.tally, retries: this.relay.retries - earlierRetries };
  }

  async #createMatch(): Promise<Match> {
    const agent = { kind: 'agent' };
    const order = { white: agent, black: agent, claim: ['white', 'black'], drawRule: 'claim' };
    const { game, tokens } = JSON.parse(await this.relay.send('POST', '/api/games', order));
    return { path: `/api/games/${game.id}`, tokens, state: game, acknowledged: [] };
  }

  async #play(match: Match, dice: (sides: number) => number): Promise<void> {
    while (match.acknowledged.length < this.plan.plies && match.state.status === 'active') {
      const { legalMoves, turn } = match.state;
      const token = match.tokens[turn];
      const move = String(legalMoves[dice(legalMoves.length)]);
      const order = { token, move, expectedPly: match.acknowledged.length + 1 };
      await this.#echoOldMove(match);
      await this.#misbehave(match, dice(32), JSON.stringify(order));
      match.state = JSON.parse(await this.relay.send('POST', `${match.path}/move`, order));
      match.acknowledged.push(move);
      assert.deepEqual(movesOf(match.state), match.acknowledged);
      this.tally.moves++;
      this.#progress.emit('change');
    }
  }

  // The rules refuse most repeated moves anyway. Only `expectedPly` stands in the way of this one.
  async #echoOldMove({ path, tokens, state, acknowledged }: Match): Promise<void> {
    const index = acknowledged.findIndex(
      (move, at) => at % 2 === acknowledged.length % 2 && state.legalMoves.includes(move),
    );
    if (index < 0) return;
    const order = { token: tokens[state.turn], move: acknowledged[index], expectedPly: index + 1 };
    const answer = await this.relay.send('POST', `${path}/move`, order);
    assert.deepEqual(movesOf(JSON.parse(answer)), acknowledged);
    this.tally.echoes++;
  }

  /** Most rolls do nothing. */
  async #misbehave({ path, tokens, state }: Match, roll: number, order: string): Promise<void> {
    const idle = state.turn === 'white' ? 'black' : 'white';
    const move = rawRequest(`POST ${path}/move`, tokens[state.turn], order);
    const wait = rawRequest(`GET ${path}/wait?side=${idle}&timeoutMs=300000`, tokens[idle]);
    const stream = rawRequest(`GET ${path}/events?frames=true`, tokens[idle]);
    const mischief: [keyof Tally, () => Promise<unknown>][] = [
      ['droppedMoves', () => this.relay.sendAndHangUp(move)],
      ['abandonedWaits', () => this.relay.sendAndHangUp(wait)],
      ['abandonedWaits', () => this.relay.stall(wait)],
      ['unreadStreams', () => this.relay.stall(stream)],
      ['halfRequests', () => this.relay.stall(move.slice(0, 40))],
      ['halfRequests', () => this.relay.stall(move.slice(0, -1))],
    ];
    const [kind, act] = mischief[roll] ?? [];
    if (!kind || !act) return;
    await act();
    this.tally[kind]++;
  }

  // By the count of moves and not by the clock, so that a slow machine sees the same kills.
  async #killAtRandom(dice: (sides: number) => number): Promise<void> {
    const { games, plies, kills } = this.plan;
    const stretch = Math.floor((games * plies) / (kills + 1));
    for (let kill = 0; kill < kills; kill++) {
      const due = kill * stretch + dice(stretch);
      while (this.#isPlaying && this.tally.moves <= due) await once(this.#progress, 'change');
      if (this.#isPlaying) await this.#kill();
    }
  }

  async #kill(): Promise<void> {
    await this.relay.killAndRestart();
    this.tally.kills++;
  }

  async #awaitQuiet(): Promise<void> {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(25)) {
      const metrics = await this.relay.send('GET', '/metrics');
      if (metrics.includes('\nrookery_open_requests 0\n')) return;
      assert.ok(Date.now() < deadline, `Requests outlive their clients:\n${metrics}`);
    }
  }

  async #checkAndEnd({ path, tokens, acknowledged }: Match): Promise<void> {
    const stored: GameState = JSON.parse(await this.relay.send('GET', path));
    assert.deepEqual(movesOf(stored), acknowledged);
    if (stored.status === 'active')
      await this.relay.send('POST', `${path}/resign`, { token: tokens.white });
  }
}

/** Rejects if an acknowledged move is lost or doubled. Otherwise all its games have ended. */
export function soak(relay: MortalRelay, plan: Plan): Promise<Tally> {
  return new Round(relay, plan).run();
}
