import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { LearnerProfile } from '#core/study-types.ts';
import { isFailure } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import { fieldValue } from '../ui/events.ts';
import { options } from '../ui/options.ts';
import { StudyDialog } from './learn-dialog.ts';
import { browserVoices } from './voice.ts';
import { learnerName } from './wording.ts';

type Choice = 'ratingBand' | 'style' | 'detail';

const CHOICES: { [Field in Choice]: Record<LearnerProfile[Field], string> } = {
  ratingBand: {
    beginner: 'Beginner',
    intermediate: 'Intermediate',
    advanced: 'Advanced',
    expert: 'Expert',
  },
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

/** Who is learning, and how they like to be taught. */
@customElement('rk-learner-dialog')
export class LearnerDialog extends StudyDialog {
  @state() private error = '';

  override connectedCallback(): void {
    super.connectedCallback();
    // A browser finds its voices some time after it is first asked for them.
    if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = () => this.requestUpdate();
  }

  override render() {
    const { study } = this;
    if (!study.progress) return nothing;
    const { learner, learners, profile } = study.progress;
    const names = [...new Set(['default', ...learners, learner])];
    const select = (
      label: string,
      field: Choice | 'voice',
      choices: Parameters<typeof options>[0],
    ) => html`
      <label class="row"><span>${label}</span>
        <select class="grow" @change=${(event: Event) => this.#settle(study.updateProfile({ [field]: fieldValue(event) }))}>
          ${options(choices, profile[field])}
        </select>
      </label>`;
    return this.frame(
      'Learner',
      html`
      <label class="row"><span>Who</span>
        <select class="grow" @change=${(event: Event) => this.#settle(study.chooseLearner(fieldValue(event)))}>
          ${options(
            names.map((name): [string, string] => [name, learnerName(name)]),
            learner,
          )}
        </select>
      </label>
      <form class="row" @submit=${this.#addLearner}>
        <label class="row grow"><span>New</span>
          <input class="grow" name="name" aria-label="New learner's name" placeholder="A name" maxlength="60" autocomplete="off" required />
        </label>
        <button>Add</button>
      </form>
      <p class="muted">Each learner has their own rating, repertoire and reviews.</p>
      ${select('Level', 'ratingBand', CHOICES.ratingBand)} ${select('Style', 'style', CHOICES.style)}
      ${select('Detail', 'detail', CHOICES.detail)} ${select('Voice', 'voice', voiceNames(profile.voice))}
      <div class="row">
        <label class="row grow"><span>Pace</span>
          <input class="grow" type="range" min="0.5" max="2" step="0.1" .value=${live(String(profile.speechRate))}
            @change=${(event: Event) => this.#settle(study.updateProfile({ speechRate: Number(fieldValue(event)) }))} />
        </label>
        <button @click=${() => study.voice.say(SAMPLE)}>Listen</button>
      </div>
      <p class="error" role="alert">${this.error || study.voice.problem}</p>
    `,
    );
  }

  async #addLearner(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    await this.#settle(this.study.chooseLearner(String(new FormData(form).get('name')).trim()));
    if (!this.error) form.reset();
  }

  async #settle(step: Promise<Done>): Promise<void> {
    const done = await step;
    this.error = isFailure(done) ? done.message : '';
  }
}
