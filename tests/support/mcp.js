// The two official clients: 1.x speaks the legacy era only, and 2.x is pinned here to the modern.

import assert from 'node:assert/strict';
import * as modern from '@modelcontextprotocol/client';
import { StdioClientTransport as ModernStdio } from '@modelcontextprotocol/client/stdio';
import { Client as LegacyClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as LegacyStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as LegacyHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ROOKERY } from './project.js';
import { environment } from './relay.js';

export const ERAS = ['legacy', 'modern'];
const NAME = { name: 'test', version: '1' };

class Player {
  constructor(era, client) {
    Object.assign(this, { era, client });
  }

  async call(name, args = {}, options = undefined) {
    const request = { name, arguments: args };
    const result = await (this.era === 'legacy'
      ? this.client.callTool(request, undefined, options)
      : this.client.callTool(request, options));
    assert.equal(result.structuredContent, undefined);
    const image = result.content.find(({ type }) => type === 'image');
    return { text: result.content[0].text, image, isError: result.isError ?? false };
  }

  /** The text of a call that has to succeed. */
  async say(name, args) {
    const { text, isError } = await this.call(name, args);
    assert.ok(!isError, text);
    return text;
  }

  /** With `new_game` or `join_game`. */
  async sitDown(name, args) {
    const text = await this.say(name, args);
    return {
      text,
      id: /^game_id: (\w+)$/m.exec(text)[1],
      seat_token: /^seat_token: (\S+)$/m.exec(text)[1],
    };
  }
}

/** What a client says of itself if it shows MCP Apps. */
export const SHOWS_PANELS = {
  extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } },
};

async function connect(test, era, transport, capabilities = {}) {
  const client =
    era === 'legacy'
      ? new LegacyClient(NAME, { capabilities })
      : new modern.Client(NAME, {
          capabilities,
          versionNegotiation: { mode: { pin: '2026-07-28' } },
        });
  test.after(() => client.close());
  await client.connect(transport);
  return new Player(era, client);
}

export function overHttp(test, era, relay, query = '', playerId = undefined, capabilities = {}) {
  const Transport = era === 'legacy' ? LegacyHttp : modern.StreamableHTTPClientTransport;
  const requestInit = { headers: playerId ? { 'x-player-id': playerId } : {} };
  return connect(
    test,
    era,
    new Transport(new URL(`${relay.url}/mcp${query}`), { requestInit }),
    capabilities,
  );
}

/** Of a server that is started as `command` with `args`. */
export function overStdioOf(test, era, { url, folder, env = {}, capabilities }, command, args) {
  const Transport = era === 'legacy' ? LegacyStdio : ModernStdio;
  const variables = environment(folder, { ...env, CHESS_SERVER_URL: url });
  const transport = new Transport({ command, args, env: variables, cwd: folder });
  return connect(test, era, transport, capabilities);
}

export const overStdio = (test, era, place, ...flags) =>
  overStdioOf(test, era, place, ROOKERY, ['mcp', ...flags]);

/** Plays one side's moves of a game, a call for each, and resolves to the last answer. */
export async function playSide(player, seat, moves, firstPly) {
  let text = await player.say('wait_for_turn', seat);
  for (let ply = firstPly; ply <= moves.length; ply += 2) {
    assert.match(text, new RegExp(`YOUR TURN.* ply ${ply}\\b`));
    text = await player.say('make_move', {
      ...seat,
      move: moves[ply - 1],
      wait: true,
      expected_ply: ply,
    });
  }
  return text;
}
