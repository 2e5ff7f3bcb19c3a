import type { KeyRange, Notebook, NoteChange } from './study-types.ts';

/** Keeps study material and histories for as long as it lives. */
export class MemoryNotebook implements Notebook {
  readonly #texts = new Map<string, string>();
  #sortedKeys: string[] = [];

  async read(ranges: KeyRange[]): Promise<[key: string, text: string][][]> {
    return ranges.map(([from, to, limit]) => {
      const start = this.#placeOf(from);
      const keys = this.#sortedKeys.slice(start, Math.min(this.#placeOf(to), start + limit));
      return keys.map((key) => [key, this.#texts.get(key) ?? '']);
    });
  }

  async write(changes: NoteChange[]): Promise<boolean> {
    const texts = this.#texts;
    if (changes.some(([key, before]) => (texts.get(key) ?? '') !== before)) return false;
    const added = new Set(changes.map(([key]) => key).filter((key) => !texts.has(key)));
    for (const [key, , after] of changes) {
      if (after === '') texts.delete(key);
      else texts.set(key, after);
    }
    // Two runs that are in order already, which the sort only has to merge.
    if (added.size > 0) this.#sortedKeys = this.#sortedKeys.concat([...added].sort()).sort();
    if (this.#sortedKeys.length > texts.size)
      this.#sortedKeys = this.#sortedKeys.filter((key) => texts.has(key));
    return true;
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
