// Stores each review of the analysis board in the library, and shows those that it has.

import { isFailure, type Profile } from '#core/types.ts';
import { watch } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { libraryChanges } from '../state/library-query.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import { router } from '../state/router.ts';
import { analysis } from './analysis-store.ts';
import { keptGame } from './kept-game.ts';
import { type Review, reviews } from './reviews.ts';

/** The id of the board's game, if the library may have a review that the board lacks. */
function gameWithoutReview(): string | undefined {
  const { board } = analysis;
  if (router.view !== 'analysis' || !board) return undefined;
  return reviews.of(board)?.moves.length === board.mainLine.length ? undefined : board.gameId;
}

async function showKeptReview(): Promise<void> {
  const gameId = gameWithoutReview();
  const review =
    gameId && (await backend.ask('library.review', { gameId, rating: preferences.rating }));
  if (review && !isFailure(review) && gameWithoutReview() === gameId)
    reviews.add({ ...review, gameId });
}

/** The job's checkpoint spares the library every search. */
async function keepReview(profile: Profile): Promise<void> {
  await keptGame.save({ keep: true });
  const { gameId } = keptGame.copy;
  if (gameId) await backend.ask('library.keepReview', { gameId, profile });
}

function isOfWholeBoard(review: Review): boolean {
  const { board } = analysis;
  const isInPlay = board?.tags.Site === openGame.game?.id && openGame.game?.status === 'active';
  return (
    !!board &&
    !isInPlay &&
    reviews.of(board) === review &&
    review.moves.length === board.mainLine.length
  );
}

watch(
  () => gameWithoutReview() && `${gameWithoutReview()} ${libraryChanges.count}`,
  showKeptReview,
);
watch(
  () => reviews.justFinished,
  (review) => review && isOfWholeBoard(review) && keepReview(review.profile),
);
