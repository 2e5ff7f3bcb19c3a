import { isFailure } from '#core/types.ts';
import type { Backend, Done } from '../backend/backend.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';

const KEY = 'rookery-learner';

/** Tells the core who is learning, and when their day begins. Reviews in any view depend on it. */
export class LearnerSeat {
  readonly #backend: Backend;
  #learner = readLocal<{ learner?: string }>(KEY).learner;
  #toldOffset: number | undefined;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Does nothing unless the time zone is new to the core. */
  async keepUp(): Promise<void> {
    if (this.#toldOffset !== utcOffsetMinutes()) await this.#tell(this.#learner);
  }

  async choose(learner: string): Promise<Done> {
    const told = await this.#tell(learner);
    if (!isFailure(told)) writeLocal(KEY, { learner: this.#learner });
    return told;
  }

  async #tell(learner: string | undefined): Promise<Done> {
    const input = { learner, utcOffsetMinutes: utcOffsetMinutes() };
    const told = await this.#backend.ask<{ learner: string }>('desk_study', input);
    if (isFailure(told)) return told;
    this.#learner = told.learner;
    this.#toldOffset = input.utcOffsetMinutes;
    return {};
  }
}

function utcOffsetMinutes(): number {
  return -new Date().getTimezoneOffset();
}
