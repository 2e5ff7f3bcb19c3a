// Version 1 kept games, analyses and study in three databases. Each step here is one transaction,
// so an upgrade that is interrupted goes on at the next start.

import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import type { StoreEntry } from '#core/store.ts';

export interface Schema extends DBSchema {
  entries: { key: string; value: StoreEntry };
}

const ENTRIES_A_STEP = 2000;

const makeKey = (...parts: string[]) => `${parts.join('\t')}\t`;

type Conversion = (key: IDBValidKey, value: string) => StoreEntry[];

const OLD_DATABASES: Record<string, Conversion> = {
  'rookery-study': (key, value) => [{ key: key as string, value }],
  // Its texts had no time of writing, so they count as the oldest.
  'rookery-archive': (key, value) => [
    { key: makeKey('archive', ...(key as string[])), value },
    { key: makeKey('archive-times', ...(key as string[])), value: '0'.repeat(16) },
  ],
};

/** Puts old games where the core looks for them, which then rewrites them in its own format. */
export function upgradeDatabase(transaction: IDBTransaction, version: number): void {
  const { db } = transaction;
  const entries = db.createObjectStore('entries', { keyPath: 'key' });
  if (version === 0) return;
  const games = transaction.objectStore('games').openCursor();
  games.onsuccess = () => {
    const cursor = games.result;
    if (cursor) {
      entries.put({
        key: makeKey('old-game', `${cursor.key}`),
        value: JSON.stringify(cursor.value),
      });
      cursor.continue();
    } else {
      db.deleteObjectStore('games');
      db.deleteObjectStore('summaries');
    }
  };
}

/** Each part leaves the old database once it is in the new one, so a full disk is no obstacle. */
async function moveEntries(
  old: IDBPDatabase,
  database: IDBPDatabase<Schema>,
  convert: Conversion,
): Promise<void> {
  for (const name of old.objectStoreNames) {
    for (;;) {
      const keys = await old.getAllKeys(name, null, ENTRIES_A_STEP);
      if (keys.length === 0) break;
      const values: string[] = await old.getAll(name, null, ENTRIES_A_STEP);
      const { store, done } = database.transaction('entries', 'readwrite', {
        durability: 'strict',
      });
      const entries = keys.flatMap((key, index) => convert(key, values[index] ?? ''));
      const adding = entries.map(async (entry) => {
        if (!(await store.getKey(entry.key))) await store.put(entry);
      });
      await Promise.all([...adding, done]);
      await old.delete(name, IDBKeyRange.upperBound(keys.at(-1)));
    }
  }
}

/** Runs at each start, because a tab with the old page can make these databases again. */
export async function adoptOldDatabases(database: IDBPDatabase<Schema>, blocked: () => void) {
  const adopt = async () => {
    const present = await indexedDB.databases();
    for (const [name, convert] of Object.entries(OLD_DATABASES)) {
      if (!present.some((info) => info.name === name)) continue;
      // The higher version shuts old tabs out, so none of them writes behind the move.
      const old = await openDB(name, 2, { blocked });
      await moveEntries(old, database, convert).finally(() => old.close());
      await deleteDB(name);
    }
  };
  await (navigator.locks?.request('rookery-upgrade', adopt) ?? adopt());
}
