import { isFailure, type LearnerProgress, type RepertoireView } from '#core/types.ts';
import { observed } from '../shared/signals.ts';
import { backend, onCoreEvent } from '../state/connection.ts';
import { setLearner, syncLearner } from '../state/learner.ts';
import { explorer } from './explorer.ts';
import { section } from './section.ts';

const DAY_CHECK_MS = 60_000;
const NO_SUPPLIES =
  'The lessons, puzzles and opening names could not be downloaded. Check the connection.';

/** The learner's profile, history and due reviews, kept fresh while the Learn view is open. */
class ProgressStore {
  @observed progress: LearnerProgress | undefined;
  /** For its totals, which are the same in every position. */
  @observed repertoire: RepertoireView | undefined;
  /** Why something is missing from the view. */
  @observed problem = '';
  #refreshing: Promise<void> | undefined;
  #isStale = false;

  constructor() {
    onCoreEvent('study', ({ study: { learner, former } }) => {
      if (former && former === this.progress?.learner) setLearner(learner);
      void this.refresh();
    });
    // No event tells of a new day, another time zone or another tab, which all change what is due.
    const check = () => document.hidden || this.refresh();
    document.addEventListener('visibilitychange', check);
    setInterval(check, DAY_CHECK_MS);
  }

  /** Calls that come during a refresh share one further refresh. */
  async refresh(): Promise<void> {
    if (!section.shown) return;
    this.#isStale = true;
    this.#refreshing ??= (async () => {
      while (this.#isStale) {
        this.#isStale = false;
        await this.#read();
      }
      this.#refreshing = undefined;
    })();
    await this.#refreshing;
  }

  async #read(): Promise<void> {
    syncLearner();
    const [progress] = await Promise.all([backend.ask('get_progress', {}), explorer.refresh()]);
    // Guided lessons come only with the supplies, so without any the download has failed.
    if (isFailure(progress)) this.problem = progress.message;
    else [this.progress, this.problem] = [progress, progress.topics.length > 0 ? '' : NO_SUPPLIES];
    this.repertoire = explorer.repertoire ?? this.repertoire;
  }
}

export const progressStore = new ProgressStore();
