import type { Summary } from '../shared/game.ts';
import { observed } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { report } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';

/** The list of this browser's games and the relay's. */
class SavedGames {
  /** Unset until the first refresh. */
  @observed list: Summary[] | undefined;
  /** How many pages of the relay's games are listed. */
  @observed pages = 1;

  /** Leaves out a local game in which nobody has moved, unless it is the open one. */
  async refresh(): Promise<void> {
    const games = await backend.listGames(this.pages);
    this.list = games.filter(
      ({ id, moveCount, onRelay }) => onRelay || moveCount > 0 || id === openGame.game?.id,
    );
  }

  showMore(): Promise<void> {
    this.pages++;
    return this.refresh();
  }

  async delete(id: string): Promise<void> {
    if (!(await report(backend.deleteGame(id)))) return;
    if (id === openGame.game?.id) await openGame.fallBack();
    await this.refresh();
  }
}

export const savedGames = new SavedGames();
