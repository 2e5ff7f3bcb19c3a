import { type Failure, failure, type GameRecord, type GameStore, type Summary } from './types.ts';

export const NO_SUCH_GAME = failure('not_found', 'That game is not saved here.');

/** Refuses a record that does not directly follow the stored one. */
export function checkRevision(record: GameRecord, stored?: GameRecord): Failure | undefined {
  if (record.revision === (stored?.revision ?? 0) + 1) return undefined;
  return failure('stale', 'The game was changed elsewhere.');
}

/** Keeps games for as long as it lives. */
export class MemoryStore implements GameStore {
  readonly #games = new Map<string, { record: GameRecord; summary: Summary }>();

  async save(record: GameRecord, summary: Summary): Promise<Failure | undefined> {
    const refusal = checkRevision(record, this.#games.get(record.id)?.record);
    if (!refusal) this.#games.set(record.id, { record, summary });
    return refusal;
  }

  async load(id: string): Promise<GameRecord | Failure> {
    return this.#games.get(id)?.record ?? NO_SUCH_GAME;
  }

  async list(): Promise<Summary[]> {
    return [...this.#games.values()].map(({ summary }) => summary);
  }

  async remove(id: string): Promise<void> {
    this.#games.delete(id);
  }
}
