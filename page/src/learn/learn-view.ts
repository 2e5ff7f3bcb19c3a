import { css, html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Backend } from '../backend/backend.ts';
import type { Preferences } from '../state/preferences.ts';
import type { Dialog } from '../ui/dialog.ts';
import { type EventOf, emit } from '../ui/events.ts';
import { icon } from '../ui/icons.ts';
import { StudyElement } from './learn-element.ts';
import type { MistakesDialog } from './mistakes-dialog.ts';
import type { Section } from './study.ts';
import { learnerName } from './wording.ts';
import './explorer-view.ts';
import './learner-dialog.ts';
import './library-view.ts';
import './mistakes-dialog.ts';
import './practice-view.ts';
import './progress-view.ts';
import './purpose-dialog.ts';

const SECTIONS: [Section, string][] = [
  ['practice', 'Practice'],
  ['openings', 'Openings'],
  ['progress', 'Progress'],
  ['library', 'Library'],
];

/**
 * The tutor's four sections, with the learner and the voice above them.
 *
 * @fires preferences-changed
 */
@customElement('rk-learn-view')
export class LearnView extends StudyElement {
  static override styles = [
    ...StudyElement.styles,
    css`
      .bar {
        justify-content: center;
        min-height: 44px;
        padding: 0 8px;
        gap: 2px;
      }
      nav {
        display: flex;
        margin-right: 8px;
        padding: 2px;
        border-radius: 8px;
        background: var(--hover);
      }
      nav button {
        min-height: 30px;
        padding: 0 14px;
      }
      nav button[aria-pressed="true"] {
        background: var(--panel);
        box-shadow: var(--shadow);
        font-weight: 600;
      }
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
        .bar {
          padding: 0 4px 0 8px;
          gap: 0;
        }
        nav {
          flex: 1;
          margin-right: 2px;
        }
        nav button {
          flex: auto;
          padding: 0 2px;
          font-size: 0.85rem;
        }
        .bar > button {
          padding: 0 6px;
        }
        .bar > button span {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) backend!: Backend;
  @property({ attribute: false }) preferences!: Preferences;
  @query('rk-learner-dialog') private learnerDialog!: Dialog;
  @query('rk-mistakes-dialog') private mistakesDialog!: MistakesDialog;

  override render() {
    const { study } = this;
    const { voice } = this.preferences;
    const learner = study.progress && learnerName(study.progress.learner);
    const askForGame = (event: EventOf<'mistakes-dialog-asked'>) =>
      this.mistakesDialog.ask(event.detail ?? undefined);
    return html`
      <div class="bar row">
        <nav aria-label="Sections">
          ${SECTIONS.map(([section, name]) => html`<button class="plain" aria-pressed=${study.section === section} @click=${() => study.show(section)}>${name}</button>`)}
        </nav>
        <button class="plain" role="switch" aria-checked=${voice} aria-label="Voice" title="Read prompts, hints and answers aloud"
          @click=${this.#toggleVoice}>${icon(voice ? 'voice' : 'muted')}<span>Voice</span></button>
        <button class="learner plain" aria-label="Learner: ${learner}" ?disabled=${!learner}
          @click=${() => this.learnerDialog.open()}>${icon('human')}<span class="clipped">${learner}</span></button>
      </div>
      <div role="alert">${this.#renderProblem()}</div>
      <div @mistakes-dialog-asked=${askForGame}>
        ${this.#renderSection()}
        <rk-purpose-dialog .study=${study}></rk-purpose-dialog>
      </div>
      <rk-mistakes-dialog .study=${study} .backend=${this.backend}></rk-mistakes-dialog>
      <rk-learner-dialog .study=${study}></rk-learner-dialog>
    `;
  }

  #renderProblem() {
    const { study } = this;
    if (!study.problem) return nothing;
    return html`<div class="problem row">
      <p class="error">${study.problem}</p>
      <button @click=${() => study.retry()}>Try again</button>
    </div>`;
  }

  #renderSection() {
    const { study } = this;
    switch (study.section) {
      case 'practice':
        return html`<rk-practice-view .study=${study}></rk-practice-view>`;
      case 'openings':
        return html`<rk-explorer-view .study=${study}></rk-explorer-view>`;
      case 'progress':
        return html`<rk-progress-view .study=${study}></rk-progress-view>`;
      case 'library':
        return html`<rk-library-view .study=${study}></rk-library-view>`;
    }
  }

  #toggleVoice(): void {
    const voice = !this.preferences.voice;
    emit(this, 'preferences-changed', { voice });
    const { exercise } = this.study.practice;
    const isAsking = this.study.section === 'practice' && exercise?.state === 'open';
    if (voice) void this.study.voice.say(isAsking ? exercise.prompt : 'The voice is on.');
    else this.study.voice.stop();
  }
}
