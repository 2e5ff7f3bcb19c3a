import type { Batch, KeyRange, Store, StoreEntry } from './store.ts';

/** Keeps entries for as long as it lives. */
export class MemoryStore implements Store {
  readonly #values = new Map<string, string>();
  #sortedKeys: string[] = [];

  async read(ranges: KeyRange[]): Promise<StoreEntry[][]> {
    return ranges.map((range) =>
      this.#keysIn(range).map((key) => ({ key, value: this.#values.get(key) ?? '' })),
    );
  }

  async write({ writes, removals }: Batch): Promise<boolean> {
    const values = this.#values;
    if (
      writes.some(({ key, expected }) => expected !== null && (values.get(key) ?? '') !== expected)
    )
      return false;
    const added = new Set(writes.map(({ key }) => key).filter((key) => !values.has(key)));
    for (const { key, value } of writes) {
      if (value === '') values.delete(key);
      else values.set(key, value);
    }
    // Two runs that are in order already, which the sort only has to merge.
    if (added.size > 0) this.#sortedKeys = this.#sortedKeys.concat([...added].sort()).sort();
    for (const key of removals.flatMap((range) => this.#keysIn(range))) values.delete(key);
    if (this.#sortedKeys.length > values.size)
      this.#sortedKeys = this.#sortedKeys.filter((key) => values.has(key));
    return true;
  }

  #keysIn({ from, to, limit, isReversed }: KeyRange): string[] {
    const [start, end] = [this.#placeOf(from), this.#placeOf(to)];
    return isReversed
      ? this.#sortedKeys.slice(Math.max(start, end - limit), end).reverse()
      : this.#sortedKeys.slice(start, Math.min(end, start + limit));
  }

  /** How many keys come before this one. */
  #placeOf(key: string): number {
    let [low, high] = [0, this.#sortedKeys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#sortedKeys[middle] ?? '') < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
