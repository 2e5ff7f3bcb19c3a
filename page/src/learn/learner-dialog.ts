import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { type Input, isFailure, type LearnerProfile } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import { backend } from '../state/connection.ts';
import { setLearner } from '../state/learner.ts';
import { fieldValue } from '../ui/events.ts';
import { type Choices, selectRow } from '../ui/options.ts';
import { LearnDialog } from './learn-dialog.ts';
import { progressStore } from './progress.ts';
import { ratingField } from './rating-field.ts';
import { browserVoices, voice } from './voice.ts';
import { learnerName } from './wording.ts';
import '../ui/confirm-button.ts';

type Choice = 'style' | 'detail';

const CHOICES: { [Field in Choice]: Record<LearnerProfile[Field], string> } = {
  style: { socratic: 'Ask me questions', direct: 'Tell me directly' },
  detail: { brief: 'Brief', normal: 'Normal', thorough: 'Thorough' },
};
const USUAL_VOICE = '';
const SAMPLE = 'After Nxe5, Black answers Qd4+.';

/** The tutor speaks English, so only those voices are offered. */
function voiceNames(chosen: string): [string, string][] {
  const english = browserVoices().filter(({ lang }) => lang.startsWith('en'));
  const names = new Set([USUAL_VOICE, chosen, ...english.map(({ name }) => name)]);
  return [...names].map((name) => [name, name === USUAL_VOICE ? "The browser's own" : name]);
}

const updateProfile = (changes: Input<'update_learner'>) => backend.ask('update_learner', changes);

/** A name that is new makes a new learner. */
async function chooseLearner(learner: string): Promise<Done> {
  const made = await backend.ask('update_learner', { learner });
  if (isFailure(made)) return made;
  setLearner(made.learner);
  await progressStore.refresh();
  return made;
}

/** Who is learning, and how they like to be taught. */
@customElement('rk-learner-dialog')
export class LearnerDialog extends LearnDialog {
  static override styles = css`
    input[type="number"] {
      flex: none;
      width: 6em;
    }
    rk-confirm-button {
      justify-self: start;
    }
  `;

  protected override readonly heading = 'Learner';

  override connectedCallback(): void {
    super.connectedCallback();
    // A browser finds its voices some time after it is first asked for them.
    if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = () => this.requestUpdate();
  }

  protected override renderContent() {
    if (!progressStore.progress) return nothing;
    const { learner, learners, profile } = progressStore.progress;
    const names = [...new Set(['default', ...learners, learner])].map((name): [string, string] => [
      name,
      learnerName(name),
    ]);
    const select = (label: string, field: Choice | 'voice', choices: Choices) =>
      selectRow(label, choices, profile[field], (value) =>
        this.#showOutcome(updateProfile({ [field]: value })),
      );
    return html`
      ${selectRow('Who', names, learner, (name) => this.#showOutcome(chooseLearner(name)))}
      <form class="row" @submit=${this.#addLearner}>
        <label class="row grow"><span>New</span>
          <input class="grow" name="name" aria-label="New learner's name" placeholder="A name" maxlength="60" autocomplete="off" required />
        </label>
        <button>Add</button>
      </form>
      <p class="muted">Each learner has their own rating, repertoire and reviews.</p>
      <form class="row" @submit=${this.#rename}>
        <label class="row grow"><span>Name</span>
          <input class="grow" name="name" .value=${learnerName(learner)} maxlength="60" autocomplete="off" required />
        </label>
        <button>Rename</button>
      </form>
      <label class="row" @change=${this.#changeRating}><span>Rating</span>${ratingField(profile.playingRating)}
        <span class="grow muted">Puzzles start anew from it.</span>
      </label>
      ${select('Style', 'style', CHOICES.style)}
      ${select('Detail', 'detail', CHOICES.detail)} ${select('Voice', 'voice', voiceNames(profile.voice))}
      <div class="row">
        <label class="row grow"><span>Pace</span>
          <input class="grow" type="range" min="0.5" max="2" step="0.1" .value=${live(String(profile.speechRate))}
            @change=${(event: Event) => this.#showOutcome(updateProfile({ speechRate: Number(fieldValue(event)) }))} />
        </label>
        <button @click=${() => voice.say(SAMPLE)}>Listen</button>
      </div>
      <rk-confirm-button label="Remove this learner" confirmation="Delete their history and repertoire"
        @confirmed=${() => this.#showOutcome(updateProfile({ remove: true }))}></rk-confirm-button>
      <p class="error" role="alert">${this.error || voice.problem}</p>
    `;
  }

  async #addLearner(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    await this.#showOutcome(chooseLearner(String(new FormData(form).get('name')).trim()));
    if (!this.error) form.reset();
  }

  #rename(event: SubmitEvent): void {
    event.preventDefault();
    const rename = String(new FormData(event.target as HTMLFormElement).get('name')).trim();
    if (rename !== learnerName(progressStore.progress?.learner ?? ''))
      void this.#showOutcome(updateProfile({ rename }));
  }

  #changeRating(event: Event): void {
    const field = event.target as HTMLInputElement;
    if (field.reportValidity())
      void this.#showOutcome(updateProfile({ rating: field.valueAsNumber }));
  }

  async #showOutcome(step: Promise<Done>): Promise<void> {
    const done = await step;
    this.error = isFailure(done) ? done.message : '';
  }
}
