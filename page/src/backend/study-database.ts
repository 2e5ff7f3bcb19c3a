import type { DBSchema, IDBPDatabase } from 'idb';
import type { KeyRange, Notebook, NoteChange } from '#core/study-types.ts';
import { Database } from './database.ts';

interface Schema extends DBSchema {
  notes: { key: string; value: string };
}

const SCHEMA_VERSION = 1;
const LARGEST_COUNT = 2 ** 32 - 1;

/** Study material and learners' histories in IndexedDB. It is opened on first use. */
export class StudyDatabase implements Notebook {
  readonly #database = new Database<Schema>('rookery-study', SCHEMA_VERSION, (fresh) =>
    fresh.createObjectStore('notes'),
  );

  read(ranges: KeyRange[]): Promise<[key: string, text: string][][]> {
    return this.#database.use((database) => this.#read(database, ranges));
  }

  write(changes: NoteChange[]): Promise<boolean> {
    return this.#database.use((database) => this.#write(database, changes));
  }

  async #read(database: IDBPDatabase<Schema>, ranges: KeyRange[]) {
    const { store, done } = database.transaction('notes');
    const readRange = async ([from, to, limit]: KeyRange): Promise<[string, string][]> => {
      // IndexedDB refuses an empty range, and takes a count of 0 for "all".
      if (from >= to || limit === 0) return [];
      const range = IDBKeyRange.bound(from, to, false, true);
      const count = Math.min(limit, LARGEST_COUNT);
      const [keys, texts] = await Promise.all([
        store.getAllKeys(range, count),
        store.getAll(range, count),
      ]);
      return keys.map((key, index) => [key, texts[index] ?? '']);
    };
    const [found] = await Promise.all([Promise.all(ranges.map(readRange)), done]);
    return found;
  }

  async #write(database: IDBPDatabase<Schema>, changes: NoteChange[]) {
    const transaction = database.transaction('notes', 'readwrite');
    const { store } = transaction;
    const apply = async ([key, , after]: NoteChange) => {
      await (after === '' ? store.delete(key) : store.put(after, key));
    };
    const checkAndApply = async () => {
      const stored = await Promise.all(changes.map(([key]) => store.get(key)));
      if (changes.some(([, before], index) => (stored[index] ?? '') !== before)) return false;
      await Promise.all(changes.filter(([, before, after]) => after !== before).map(apply));
      return true;
    };
    const [isWritten] = await Promise.all([checkAndApply(), transaction.done]);
    return isWritten;
  }
}
