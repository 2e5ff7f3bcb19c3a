// The Analysis, Learn and Library views and the coach, which load when one of them is first needed.

import { html } from 'lit';
import { analysis } from '../analysis/analysis-store.ts';
import { isPicture, openedFile } from '../analysis/opened-file.ts';
import { reviews } from '../analysis/reviews.ts';
import { material } from '../learn/material.ts';
import { mistakes } from '../learn/mistakes.ts';
import { gameImports } from '../library/game-imports.ts';
import { library } from '../library/library.ts';
import { watch } from '../shared/signals.ts';
import { libraryChanges } from '../state/library-query.ts';
import { myRating } from '../state/my-rating.ts';
import { report } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { router } from '../state/router.ts';
import type { EventOf } from '../ui/events.ts';
import '../analysis/analysis-view.ts';
import '../analysis/kept-reviews.ts';
import '../coach/coach-panel.ts';
import '../learn/learn-view.ts';
import '../learn/navigation.ts';
import '../library/library-view.ts';

export { conversation } from '../coach/conversation.ts';
export { boardInView } from '../coach/shown-board.ts';
export { ratingOnSite } from '../library/site-rating.ts';
export { analysis, material };

// An import, a backup or a deletion may change the rating.
watch(
  () => libraryChanges.count,
  (count) => count > 0 && router.view === 'library' && myRating.refresh(),
);

const TABLE = /\.(csv|tsv)$/i;
const STUDY_MATERIAL = /\.(csv|tsv|json)$/i;

/** Returns nothing while the analysis board has not come from the core. */
export function renderView() {
  if (router.view === 'learn') return html`<rk-learn-view></rk-learn-view>`;
  if (router.view === 'library') return html`<rk-library-view></rk-library-view>`;
  const learn = ({ detail }: EventOf<'lessons-asked'>) => {
    router.show('learn');
    void mistakes.learnFrom(detail);
  };
  const keep = ({ detail }: EventOf<'keeping-asked'>) => {
    library.show('games');
    gameImports.read(detail);
  };
  const { board } = analysis;
  return (
    board &&
    html`<rk-analysis-view .board=${board} @lessons-asked=${learn} @keeping-asked=${keep}></rk-analysis-view>`
  );
}

export async function reviewOpenGame(): Promise<void> {
  if (await report(analysis.copyGame(openGame.game, true))) await reviews.start('quick');
}

/** Opens dropped or pasted files in the view that can use them. */
export function openFiles(first: File, all: File[]): void {
  if (router.view === 'library' && !isPicture(first) && !TABLE.test(first.name)) {
    library.show('games');
    for (const file of all) gameImports.read(file);
    return;
  }
  const isMaterial = router.view === 'learn' ? !isPicture(first) : STUDY_MATERIAL.test(first.name);
  router.show(isMaterial ? 'learn' : 'analysis');
  if (isMaterial) material.importFiles(all);
  else void report(openedFile.open(first));
}
