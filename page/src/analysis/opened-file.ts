import { isFailure } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import { observed } from '../shared/signals.ts';
import { report } from '../state/notices.ts';
import { analysis } from './analysis-store.ts';
import { fenIn, GameFile } from './game-file.ts';
import { reviews } from './reviews.ts';

export const isPicture = (content: Blob) => content.type.startsWith('image/');

/** What was last opened, dropped or pasted into the Analysis view. */
class OpenedFile {
  @observed games: GameFile | undefined;
  /** A dropped picture, held until the Analysis view reads it. */
  @observed picture: Blob | undefined;
  /** It replaces `games` once its first game has been read. */
  #reading: GameFile | undefined;

  /** Takes a picture, a FEN or any number of games. */
  async open(content: Blob): Promise<Done> {
    if (isPicture(content)) {
      this.picture = content;
      return {};
    }
    await analysis.settled;
    const fen = await fenIn(content).catch(() => undefined);
    if (fen) return analysis.edit({ fen });
    this.#reading?.close();
    const file = new GameFile(content, async () => {
      this.games = file;
      reviews.forgetFile();
      await this.pick(1);
    });
    this.#reading = file;
    return (await file.read()) ?? {};
  }

  async pick(game: number, ply = 0): Promise<void> {
    const done = await analysis.showFileGame(game, ply);
    if (this.games && !isFailure(done)) this.games.picked = game;
    await report(done);
  }
}

export const openedFile = new OpenedFile();
