// Plays a pressed line on the board, a move at a time.

import type { LineStep } from '#core/types.ts';
import { playedLine } from '../board/played-line.ts';
import { watch } from '../shared/signals.ts';
import { router } from '../state/router.ts';
import { boardInView } from './shown-board.ts';

const MS_PER_MOVE = 700;

let timer: ReturnType<typeof setTimeout> | undefined;
/** The board whose place the line has taken. */
let covered = '';

const boardKey = () => `${router.view} ${boardInView()?.fen}`;

// What happens on the real board matters more.
watch(boardKey, (key) => key !== covered && playedLine.end());

export function stepLine(plies: number): void {
  clearTimeout(timer);
  playedLine.index = Math.max(Math.min(playedLine.index + plies, playedLine.steps.length - 1), 0);
}

function playOn(): void {
  if (playedLine.index + 1 >= playedLine.steps.length) return;
  timer = setTimeout(() => {
    stepLine(1);
    playOn();
  }, MS_PER_MOVE);
}

export function playLine(steps: LineStep[]): void {
  clearTimeout(timer);
  if (!boardInView()) router.show('analysis');
  covered = boardKey();
  [playedLine.steps, playedLine.index] = [steps, 0];
  // On a phone the board may have been scrolled away.
  scrollTo({ top: 0 });
  playOn();
}
