import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { emit } from '../ui/events.ts';
import { StudyDialog } from './learn-dialog.ts';
import type { Purpose } from './library.ts';
import type { Study } from './study.ts';

const CHOICES: Record<string, { name: string; purpose?: Purpose }> = {
  white: { name: 'My repertoire as White', purpose: { kind: 'repertoire', side: 'white' } },
  black: { name: 'My repertoire as Black', purpose: { kind: 'repertoire', side: 'black' } },
  study: { name: 'A study for the opening explorer', purpose: { kind: 'study' } },
  games: { name: 'My games, to learn from' },
};

/**
 * Opens whenever the study has a PGN that it cannot tell the use of.
 *
 * @fires mistakes-dialog-asked
 */
@customElement('rk-purpose-dialog')
export class PurposeDialog extends StudyDialog {
  #asked: Study['question'];

  protected override updated(): void {
    const { question } = this.study;
    if (!question || question === this.#asked) return;
    this.#asked = question;
    void this.openUntilClosed().then((choice) => {
      question.answer(CHOICES[choice]?.purpose);
      if (choice === 'games') emit(this, 'mistakes-dialog-asked', question.file);
    });
  }

  override render() {
    return this.frame(
      'What is in this file?',
      html`
      <p class="muted">${this.study.question?.file.name}</p>
      <form class="stack" method="dialog">
        ${Object.entries(CHOICES).map(([value, { name }]) => html`<button value=${value}>${name}</button>`)}
      </form>
    `,
    );
  }
}
