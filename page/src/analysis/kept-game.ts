import { type Input, isFailure, type KeptBoard } from '#core/types.ts';
import { observed } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';

/** Keeps the game on the analysis board in step with its copy in the library. */
class KeptGame {
  /** Empty while the library does not have it. */
  @observed copy: KeptBoard = {};
  /** Why the last change is not in the library. */
  @observed problem = '';
  @observed private unanswered = 0;
  #latest: Promise<void> = Promise.resolve();

  get isSaved(): boolean {
    return this.unanswered === 0 && !this.problem;
  }

  /** Resolves once the library has answered all that it has been told so far. */
  get settled(): Promise<void> {
    return this.#latest;
  }

  /** The core takes the board as it is when the call arrives, so no call waits for an earlier one. */
  save(input: Input<'library.keepBoard'> = {}): Promise<void> {
    this.unanswered++;
    this.#latest = backend.ask('library.keepBoard', input).then((answer) => {
      this.unanswered--;
      this.problem = isFailure(answer) ? answer.message : '';
      if (!isFailure(answer)) this.copy = answer;
    });
    return this.#latest;
  }
}

export const keptGame = new KeptGame();
