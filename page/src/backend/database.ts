import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const FULL = 'The browser has no room left for this site. Delete games, or free some disk space.';

/** One IndexedDB database. It is opened on first use, and again if that failed or the browser closed it. */
export class Database<Schema extends DBSchema> {
  readonly #open: () => Promise<IDBPDatabase<Schema>>;
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  /** `onSuperseded` is called when a newer version of the page needs the database. */
  constructor(
    name: string,
    version: number,
    upgrade: (fresh: IDBPDatabase<Schema>) => void,
    onSuperseded?: () => void,
  ) {
    const forget = () => {
      this.#opening = undefined;
    };
    const blocking = () => {
      void this.#opening?.then((database) => database.close());
      onSuperseded?.();
    };
    this.#open = () => {
      const opening = openDB<Schema>(name, version, { upgrade, blocking, terminated: forget });
      opening.catch(forget);
      return opening;
    };
  }

  /** What it throws is shown to the person. */
  async use<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
    try {
      this.#opening ??= this.#open();
      return await work(await this.#opening);
    } catch (error) {
      const { name } = (error ?? {}) as Error;
      throw name === 'QuotaExceededError' ? new DOMException(FULL, name) : error;
    }
  }
}
