// Version 1 kept games, analyses and study in three databases. Each step here is one transaction,
// so an upgrade that is interrupted goes on at the next start.

import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import type { StoreEntry } from '#core/store.ts';

export interface Schema extends DBSchema {
  entries: { key: string; value: StoreEntry };
}

const ENTRIES_A_STEP = 2000;

const makeKey = (...parts: string[]) => `${parts.join('\t')}\t`;

function archiveEntry(key: IDBValidKey, value: string): StoreEntry {
  const [shelf, id] = key as [string, string];
  return shelf.endsWith('-times')
    ? { key: makeKey('archive-times', shelf.slice(0, -6), id), value: value.padStart(16, '0') }
    : { key: makeKey('archive', shelf, id), value };
}

const OLD_DATABASES = [
  { name: 'rookery-archive', entryOf: archiveEntry },
  {
    name: 'rookery-study',
    entryOf: (key: IDBValidKey, value: string) => ({ key: `${key}`, value }),
  },
];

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
  entryOf: typeof archiveEntry,
): Promise<void> {
  for (const name of old.objectStoreNames) {
    for (;;) {
      const keys = await old.getAllKeys(name, null, ENTRIES_A_STEP);
      if (keys.length === 0) break;
      const values: string[] = await old.getAll(name, null, ENTRIES_A_STEP);
      const { store, done } = database.transaction('entries', 'readwrite', {
        durability: 'strict',
      });
      const adding = keys.map(async (key, index) => {
        const entry = entryOf(key, values[index] ?? '');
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
    for (const { name, entryOf } of OLD_DATABASES) {
      if (!present.some((info) => info.name === name)) continue;
      // The higher version shuts old tabs out, so none of them writes behind the move.
      const old = await openDB(name, 2, { blocked });
      await moveEntries(old, database, entryOf).finally(() => old.close());
      await deleteDB(name);
    }
  };
  await (navigator.locks?.request('rookery-upgrade', adopt) ?? adopt());
}
