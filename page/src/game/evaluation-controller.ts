import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type BarEvaluation, type Failure, isFailure, type Profile } from '#core/types.ts';
import { observed } from '../shared/signals.ts';

type Purpose = 'bar' | 'lines';
type Evaluate = (
  effort: { profile: Profile; lines: number },
  signal: AbortSignal,
) => Promise<BarEvaluation | Failure>;

/** A first answer at once, then better ones. */
const PLANS: Record<Purpose, { profiles: Profile[]; lines: number }> = {
  bar: { profiles: ['instant', 'quick'], lines: 1 },
  lines: { profiles: ['instant', 'quick', 'deep'], lines: 3 },
};

/** Keeps an evaluation of the position shown, and drops the search when that changes. */
export class EvaluationController implements ReactiveController {
  /** May be of an earlier position, so that the bar animates from it. */
  @observed latest: Omit<BarEvaluation, 'cpWhite' | 'mateInWhite'> | undefined;
  @observed isCurrent = false;
  @observed problem = '';

  #subject = '';
  #search = new AbortController();

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#search.abort();
  }

  /** `position` is any text that changes with it. Without a purpose, nothing is searched. */
  follow(position: string, purpose: Purpose | undefined, evaluate: Evaluate): void {
    const subject = `${position} ${purpose}`;
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.isCurrent = false;
    this.problem = '';
    this.#search.abort();
    this.#search = new AbortController();
    if (purpose) void this.#deepen(purpose, evaluate, this.#search.signal);
    else this.latest = undefined;
  }

  async #deepen(purpose: Purpose, evaluate: Evaluate, signal: AbortSignal) {
    const { profiles, lines } = PLANS[purpose];
    for (const profile of profiles) {
      const evaluation = await evaluate({ profile, lines }, signal);
      if (signal.aborted) return;
      if (isFailure(evaluation)) {
        this.problem = evaluation.message;
        return;
      }
      this.latest = evaluation;
      this.isCurrent = true;
    }
  }
}
