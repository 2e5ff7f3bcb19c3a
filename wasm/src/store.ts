/** The storage port, as engine/storage/store.hpp describes it. */

export interface StoreEntry {
  key: string;
  value: string;
}

/** The keys from `from` up to but not including `to`. */
export interface KeyRange {
  from: string;
  to: string;
  limit: number;
  isReversed: boolean;
}

/** In both texts, '' stands for no entry. */
export interface Write extends StoreEntry {
  /** What the key must hold for the batch to be written. */
  expected: string | null;
}

export interface Batch {
  writes: Write[];
  removals: KeyRange[];
}

/** Texts in the order of their keys. Writes take effect in the order of their calls. */
export interface Store {
  /** The entries of each range, all from one moment. */
  read(ranges: KeyRange[]): Promise<StoreEntry[][]>;
  /** The writes and then the removals, or nothing: false if a key was not as expected. */
  write(batch: Batch): Promise<boolean>;
}
