import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { adasGames, lichessPgn } from './chess-sites.js';
import { DATA } from './project.js';
import { startRelay } from './relay.js';

export const ADAS_GAMES = adasGames(8).map(lichessPgn).join('');

export const game = (tags, moves) =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves}\n\n`;

/** Real games of one player. */
export const playersFirstGames = (count) =>
  readFileSync(`${DATA}/human/one_player.pgn`, 'utf8')
    .split(/(?=\[Event )/, count)
    .join('');

/** A relay that reviews only when asked, and briefly. `say` gives the data of a call that has to work. */
export async function startLibrary(test, { env, ...options } = {}) {
  const settings = { CHESS_LIBRARY_REVIEWS: '0', CHESS_QUICK_NODES: '30000', ...env };
  const relay = await startRelay(test, { env: settings, ...options });
  relay.call = async (tool, input = {}, headers = {}) =>
    (await relay.post(`/api/tools/${tool}`, input, { headers })).body;
  relay.say = async (tool, input, headers) => {
    const data = await relay.call(tool, input, headers);
    assert.ok(!data.isError, data.message);
    return data;
  };
  relay.count = async (input = {}, headers = {}) =>
    (await relay.say('find_games', { ...input, limit: 0 }, headers)).total;
  return relay;
}

export const countsOf = ({ added, known, rejected }) => [added, known, rejected];
