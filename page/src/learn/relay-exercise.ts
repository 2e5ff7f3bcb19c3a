import { type ExerciseSnapshot, type Failure, failure, isFailure } from '#core/types.ts';
import { backend } from '../state/connection.ts';

const POLL_MS = 1000;
const NO_SUCH_EXERCISE = failure('not_found', 'The relay has no such exercise.');
/** Asking again would not help, or would ask for the key again each second. */
const FINAL_ERRORS = ['not_found', 'unauthorized', 'forbidden'];

/** Follows an exercise that lives on the relay, and then those that its learner is set next. */
export class RelayExercise {
  readonly #show: (answer: ExerciseSnapshot | Failure) => void;
  id: string;
  #learner: string | undefined;
  /** The learner's latest exercise. A link to an older one stays put until this changes. */
  #latestId: string | undefined;
  /** Only the newest poll counts, as an older one may predate the person's answer. */
  #polls = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasEnded = false;

  constructor(exerciseId: string, show: (answer: ExerciseSnapshot | Failure) => void) {
    this.id = exerciseId;
    this.#show = show;
  }

  /** Now, and from then on every second while the page is visible. */
  async poll(): Promise<void> {
    clearTimeout(this.#timer);
    const poll = ++this.#polls;
    const answer = await this.#fetchCurrent();
    if (poll !== this.#polls || this.#hasEnded) return;
    this.#show(answer);
    if (!isFailure(answer) || !FINAL_ERRORS.includes(answer.error)) this.#pollLater();
  }

  end(): void {
    this.#hasEnded = true;
    clearTimeout(this.#timer);
  }

  #pollLater(): void {
    this.#timer = setTimeout(() => (document.hidden ? this.#pollLater() : this.poll()), POLL_MS);
  }

  async #fetchCurrent(): Promise<ExerciseSnapshot | Failure> {
    if (!this.#learner) {
      const linked = await this.#fetch({ exerciseId: this.id });
      if (isFailure(linked)) return linked;
      this.#learner = linked.learner;
    }
    const latest = await this.#fetch({ learner: this.#learner });
    // The link opens its own exercise, but not the others of a learner who is someone else's.
    if (isFailure(latest))
      return latest.error === 'forbidden' ? this.#fetch({ exerciseId: this.id }) : latest;
    if (this.#latestId && latest.exerciseId !== this.#latestId) this.id = latest.exerciseId;
    this.#latestId = latest.exerciseId;
    return latest.exerciseId === this.id ? latest : this.#fetch({ exerciseId: this.id });
  }

  async #fetch(input: object): Promise<ExerciseSnapshot | Failure> {
    const found = await backend.askRelay('study.exercise', input);
    return isFailure(found) ? found : (found.exercise ?? NO_SUCH_EXERCISE);
  }
}
