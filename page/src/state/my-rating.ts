import { isFailure, type UserRating } from '#core/types.ts';
import { observed } from '../shared/signals.ts';
import { backend } from './connection.ts';
import { preferences } from './preferences.ts';

/**
 * The person's rating. The library works it out from their games, and the preferences keep a copy,
 * so that a new game need not wait for the library.
 */
class MyRating {
  @observed latest: UserRating | undefined;

  async refresh(): Promise<void> {
    await backend.copyPlayedGames?.();
    const answer = await backend.ask('library.rating', {});
    if (isFailure(answer)) return;
    this.latest = answer;
    if (answer.rating) preferences.set({ rating: answer.rating });
  }
}

export const myRating = new MyRating();
