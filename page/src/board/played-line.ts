import { html } from 'lit';
import type { Color, LineStep } from '#core/types.ts';
import { observed } from '../shared/signals.ts';
import './board.ts';

/** A line that the board shows for a while in place of its own position, and leaves no trace of. */
class PlayedLine {
  /** Empty while there is none. The first is the line's start. */
  @observed steps: LineStep[] = [];
  @observed index = 0;

  readonly end = () => {
    this.steps = [];
  };

  /** Nothing while there is no line. A press on the board ends it. */
  render(bottom: Color) {
    const step = this.steps[this.index];
    const [from, to] = step?.lastMove ?? [];
    return (
      step &&
      html`<rk-board class="line" .fen=${step.fen} .bottom=${bottom} .check=${step.check}
        .lastMove=${from && { from, to }} @click=${this.end}></rk-board>`
    );
  }
}

export const playedLine = new PlayedLine();
