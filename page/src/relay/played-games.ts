// The person's games on the relay, which go into this browser's library once they have ended.

import { type Color, isFailure } from '#core/types.ts';
import type { Backend } from '../backend/backend.ts';
import type { Game } from '../shared/game.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { isChess, isMe, SIDES } from '../shared/sides.ts';
import type { RelayBackend } from './relay-backend.ts';

/** By id, the sides that the person has had in each game that is not in the library yet. */
type Seats = Record<string, Color[]>;

const KEY = 'rookery-relay-games';

export function notePlayedGame(game: Game): void {
  const sides = SIDES.filter((side) => isMe(game[side]));
  const seats = readLocal<Seats>(KEY);
  if (!game.relay || !isChess(game) || `${seats[game.id] ?? ''}` === `${sides}`) return;
  // A game is first shown before this browser's seats are known, so no side does not mean none.
  if (sides.length > 0) writeLocal(KEY, { ...seats, [game.id]: sides });
}

export async function copyPlayedGames(relay: RelayBackend, ask: Backend['ask']): Promise<void> {
  for (const [id, sides] of Object.entries(readLocal<Seats>(KEY))) {
    const game = await relay.record(id);
    if (isFailure(game) ? game.error !== 'not_found' : game.status === 'active') continue;
    if (!isFailure(game) && game.result !== '*') {
      const written = await relay.pgn(id, game.createdAt);
      if (isFailure(written)) continue;
      const side = sides.length === 1 ? sides[0] : undefined;
      const input = { pgn: written.pgn, side, playedAt: game.createdAt };
      if (isFailure(await ask('library.addPlayed', input))) continue;
    }
    const { [id]: _copied, ...others } = readLocal<Seats>(KEY);
    writeLocal(KEY, others);
  }
}
