import type { DBSchema, IDBPDatabase } from 'idb';
import type { Archive } from '#core/analysis-types.ts';
import { MOST_ON_SHELF } from '#core/archive-limits.ts';
import { Database } from './database.ts';

interface Schema extends DBSchema {
  texts: { key: [shelf: string, key: string]; value: string };
}

const SCHEMA_VERSION = 1;
const WRITES_BETWEEN_TRIMS = 100;

// Every string sorts before an array.
const allOn = (shelf: string) => IDBKeyRange.bound([shelf], [shelf, []]);
/** Holds, under the keys of a shelf with a limit, when each text was written. */
const timesOf = (shelf: string) => `${shelf}-times`;

/** A text without a time is the oldest. */
async function trim(database: IDBPDatabase<Schema>, shelf: string, most: number): Promise<void> {
  const { store, done } = database.transaction('texts', 'readwrite');
  const removeOldest = async () => {
    const keys = await store.getAllKeys(allOn(shelf));
    if (keys.length <= most) return;
    const timed = await store.getAllKeys(allOn(timesOf(shelf)));
    const times = await store.getAll(allOn(timesOf(shelf)));
    const timeOf = new Map(timed.map(([, key], index) => [key, Number(times[index])]));
    keys.sort(([, a], [, b]) => (timeOf.get(b) ?? 0) - (timeOf.get(a) ?? 0));
    await Promise.all(
      keys
        .slice(most)
        .flatMap(([, key]) => [store.delete([shelf, key]), store.delete([timesOf(shelf), key])]),
    );
  };
  await Promise.all([removeOldest(), done]);
}

/** Analyses and reviews in IndexedDB, apart from the games. It is opened on first use. */
export class ArchiveDatabase implements Archive {
  readonly #database = new Database<Schema>('rookery-archive', SCHEMA_VERSION, (fresh) =>
    fresh.createObjectStore('texts'),
  );
  readonly #onReviewUnsaved: (error: unknown) => void;
  readonly #writes: Record<string, number> = {};

  /** The core does not wait for a finished review to be stored, so it cannot say if that fails. */
  constructor(onReviewUnsaved: (error: unknown) => void) {
    this.#onReviewUnsaved = onReviewUnsaved;
  }

  async put(shelf: string, key: string, text: string): Promise<void> {
    try {
      await this.#database.use((database) => this.#write(database, shelf, key, text));
    } catch (error) {
      if (shelf === 'job-results' && text) this.#onReviewUnsaved(error);
      throw error;
    }
  }

  get(shelf: string, key: string): Promise<string[]> {
    const keys = key === '' ? allOn(shelf) : IDBKeyRange.only([shelf, key]);
    return this.#database.use((database) => database.getAll('texts', keys));
  }

  async #write(database: IDBPDatabase<Schema>, shelf: string, key: string, text: string) {
    const most = MOST_ON_SHELF[shelf];
    const writes = this.#writes[shelf] ?? 0;
    this.#writes[shelf] = writes + 1;
    await Promise.all([
      text ? database.put('texts', text, [shelf, key]) : database.delete('texts', [shelf, key]),
      most && database.put('texts', String(Date.now()), [timesOf(shelf), key]),
      most && writes % WRITES_BETWEEN_TRIMS === 0 && trim(database, shelf, most),
    ]);
  }
}
