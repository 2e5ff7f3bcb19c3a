// What to tell an agent that has no MCP, so that it can play a seat from its shell.

import type { Color } from '#core/types.ts';
import type { Game, OnRelay } from '../shared/game.ts';
import { isChess, VARIANT_NAMES } from '../shared/sides.ts';

export function gameName(game: Game): string {
  return isChess(game) ? 'chess' : VARIANT_NAMES[game.variant];
}

const quoted = (word: string) =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function introduction(game: Game, relay: OnRelay, side: Color): string {
  const key = relay.authRequired ? " Ask me for the relay's key, and put it in CHESS_API_KEY." : '';
  return `Play ${gameName(game)} as ${side}, choosing each move yourself.${key}`;
}

export function commandInstructions(game: Game, relay: OnRelay, side: Color): string {
  const key = relay.authRequired ? ' --api-key "$CHESS_API_KEY"' : '';
  const run = (command: string, rest = '') =>
    `${quoted(relay.program ?? 'rookery')} ${command} ${game.id}${rest} --side ${side} --server ${quoted(relay.publicUrl)}${key}`;
  return [
    introduction(game, relay, side),
    `Join once: ${run('join', ' --name NAME')}`,
    'Then repeat these two until the answer says GAME OVER.',
    `Wait: ${run('wait', ' --timeout 100')}`,
    `Move: ${run('move', ' MOVE --comment "A short note"')}`,
    'If it says "Still waiting", wait again. Answer an offer with accept or decline.',
    `Draw: ${run('draw', ' accept')}`,
    `Takeback: ${run('takeback', ' accept')}`,
    `Resign: ${run('resign')}`,
  ].join('\n');
}

export function curlInstructions(game: Game, relay: OnRelay, side: Color): string {
  const address = (rest: string) => quoted(`${relay.publicUrl}/api/games/${game.id}/${rest}`);
  const key = relay.authRequired ? ' -H "Authorization: Bearer $CHESS_API_KEY"' : '';
  const seated = (rest: string, body = '') =>
    `curl -s ${address(rest)} -H "X-Seat-Token: $TOKEN"${body && ` -d '${body}'`}`;
  return [
    introduction(game, relay, side),
    `Join once: curl -s ${address(`seats/${side}/claim`)}${key} -d '{"name": "NAME"}'`,
    'Put the "token" of the answer in TOKEN. Then repeat these two until "gameOver" is true.',
    `Wait: ${seated(`wait?side=${side}`)}`,
    `Move: ${seated('move', '{"move": "MOVE", "comment": "A short note"}')}`,
    'Read "text", and move only if "yourTurn" is true. Answer an offer with accept or decline.',
    `Draw: ${seated('draw', '{"action": "accept"}')}`,
    `Takeback: ${seated('takeback', '{"action": "accept"}')}`,
    `Resign: ${seated('resign', '{}')}`,
  ].join('\n');
}
