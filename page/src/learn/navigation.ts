// Keeps the Learn view's stores in step with the router.

import { watch } from '../shared/signals.ts';
import { router } from '../state/router.ts';
import { material } from './material.ts';
import { mistakes } from './mistakes.ts';
import { practice } from './practice.ts';
import { progressStore } from './progress.ts';
import { section } from './section.ts';
import { voice } from './voice.ts';

/** Without an id, goes back to this browser's own exercises. */
async function openLink(exerciseId = ''): Promise<void> {
  if (exerciseId === (practice.relayExercise?.id ?? '')) return;
  section.show('practice');
  practice.leaveRelay();
  await (exerciseId ? practice.followRelay(exerciseId) : practice.restore());
}

function leave(): void {
  practice.leaveRelay();
  material.question?.answer(undefined);
  voice.stop();
}

watch(
  () => router.link,
  ({ name, id }) => name === 'learn' && section.shown && openLink(id),
);
watch(
  () => router.view === 'learn',
  (isOpen) => (isOpen ? progressStore.refresh().then(() => practice.restore()) : leave()),
);
// What was on the board is another learner's, or another day's.
let shown: { learner: string; today: string } | undefined;
watch(
  () => progressStore.progress,
  (progress) => {
    const before = shown;
    shown = progress;
    const isNewDay = before?.today !== progress?.today && practice.finishedTraining;
    if (!before || practice.relayExercise || (before.learner === progress?.learner && !isNewDay))
      return;
    practice.clear();
    mistakes.clear();
    void practice.restore();
  },
);
// So that a reload finds the same exercise, whether it is the relay's or this browser's.
watch(
  () => practice.exercise?.exerciseId,
  (id) =>
    id && section.shown && router.replace({ name: 'learn', id: practice.relayExercise && id }),
);
