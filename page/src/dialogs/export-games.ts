import { failure, isFailure } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import { downloadPgn } from '../shared/download.ts';
import { isChess } from '../shared/sides.ts';
import { backend } from '../state/connection.ts';

/** Downloads this browser's chess games as one PGN file, the oldest first. */
export async function exportGames(): Promise<Done> {
  const listed = await backend.listGames();
  const games = listed.filter((game) => !game.onRelay && game.moveCount > 0 && isChess(game));
  const pgns: string[] = [];
  const warnings: string[] = [];
  for (const { id } of games.reverse()) {
    const written = await backend.ask('play.pgn', { gameId: id });
    if (isFailure(written)) warnings.push(`Game ${id} was left out. ${written.message}`);
    else pgns.push(written.pgn);
  }
  if (games.length === 0) return failure('not_found', 'This browser holds no chess game yet.');
  downloadPgn('rookery-games', pgns.join('\n'));
  return { warnings };
}
