import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { checkRevision, NO_SUCH_GAME } from '#core/memory-store.ts';
import type { Failure, GameRecord, GameStore, Summary } from '#core/types.ts';

export interface GameLibrary extends GameStore {
  list(): Promise<Summary[]>;
  remove(id: string): Promise<void>;
}

interface Schema extends DBSchema {
  games: { key: string; value: GameRecord };
  /** Apart from the games, so that listing reads no moves. */
  summaries: { key: string; value: Summary };
}

const SCHEMA_VERSION = 1;

/** Games in IndexedDB, which every tab of this origin shares. */
export class GameDatabase implements GameLibrary {
  readonly #database: IDBPDatabase<Schema>;

  private constructor(database: IDBPDatabase<Schema>) {
    this.#database = database;
  }

  /** `onSuperseded` is called when a newer version of the page needs the database. */
  static async open(onSuperseded: () => void): Promise<GameDatabase> {
    const database = await openDB<Schema>('rookery', SCHEMA_VERSION, {
      upgrade(fresh) {
        fresh.createObjectStore('games', { keyPath: 'id' });
        fresh.createObjectStore('summaries', { keyPath: 'id' });
      },
      blocking() {
        database.close();
        onSuperseded();
      },
    });
    return new GameDatabase(database);
  }

  async save(record: GameRecord, summary: Summary): Promise<Failure | undefined> {
    const transaction = this.#database.transaction(['games', 'summaries'], 'readwrite');
    const write = async () => {
      const games = transaction.objectStore('games');
      const refusal = checkRevision(record, await games.get(record.id));
      if (!refusal)
        await Promise.all([games.put(record), transaction.objectStore('summaries').put(summary)]);
      return refusal;
    };
    const [refusal] = await Promise.all([write(), transaction.done]);
    return refusal;
  }

  async load(id: string): Promise<GameRecord | Failure> {
    return (await this.#database.get('games', id)) ?? NO_SUCH_GAME;
  }

  list(): Promise<Summary[]> {
    return this.#database.getAll('summaries');
  }

  async remove(id: string): Promise<void> {
    const transaction = this.#database.transaction(['games', 'summaries'], 'readwrite');
    await Promise.all([
      transaction.objectStore('games').delete(id),
      transaction.objectStore('summaries').delete(id),
      transaction.done,
    ]);
  }
}
