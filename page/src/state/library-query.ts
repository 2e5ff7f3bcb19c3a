import { type Failure, type Input, isFailure, type Operations, type Output } from '#core/types.ts';
import { observed } from '../shared/signals.ts';
import { backend, onCoreEvent } from './connection.ts';

/** An import changes the library many times a second. */
const LEAST_PAUSE_MS = 250;

class LibraryChanges {
  /** Rises when the library, or a repertoire, may have changed. */
  @observed count = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    onCoreEvent('library', () => this.note());
    onCoreEvent('study', () => this.note());
    // No event tells of another tab's changes, or of a game that has ended at the table.
    document.addEventListener('visibilitychange', () => document.hidden || this.note());
    onCoreEvent('game', ({ game }) => game.status === 'finished' && this.note());
  }

  note(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.count++;
    }, LEAST_PAUSE_MS);
  }
}

export const libraryChanges = new LibraryChanges();

/** A question to the library. An element that reads it renders again with each new answer. */
export class LibraryQuery<Name extends keyof Operations> {
  @observed private last: { json: string; answer: Output<Name> | Failure } | undefined;
  readonly #name: Name;
  #wanted = { json: '', changes: -1 };
  #isAsking = false;

  constructor(name: Name) {
    this.#name = name;
  }

  get problem(): string {
    const answer = this.last?.answer;
    return isFailure(answer) ? answer.message : '';
  }

  /** Whether what `read` gave is the answer to an earlier input. */
  get isStale(): boolean {
    return this.last?.json !== this.#wanted.json;
  }

  /** Asks again if the input or the library has changed. Meanwhile it gives the last answer. */
  read(input: Input<Name>): Output<Name> | undefined {
    const wanted = { json: JSON.stringify(input), changes: libraryChanges.count };
    if (wanted.json !== this.#wanted.json || wanted.changes !== this.#wanted.changes) {
      this.#wanted = wanted;
      void this.#ask();
    }
    const answer = this.last?.answer;
    return isFailure(answer) ? undefined : answer;
  }

  async #ask(): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const asked = this.#wanted;
    const answer = await backend.ask(this.#name, JSON.parse(asked.json));
    this.last = { json: asked.json, answer };
    this.#isAsking = false;
    if (asked !== this.#wanted) await this.#ask();
  }
}
