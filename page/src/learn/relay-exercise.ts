import type { ExerciseSnapshot } from '#core/study-types.ts';
import { type Failure, failure, isFailure } from '#core/types.ts';
import type { Backend } from '../backend/backend.ts';

const POLL_MS = 1000;
const NO_SUCH_EXERCISE = failure('not_found', 'The relay has no such exercise.');
/** Asking again would not help, or would ask for the key again each second. */
const FINAL_ERRORS = ['not_found', 'unauthorized', 'forbidden'];

/** Follows an exercise that lives on the relay, and then those that its learner is set next. */
export class RelayWatch {
  readonly #backend: Backend;
  readonly #onNews: (news: ExerciseSnapshot | Failure) => void;
  #exerciseId: string;
  #learner: string | undefined;
  /** The link may be to an older exercise than this one, and is then not left for it. */
  #latestId: string | undefined;
  /** Only the newest look counts, as an older one may predate the person's answer. */
  #looks = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasEnded = false;

  constructor(
    backend: Backend,
    exerciseId: string,
    onNews: (news: ExerciseSnapshot | Failure) => void,
  ) {
    this.#backend = backend;
    this.#exerciseId = exerciseId;
    this.#onNews = onNews;
  }

  get exerciseId(): string {
    return this.#exerciseId;
  }

  /** Now, and from then on every second while the page is visible. */
  async look(): Promise<void> {
    clearTimeout(this.#timer);
    const look = ++this.#looks;
    const news = await this.#fetchNews();
    if (look !== this.#looks || this.#hasEnded) return;
    this.#onNews(news);
    if (!isFailure(news) || !FINAL_ERRORS.includes(news.error)) this.#lookLater();
  }

  end(): void {
    this.#hasEnded = true;
    clearTimeout(this.#timer);
  }

  #lookLater(): void {
    this.#timer = setTimeout(() => (document.hidden ? this.#lookLater() : this.look()), POLL_MS);
  }

  async #fetchNews(): Promise<ExerciseSnapshot | Failure> {
    if (!this.#learner) {
      const linked = await this.#fetch({ exerciseId: this.#exerciseId });
      if (isFailure(linked)) return linked;
      this.#learner = linked.learner;
    }
    const latest = await this.#fetch({ learner: this.#learner });
    if (isFailure(latest)) return latest;
    if (this.#latestId && latest.exerciseId !== this.#latestId)
      this.#exerciseId = latest.exerciseId;
    this.#latestId = latest.exerciseId;
    return latest.exerciseId === this.#exerciseId
      ? latest
      : this.#fetch({ exerciseId: this.#exerciseId });
  }

  async #fetch(input: object): Promise<ExerciseSnapshot | Failure> {
    const found = await this.#backend.askRelay<{ exercise: ExerciseSnapshot | null }>(
      'desk_exercise',
      input,
    );
    return isFailure(found) ? found : (found.exercise ?? NO_SUCH_EXERCISE);
  }
}
