import { type IDBPDatabase, type IDBPObjectStore, openDB, unwrap } from 'idb';
import type { Batch, KeyRange, Store, StoreEntry } from '#core/store.ts';
import { adoptOldDatabases, type Schema, upgradeDatabase } from './database-upgrade.ts';

export interface DatabaseListener {
  /** A tab with an older page has to let go of the database first. */
  onBlocked(): void;
  /** A newer page needs the database, which is now closed to this one. */
  onSuperseded(): void;
}

const SCHEMA_VERSION = 2;
const FULL = 'The browser has no room left for this site. Delete games, or free some disk space.';

const keysOf = ({ from, to }: KeyRange) => IDBKeyRange.bound(from, to, false, true);

async function readRange(store: IDBPObjectStore<Schema, ['entries'], 'entries'>, range: KeyRange) {
  // IndexedDB refuses an empty range, and takes a count of 0 for "all".
  if (range.from >= range.to || range.limit === 0) return [];
  if (!range.isReversed) return store.getAll(keysOf(range), range.limit);
  const entries: StoreEntry[] = [];
  let cursor = await store.openCursor(keysOf(range), 'prev');
  while (cursor && entries.push(cursor.value) < range.limit) cursor = await cursor.continue();
  return entries;
}

/** The store in IndexedDB, which every tab of this origin shares. Its errors are for the person. */
export class Database implements Store {
  readonly #listener: DatabaseListener;
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  private constructor(listener: DatabaseListener) {
    this.#listener = listener;
  }

  static open(listener: DatabaseListener): Promise<Database> {
    const store = new Database(listener);
    return store.#use(async (database) => {
      await adoptOldDatabases(database, listener.onBlocked);
      return store;
    });
  }

  read(ranges: KeyRange[]): Promise<StoreEntry[][]> {
    return this.#use(async (database) => {
      const { store, done } = database.transaction('entries');
      const reads = Promise.all(ranges.map((range) => readRange(store, range)));
      return (await Promise.all([reads, done]))[0];
    });
  }

  write({ writes, removals }: Batch): Promise<boolean> {
    return this.#use(async (database) => {
      const transaction = database.transaction('entries', 'readwrite');
      const { store, done } = transaction;
      const apply = async () => {
        const checked = writes.filter(({ expected }) => expected !== null);
        const stored = await Promise.all(checked.map(({ key }) => store.get(key)));
        if (checked.some(({ expected }, index) => (stored[index]?.value ?? '') !== expected))
          return false;
        await Promise.all([
          ...writes.map(async ({ key, value }) =>
            value === '' ? store.delete(key) : store.put({ key, value }),
          ),
          ...removals.map(async (range) => range.from < range.to && store.delete(keysOf(range))),
        ]);
        return true;
      };
      const applyOrUndo = apply().catch((error) => {
        // A request that could not even be made would leave the earlier ones standing.
        if (!transaction.error && error?.name !== 'AbortError') transaction.abort();
        throw error;
      });
      return (await Promise.all([applyOrUndo, done]))[0];
    });
  }

  /** Opens the database again if that failed, or if the browser has closed it. */
  async #use<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
    try {
      this.#opening ??= this.#connect();
      return await work(await this.#opening);
    } catch (error) {
      const { name } = (error ?? {}) as Error;
      throw name === 'QuotaExceededError' ? new DOMException(FULL, name) : error;
    }
  }

  #connect(): Promise<IDBPDatabase<Schema>> {
    const forget = () => {
      this.#opening = undefined;
    };
    const opening = openDB<Schema>('rookery', SCHEMA_VERSION, {
      upgrade: (_database, version, _newVersion, transaction) => {
        transaction.done.catch(forget);
        upgradeDatabase(unwrap(transaction), version);
      },
      blocked: this.#listener.onBlocked,
      blocking: () => {
        void opening.then((database) => database.close());
        this.#listener.onSuperseded();
      },
      terminated: forget,
    });
    opening.catch(forget);
    return opening;
  }
}
