// How long a move takes to reach the waiting opponent while another caller loads the relay.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { LONG_GAME } from '../lib/famous-games.ts';
import { quantile, type Row } from './compare.ts';
import { LOADS, type Load, PLAYER_ID } from './load-kinds.ts';
import { type Server, startRelay } from './servers.ts';

const LIMIT_MS = 100;
const PLIES = 60;
const PAUSE_MS = 60;

interface Sample {
  wall: number;
  cpu: number;
}

/** Of the thread that serves every request. Linux counts it in nanoseconds. */
function eventLoopCpuMs({ pid }: Server): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8'), 10) / 1e6;
}

async function connectPlayer({ port }: Server, id: string): Promise<Client> {
  const client = new Client({ name: 'bench', version: '1' });
  const requestInit = { headers: { 'x-player-id': id } };
  const address = new URL(`http://127.0.0.1:${port}/mcp`);
  await client.connect(new StreamableHTTPClientTransport(address, { requestInit }));
  return client;
}

async function call(player: Client, name: string, input: Record<string, unknown> = {}) {
  const result = await player.callTool({ name, arguments: input });
  if (result.isError) throw new Error(JSON.stringify(result.content));
}

/** From one agent's sending its move to the other's having its turn, picture and all. */
async function playAndTime(relay: Server, white: Client, black: Client): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const [ply, move] of LONG_GAME.slice(0, PLIES).entries()) {
    const [mover, waiter] = ply % 2 ? [black, white] : [white, black];
    const woken = call(waiter, 'wait_for_turn');
    await sleep(PAUSE_MS);
    const [start, cpuAtStart] = [performance.now(), eventLoopCpuMs(relay)];
    await Promise.all([call(mover, 'make_move', { move }), woken]);
    samples.push({ wall: performance.now() - start, cpu: eventLoopCpuMs(relay) - cpuAtStart });
  }
  return samples;
}

async function sampleBeside(load: Load): Promise<Sample[]> {
  const relay = await startRelay({ CHESS_MOVE_DELAY_MS: '0', ...load.variables });
  const step = await load.prepare(relay);
  const white = await connectPlayer(relay, PLAYER_ID);
  const black = await connectPlayer(relay, 'opponent');
  await call(white, 'new_game', { opponent: 'agent' });
  await call(black, 'join_game');
  const ending = new AbortController();
  const loading = (async () => {
    while (step && !ending.signal.aborted) await step(ending.signal);
  })().catch((error) => {
    if (!ending.signal.aborted) throw error;
  });
  const samples = await playAndTime(relay, white, black);
  ending.abort();
  await Promise.all([loading, white.close(), black.close()]);
  relay.stop();
  return samples;
}

function describeWall(samples: Sample[]): string {
  const times = samples.map(({ wall }) => wall);
  return `${quantile(times, 0.5).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)}`;
}

export async function measureLoads(): Promise<Row[]> {
  const unloaded = await sampleBeside({ name: 'nothing', prepare: async () => undefined });
  const rows: Row[] = [];
  for (const load of LOADS) {
    const samples = await sampleBeside(load);
    const cpu = Math.max(...samples.map((sample) => sample.cpu));
    rows.push({
      measure: `A move and its wake-up, beside ${load.name}`,
      ours: describeWall(samples),
      peer: `No load: ${describeWall(unloaded)}`,
      result: `At worst ${cpu.toFixed(0)} ms of CPU`,
      target: `${LIMIT_MS} ms`,
      met: cpu <= LIMIT_MS,
    });
  }
  return rows;
}
