import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { LONG_GAME } from '../lib/famous-games.ts';
import { longGame } from '../lib/long-game.ts';
import { quantile, type Row } from './compare.ts';
import { type Server, startEmptyMcpServer, startRelay } from './servers.ts';

interface Created {
  game: { id: string };
  tokens: { white: string; black: string };
}

const CROWD = 10_000;
const GAMES_TIMED = 40;
const WARM_UP_GAMES = 10;

function createGame(relay: Server): Promise<Created> {
  const agent = { kind: 'agent' };
  return relay.send('POST', '/api/games', {
    white: agent,
    black: agent,
    claim: ['white', 'black'],
    drawRule: 'claim',
  });
}

/** Plays a game, and says how many milliseconds each move took. */
async function timeGame(
  relay: Server,
  play: (id: string, token: string, move: string) => Promise<unknown>,
  moves: readonly string[] = LONG_GAME,
) {
  const { game, tokens } = await createGame(relay);
  const times: number[] = [];
  for (const [ply, move] of moves.entries()) {
    const start = performance.now();
    await play(game.id, ply % 2 ? tokens.black : tokens.white, move);
    times.push(performance.now() - start);
  }
  return times;
}

/** The two take turns, so that a machine that changes its pace slows both alike. */
async function alternate(first: () => Promise<number[]>, second: () => Promise<number[]>) {
  const times: [number[], number[]] = [[], []];
  for (let round = -WARM_UP_GAMES; round < GAMES_TIMED; round++) {
    const taken = [await first(), await second()];
    if (round >= 0) for (const [who, list] of times.entries()) list.push(...(taken[who] ?? []));
  }
  return times;
}

function timeRow(measure: string, times: [number[], number[]], share: number, limit: number): Row {
  const [ours, peer] = [quantile(times[0], share), quantile(times[1], share)];
  return {
    measure,
    ours: `${ours.toFixed(2)} ms`,
    peer: `${peer.toFixed(2)} ms`,
    result: `${(ours / peer).toFixed(2)}x`,
    target: `under ${limit}x`,
    met: ours / peer < limit,
  };
}

function memoryRow(measure: string, ours: number, peer: number, limit: number): Row {
  return {
    measure,
    ours: `${ours.toFixed(0)} MB`,
    peer: `${peer.toFixed(0)} MB`,
    result: `${(ours / peer).toFixed(2)}x`,
    target: `${limit} MB`,
    met: ours <= limit,
  };
}

async function connectClient({ port }: Server): Promise<Client> {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`)));
  return client;
}

async function call(client: Client, name: string, args: Record<string, string>) {
  const result = await client.callTool({ name, arguments: args });
  if (result.isError) throw new Error(JSON.stringify(result));
}

export async function measureMcp(): Promise<Row[]> {
  const [relay, peer] = [await startRelay(), await startEmptyMcpServer()];
  const [ours, theirs] = [await connectClient(relay), await connectClient(peer)];
  const idle = memoryRow(
    'Idle memory, beside the empty server',
    relay.megabytes(),
    peer.megabytes(),
    30,
  );
  const times = await alternate(
    () => timeGame(relay, (_id, seat_token, move) => call(ours, 'make_move', { seat_token, move })),
    () => timeGame(relay, () => call(theirs, 'empty', {})),
  );
  await Promise.all([ours.close(), theirs.close()]);
  for (const server of [relay, peer]) server.stop();
  return [idle, timeRow('Median stored move over MCP, beside an empty tool', times, 0.5, 1)];
}

export async function measureLength(): Promise<Row[]> {
  const relay = await startRelay({ CHESS_ANALYSIS_MS: '0' });
  const client = await connectClient(relay);
  const play = (moves: string[]) =>
    timeGame(
      relay,
      (_id, seat_token, move) => call(client, 'make_move', { seat_token, move }),
      moves,
    );
  const moves = longGame(6000);
  const long = await play(moves);
  const short = await play(moves.slice(0, 110));
  await client.close();
  relay.stop();
  return [
    timeRow(
      'Median move near ply 6,000, beside ply 60',
      [long.slice(-100), short.slice(10)],
      0.5,
      1.5,
    ),
  ];
}

/** A wait for Black, over REST and over MCP by turns. */
async function parkWait(
  { port }: Server,
  { game, tokens }: Created,
  overMcp: boolean,
): Promise<Socket> {
  const version = '2026-07-28';
  const body = JSON.stringify({
    ...{ jsonrpc: '2.0', id: 1, method: 'tools/call' },
    params: {
      name: 'wait_for_turn',
      arguments: { seat_token: tokens.black, timeout_seconds: 300 },
      _meta: {
        'io.modelcontextprotocol/protocolVersion': version,
        'io.modelcontextprotocol/clientCapabilities': {},
      },
    },
  });
  const lines = overMcp
    ? [
        'POST /mcp HTTP/1.1',
        `MCP-Protocol-Version: ${version}`,
        'Mcp-Method: tools/call',
        'Mcp-Name: wait_for_turn',
        'Accept: application/json, text/event-stream',
        `Content-Length: ${body.length}`,
      ]
    : [
        `GET /api/games/${game.id}/wait?side=black&timeoutMs=300000 HTTP/1.1`,
        `X-Seat-Token: ${tokens.black}`,
      ];
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.write([...lines, 'Host: localhost', '', overMcp ? body : ''].join('\r\n'));
  return socket;
}

export async function measureCrowd(): Promise<Row[]> {
  const [crowded, empty] = [await startRelay(), await startRelay()];
  const sockets: Socket[] = [];
  while (sockets.length < CROWD)
    sockets.push(await parkWait(crowded, await createGame(crowded), sockets.length % 2 === 0));
  const overRest = (relay: Server) => () =>
    timeGame(relay, (id, token, move) =>
      relay.send('POST', `/api/games/${id}/move`, { token, move }),
    );
  const times = await alternate(overRest(crowded), overRest(empty));
  const metrics = await (await fetch(`http://127.0.0.1:${crowded.port}/metrics`)).text();
  if (!metrics.includes(`rookery_open_requests ${CROWD}\n`))
    throw new Error('Not every wait was still parked.');
  const memory = memoryRow(
    'Memory with 10,000 waits, beside none',
    crowded.megabytes(),
    empty.megabytes(),
    250,
  );
  for (const socket of sockets) socket.destroy();
  for (const server of [crowded, empty]) server.stop();
  return [memory, timeRow('p99 of a move with 10,000 waits, beside none', times, 0.99, 3)];
}
