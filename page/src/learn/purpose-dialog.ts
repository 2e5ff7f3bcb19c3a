import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { emit } from '../ui/events.ts';
import { LearnDialog } from './learn-dialog.ts';
import type { Purpose } from './material.ts';
import { material } from './material.ts';
import type { PgnTraits } from './pgn-file.ts';

const CHOICES: Record<string, { name: string; purpose?: Purpose; needs?: keyof PgnTraits }> = {
  tagged: {
    name: 'My repertoire, for the side that the file names',
    purpose: { kind: 'repertoire' },
    needs: 'hasSides',
  },
  exercises: { name: 'Exercises to solve', purpose: { kind: 'puzzles' }, needs: 'hasPositions' },
  white: { name: 'My repertoire as White', purpose: { kind: 'repertoire', side: 'white' } },
  black: { name: 'My repertoire as Black', purpose: { kind: 'repertoire', side: 'black' } },
  study: { name: 'A study for the opening explorer', purpose: { kind: 'study' } },
  games: { name: 'My games, to learn from' },
};

/**
 * Opens by itself to ask what an imported PGN is for.
 *
 * @fires mistakes-dialog-asked
 */
@customElement('rk-purpose-dialog')
export class PurposeDialog extends LearnDialog {
  protected override readonly heading = 'What is in this file?';
  #asked: typeof material.question;

  protected override updated(): void {
    const { question } = material;
    if (!question || question === this.#asked) return;
    this.#asked = question;
    void this.openUntilClosed().then((choice) => {
      question.answer(CHOICES[choice]?.purpose);
      if (choice === 'games') emit(this, 'mistakes-dialog-asked', question.file);
    });
  }

  protected override renderContent() {
    const offered = Object.entries(CHOICES).filter(
      ([, { needs }]) => !needs || material.question?.traits[needs],
    );
    return html`
      <p class="muted">${material.question?.file.name}</p>
      <form class="stack" method="dialog">
        ${offered.map(([value, { name }]) => html`<button value=${value}>${name}</button>`)}
      </form>
    `;
  }
}
