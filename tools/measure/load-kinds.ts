// The ways in which one caller can keep a relay busy.

import { LONG_GAME } from '../lib/famous-games.ts';
import { importLargeRepertoire } from '../lib/large-repertoire.ts';
import type { Server } from './servers.ts';

type Step = (signal: AbortSignal) => Promise<unknown>;

export interface Load {
  name: string;
  variables?: Record<string, string>;
  /** Resolves to what is then done over and over, unless the relay keeps itself busy. */
  prepare(relay: Server): Promise<Step | undefined>;
}

/** The player whose moves are timed. */
export const PLAYER_ID = 'player';

const AGENTS = { white: { kind: 'agent' }, black: { kind: 'agent' }, claim: ['white', 'black'] };

/** A refusal is an answer like any other here, and no answer is parsed. */
async function ask(relay: Server, path: string, options: RequestInit): Promise<void> {
  // A signal for each request, or one would gather thousands of listeners.
  const signal = AbortSignal.any(options.signal ? [options.signal] : []);
  const response = await fetch(`http://127.0.0.1:${relay.port}${path}`, { ...options, signal });
  await response.body?.pipeTo(new WritableStream());
}

function callingTool(relay: Server, name: string, input: object): Step {
  const body = Buffer.from(JSON.stringify(input));
  return (signal) => ask(relay, `/api/tools/${name}`, { method: 'POST', body, signal });
}

const manyAtOnce =
  (count: number, step: Step): Step =>
  (signal) =>
    Promise.all(Array.from({ length: count }, () => step(signal)));

async function playedGame(relay: Server, moves: string[]): Promise<string> {
  const { game, tokens } = await relay.send<{
    game: { id: string };
    tokens: Record<string, string>;
  }>('POST', '/api/games', AGENTS);
  const path = `/api/games/${game.id}`;
  for (const [ply, move] of moves.entries())
    await relay.send('POST', `${path}/move`, { move, token: tokens[ply % 2 ? 'black' : 'white'] });
  if (moves.length > 0) await relay.send('POST', `${path}/resign`, { token: tokens.white });
  return path;
}

function engineGames(name: string, variant: string): Load {
  const engine = { kind: 'engine', level: 10 };
  return {
    name,
    async prepare(relay) {
      for (let count = 0; count < 12; count++)
        await relay.send('POST', '/api/games', { white: engine, black: engine, variant });
      return undefined;
    },
  };
}

function toolCalls(name: string, tool: string, input: () => object): Load {
  return { name, prepare: async (relay) => callingTool(relay, tool, input()) };
}

const nestedGame = (megabytes: number) => () => ({
  content: `1. e4 ${'(d4)'.repeat(megabytes * 250_000)} *`,
  source: 'Nested',
  kind: 'repertoire',
  side: 'white',
});

export const LOADS: Load[] = [
  {
    name: '200 large pictures',
    async prepare(relay) {
      const path = await playedGame(relay, []);
      return manyAtOnce(200, (signal) => ask(relay, `${path}/board.png?size=2048`, { signal }));
    },
  },
  engineGames('12 games of level 10', 'chess'),
  engineGames('12 such games of Connect Four', 'connect4'),
  toolCalls('32 analyses of 15 s', 'analyze_position', () => ({
    positions: Array.from({ length: 32 }, (_, ply) => ({ moves: LONG_GAME.slice(0, ply) })),
    movetimeMs: 15_000,
  })),
  {
    name: '20 requests for arenas of 20,000 games',
    variables: { CHESS_MAX_ACTIVE_GAMES: '200' },
    async prepare(relay) {
      const body = JSON.stringify({
        players: ['engine:1', 'engine:2'],
        pairs: 10_000,
        concurrency: 64,
      });
      for (let count = 0; count < 20; count++)
        await ask(relay, '/api/arenas', { method: 'POST', body });
      return undefined;
    },
  },
  toolCalls('imports of 1 MB of variations', 'import_material', nestedGame(1)),
  toolCalls('imports of 8 MB of variations', 'import_material', nestedGame(8)),
  toolCalls('1.5 MB of one-move games', 'parse_game', () => ({ pgn: 'e4 * '.repeat(300_000) })),
  toolCalls('15 MB of games that are all read', 'parse_game', () => ({
    pgn: `${LONG_GAME.join(' ')} *\n\n`.repeat(40_000),
  })),
  toolCalls('an ignored argument of 15 MB', 'parse_game', () => ({
    pgn: 'e4 *',
    ignored: Array.from({ length: 5_000_000 }, () => ({})),
  })),
  {
    name: 'drills from a repertoire of 43,000 moves',
    async prepare(relay) {
      await importLargeRepertoire((tool, input) => relay.send('POST', `/api/tools/${tool}`, input));
      return callingTool(relay, 'start_exercise', { kind: 'drill' });
    },
  },
  {
    name: "10,000 finished games under the player's id",
    variables: { CHESS_ANALYSIS_MS: '0' },
    async prepare(relay) {
      const post = (tool: string, input: object) =>
        ask(relay, `/api/tools/${tool}`, {
          method: 'POST',
          body: JSON.stringify(input),
          headers: { 'x-player-id': PLAYER_ID },
        });
      for (let count = 0; count < 10_000; count++) {
        await post('new_game', { opponent: 'agent' });
        await post('resign', {});
      }
      return () => post('get_board', {});
    },
  },
  {
    name: "200 spectators' waits",
    async prepare(relay) {
      const path = await playedGame(relay, []);
      return manyAtOnce(200, (signal) =>
        ask(relay, `${path}/wait?side=black&timeoutMs=50`, { signal }),
      );
    },
  },
  {
    name: "a finished game's events, opened and closed",
    async prepare(relay) {
      const address = `http://127.0.0.1:${relay.port}${await playedGame(relay, LONG_GAME)}/events`;
      return async () => (await fetch(address)).body?.cancel();
    },
  },
  {
    name: 'reviews of single games of a 3.5 MB file',
    async prepare(relay) {
      const pgn = `${LONG_GAME.join(' ')} *\n\n`.repeat(9000);
      let game = 0;
      return (signal) =>
        callingTool(relay, 'review_game', { pgn, game: ++game, timeout_seconds: 0 })(signal);
    },
  },
];
