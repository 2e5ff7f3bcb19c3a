import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Evaluation, type Game, isFailure, type Profile } from '#core/types.ts';
import type { Backend } from '../backend/backend.ts';
import { frameAt } from '../shared/sides.ts';

/** A first answer at once, then better ones. */
const PLANS: Record<'bar' | 'lines', { profiles: Profile[]; lines: number }> = {
  bar: { profiles: ['instant', 'quick'], lines: 1 },
  lines: { profiles: ['instant', 'quick', 'deep'], lines: 3 },
};

/** Keeps an evaluation of the position shown, and drops the search when that changes. */
export class EvaluationController implements ReactiveController {
  /** The last one found, which may be of an earlier position: the bar glides on from it. */
  latest: Evaluation | undefined;
  isCurrent = false;

  readonly #host: ReactiveControllerHost;
  #subject = '';
  #search = new AbortController();

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#search.abort();
  }

  follow(backend: Backend, game: Game, ply: number, purpose?: keyof typeof PLANS): void {
    // A relay evaluates once for all who watch.
    const assessment = game.relay && (ply === 0 ? game.startEval : game.moves[ply - 1]?.eval);
    if (assessment && purpose === 'bar') this.latest = { ...assessment, lines: [] };
    const subject = [game.id, ply, frameAt(game, ply).fen, purpose].join();
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.isCurrent = false;
    this.#search.abort();
    this.#search = new AbortController();
    if (!purpose) this.latest = undefined;
    else if (!game.relay || purpose === 'lines')
      void this.#deepen(backend, game, ply, purpose, this.#search.signal);
  }

  async #deepen(
    backend: Backend,
    game: Game,
    ply: number,
    purpose: keyof typeof PLANS,
    signal: AbortSignal,
  ) {
    const { profiles, lines } = PLANS[purpose];
    for (const profile of profiles) {
      const evaluation = await backend.evaluate(game, { ply, profile, lines }, signal);
      if (signal.aborted || isFailure(evaluation)) return;
      this.latest = evaluation;
      this.isCurrent = true;
      this.#host.requestUpdate();
    }
  }
}
