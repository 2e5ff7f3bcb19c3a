import type { DBSchema } from 'idb';
import type { Archive } from '#core/analysis-types.ts';
import { Database } from './database.ts';

interface Schema extends DBSchema {
  texts: { key: [shelf: string, key: string]; value: string };
}

const SCHEMA_VERSION = 1;

/** Analyses and reviews in IndexedDB, apart from the games. It is opened on first use. */
export class ArchiveDatabase implements Archive {
  readonly #database = new Database<Schema>('rookery-archive', SCHEMA_VERSION, (fresh) =>
    fresh.createObjectStore('texts'),
  );
  readonly #onReviewUnsaved: (error: unknown) => void;

  /** The core does not wait for a finished review to be stored, so it cannot say if that fails. */
  constructor(onReviewUnsaved: (error: unknown) => void) {
    this.#onReviewUnsaved = onReviewUnsaved;
  }

  async put(shelf: string, key: string, text: string): Promise<void> {
    try {
      await this.#database.use((database) => database.put('texts', text, [shelf, key]));
    } catch (error) {
      if (shelf === 'job-results') this.#onReviewUnsaved(error);
      throw error;
    }
  }

  get(shelf: string, key: string): Promise<string[]> {
    // Every string sorts before an array.
    const keys =
      key === '' ? IDBKeyRange.bound([shelf], [shelf, []]) : IDBKeyRange.only([shelf, key]);
    return this.#database.use((database) => database.getAll('texts', keys));
  }
}
