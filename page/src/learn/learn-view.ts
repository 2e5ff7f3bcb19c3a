import { css, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { preferences } from '../state/preferences.ts';
import type { Dialog } from '../ui/dialog.ts';
import type { EventOf } from '../ui/events.ts';
import { icon } from '../ui/icons.ts';
import { sectionBarStyles, sectionButtons } from '../ui/section-bar.ts';
import { explorer } from './explorer.ts';
import { LearnElement } from './learn-element.ts';
import type { MistakesDialog } from './mistakes-dialog.ts';
import { practice } from './practice.ts';
import { progressStore } from './progress.ts';
import { type SectionName, section } from './section.ts';
import { voice } from './voice.ts';
import { learnerName } from './wording.ts';
import './explorer-view.ts';
import './learner-dialog.ts';
import './material-view.ts';
import './mistakes-dialog.ts';
import './practice-view.ts';
import './progress-view.ts';
import './purpose-dialog.ts';

const SECTIONS: Record<SectionName, [label: string, content: unknown]> = {
  practice: ['Practice', html`<rk-practice-view></rk-practice-view>`],
  openings: ['Openings', html`<rk-explorer-view></rk-explorer-view>`],
  progress: ['Progress', html`<rk-progress-view></rk-progress-view>`],
  material: ['Material', html`<rk-material-view></rk-material-view>`],
};

async function retry(): Promise<void> {
  await progressStore.refresh();
  await Promise.all([practice.restore(), explorer.search(explorer.query)]);
}

/** The tutor's four sections, with the learner and the voice above them. */
@customElement('rk-learn-view')
export class LearnView extends LearnElement {
  static override styles = [
    sectionBarStyles,
    css`
      .problem {
        justify-content: center;
        padding: 0 12px 8px;
      }
      .problem button {
        flex: none;
      }
      .learner span {
        max-width: 10em;
      }
      @media (width < 560px) {
        .bar > button {
          padding: 0 6px;
        }
        .bar > button span {
          display: none;
        }
      }
    `,
  ];

  @query('rk-learner-dialog') private learnerDialog!: Dialog;
  @query('rk-mistakes-dialog') private mistakesDialog!: MistakesDialog;

  override render() {
    const speaks = preferences.voice;
    const learner = progressStore.progress && learnerName(progressStore.progress.learner);
    const askForGame = (event: EventOf<'mistakes-dialog-asked'>) =>
      this.mistakesDialog.ask(event.detail ?? undefined);
    return html`
      <div class="bar row">
        ${sectionButtons(SECTIONS, section.name, (name) => section.show(name))}
        <button class="plain" role="switch" aria-checked=${speaks} aria-label="Voice" title="Read prompts, hints and answers aloud"
          @click=${this.#toggleVoice}>${icon(speaks ? 'voice' : 'muted')}<span>Voice</span></button>
        <button class="learner plain" aria-label="Learner: ${learner}" ?disabled=${!learner}
          @click=${() => this.learnerDialog.open()}>${icon('human')}<span class="clipped">${learner}</span></button>
      </div>
      <div role="alert">${this.#renderProblem()}</div>
      <div @mistakes-dialog-asked=${askForGame}>
        ${SECTIONS[section.name][1]}
        <rk-purpose-dialog></rk-purpose-dialog>
      </div>
      <rk-mistakes-dialog></rk-mistakes-dialog>
      <rk-learner-dialog></rk-learner-dialog>
    `;
  }

  #renderProblem() {
    if (!progressStore.problem) return nothing;
    return html`<div class="problem row">
      <p class="error">${progressStore.problem}</p>
      <button @click=${retry}>Try again</button>
    </div>`;
  }

  #toggleVoice(): void {
    preferences.set({ voice: !preferences.voice });
    const { exercise } = practice;
    const isAsking = section.name === 'practice' && exercise?.state === 'open';
    if (preferences.voice) void voice.say(isAsking ? exercise.prompt : 'The voice is on.');
    else voice.stop();
  }
}
