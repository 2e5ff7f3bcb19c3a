// Which side of a game the person had.

import type { AnalysisSnapshot, Color } from '#core/types.ts';
import type { Game } from '../shared/game.ts';
import { SIDE_NAMES, SIDES } from '../shared/sides.ts';
import { preferences } from '../state/preferences.ts';
import { keptGame } from './kept-game.ts';
import { openedFile } from './opened-file.ts';

/** Unset if nothing tells. `played` is the game that the board is a copy of, if it is one. */
export function ownSideOf({ tags, gameId }: AnalysisSnapshot, played?: Game): Color | undefined {
  if (played) return SIDES.find((side) => played[side].kind === 'human');
  if (gameId && keptGame.copy.gameId === gameId && keptGame.copy.side) return keptGame.copy.side;
  const file = openedFile.games;
  const names = [preferences.nameInGames, preferences.name, file && file.games > 1 && file.player];
  for (const name of names) {
    const side = SIDES.find(
      (color) => name && tags[SIDE_NAMES[color]]?.toLowerCase() === name.toLowerCase(),
    );
    if (side) return side;
  }
  return SIDES.find((side) => side === tags.Orientation);
}

/** So that their next game opens from their side too. */
export function rememberSide({ tags }: AnalysisSnapshot, side: Color): void {
  const name = tags[SIDE_NAMES[side]];
  if (name && name !== '?') preferences.set({ nameInGames: name });
}
