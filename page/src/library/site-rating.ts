import { type ChessSite, type Failure, failure } from '#core/types.ts';
import { myRating } from '../state/my-rating.ts';
import { gameImports } from './game-imports.ts';
import { SITES } from './wording.ts';

const PAUSE_MS = 500;

/**
 * Starts to fetch an account's games, and resolves to the person's rating as soon as one of them
 * shows it. The rest go on arriving.
 */
export async function ratingOnSite(site: ChessSite, name: string): Promise<number | Failure> {
  const download = gameImports.sync(site, name);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const wasRunning = download.isRunning;
    await myRating.refresh();
    if (myRating.latest?.rating) return myRating.latest.rating;
    if (!wasRunning)
      return failure(
        'not_found',
        download.problem ||
          `${name} has no rated games on ${SITES[site]}. Choose a strength instead.`,
      );
  }
}
