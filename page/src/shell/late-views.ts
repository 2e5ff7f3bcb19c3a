// The Analysis and Learn views, which load when one of them is first needed.

import { html } from 'lit';
import { analysis } from '../analysis/analysis-store.ts';
import { isPicture, openedFile } from '../analysis/opened-file.ts';
import { reviews } from '../analysis/reviews.ts';
import { library } from '../learn/library.ts';
import { mistakes } from '../learn/mistakes.ts';
import { report } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { router } from '../state/router.ts';
import type { EventOf } from '../ui/events.ts';
import '../analysis/analysis-view.ts';
import '../learn/learn-view.ts';
import '../learn/navigation.ts';

export { analysis, library };

const STUDY_MATERIAL = /\.(csv|tsv|json)$/i;

/** Returns nothing while the analysis board has not come from the core. */
export function renderView() {
  if (router.view === 'learn') return html`<rk-learn-view></rk-learn-view>`;
  const learn = ({ detail }: EventOf<'lessons-asked'>) => {
    router.show('learn');
    void mistakes.learnFrom(detail);
  };
  const { board } = analysis;
  return (
    board && html`<rk-analysis-view .board=${board} @lessons-asked=${learn}></rk-analysis-view>`
  );
}

export async function reviewOpenGame(): Promise<void> {
  if (await report(analysis.copyGame(openGame.game, true))) await reviews.start('quick');
}

/** Opens dropped or pasted files in the view that can use them. */
export function openFiles(first: File, all: File[]): void {
  const isMaterial = router.view === 'learn' ? !isPicture(first) : STUDY_MATERIAL.test(first.name);
  router.show(isMaterial ? 'learn' : 'analysis');
  if (isMaterial) library.importFiles(all);
  else void report(openedFile.open(first));
}
