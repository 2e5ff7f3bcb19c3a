import type { DBSchema } from 'idb';
import { checkRevision, NO_SUCH_GAME } from '#core/memory-store.ts';
import type { Failure, GameRecord, GameStore, Summary } from '#core/types.ts';
import { Database } from './database.ts';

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
  readonly #database: Database<Schema>;

  private constructor(database: Database<Schema>) {
    this.#database = database;
  }

  /** `onSuperseded` is called when a newer version of the page needs the database. */
  static async open(onSuperseded: () => void): Promise<GameDatabase> {
    const database = new Database<Schema>(
      'rookery',
      SCHEMA_VERSION,
      (fresh) => {
        fresh.createObjectStore('games', { keyPath: 'id' });
        fresh.createObjectStore('summaries', { keyPath: 'id' });
      },
      onSuperseded,
    );
    return database.use(async () => new GameDatabase(database));
  }

  save(record: GameRecord, summary: Summary): Promise<Failure | undefined> {
    return this.#database.use(async (database) => {
      const transaction = database.transaction(['games', 'summaries'], 'readwrite');
      const write = async () => {
        const games = transaction.objectStore('games');
        const refusal = checkRevision(record, await games.get(record.id));
        if (!refusal)
          await Promise.all([games.put(record), transaction.objectStore('summaries').put(summary)]);
        return refusal;
      };
      const [refusal] = await Promise.all([write(), transaction.done]);
      return refusal;
    });
  }

  async load(id: string): Promise<GameRecord | Failure> {
    return (await this.#database.use((database) => database.get('games', id))) ?? NO_SUCH_GAME;
  }

  list(): Promise<Summary[]> {
    return this.#database.use((database) => database.getAll('summaries'));
  }

  remove(id: string): Promise<void> {
    return this.#database.use(async (database) => {
      const transaction = database.transaction(['games', 'summaries'], 'readwrite');
      await Promise.all([
        transaction.objectStore('games').delete(id),
        transaction.objectStore('summaries').delete(id),
        transaction.done,
      ]);
    });
  }
}
