import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type BarEvaluation, type Failure, isFailure, type Profile } from '#core/types.ts';
import { observed } from '../shared/signals.ts';

interface Effort {
  profile: Profile;
  depth?: number;
}
export type Evaluate = (effort: Effort, signal: AbortSignal) => Promise<BarEvaluation | Failure>;

const DEEPEST = 99;

/** Keeps an evaluation of the position shown, and drops the search when that changes. */
export class EvaluationController implements ReactiveController {
  /** May be of an earlier position, so that the bar animates from it. */
  @observed latest: Omit<BarEvaluation, 'cpWhite' | 'mateInWhite'> | undefined;
  @observed isCurrent = false;
  @observed isSearching = false;
  @observed problem = '';

  #subject = '';
  #evaluate: Evaluate | undefined;
  #search = new AbortController();

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.stop();
  }

  /**
   * `position` is any text that changes with it. Without `evaluate`, nothing is searched. A first
   * answer comes at once and a better one soon; with `deepens`, ever better ones follow.
   */
  follow(position: string, evaluate: Evaluate | undefined, deepens = false): void {
    const subject = [position, !evaluate, deepens].join();
    if (subject === this.#subject) return;
    [this.#subject, this.#evaluate, this.isCurrent, this.problem] = [subject, evaluate, false, ''];
    if (!evaluate) this.latest = undefined;
    void this.#run(deepens);
  }

  stop(): void {
    this.#search.abort();
    this.isSearching = false;
  }

  goDeeper(): void {
    void this.#run(true);
  }

  async #run(deepens: boolean): Promise<void> {
    this.stop();
    this.#search = new AbortController();
    const { signal } = this.#search;
    const ask = async (effort: Effort) => {
      const found = await this.#evaluate?.(effort, signal);
      if (!found || signal.aborted) return false;
      if (isFailure(found)) this.problem = found.message;
      else [this.latest, this.isCurrent] = [found, true];
      // A search that ends short of its depth has found a mate, or the game is over.
      return !isFailure(found) && (found.depth ?? 0) >= (effort.depth ?? 1);
    };
    this.isSearching = true;
    let goesOn =
      this.isCurrent || ((await ask({ profile: 'instant' })) && (await ask({ profile: 'quick' })));
    for (let depth = (this.latest?.depth ?? 0) + 1; deepens && goesOn && depth <= DEEPEST; depth++)
      goesOn = await ask({ profile: 'deep', depth });
    if (!signal.aborted) this.isSearching = false;
  }
}
