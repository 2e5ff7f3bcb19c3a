import type { Archive } from './analysis-types.ts';

/** Keeps texts for as long as it lives. */
export class MemoryArchive implements Archive {
  readonly #shelves = new Map<string, Map<string, string>>();

  async put(shelf: string, key: string, text: string): Promise<void> {
    this.#shelves.set(shelf, (this.#shelves.get(shelf) ?? new Map()).set(key, text));
  }

  async get(shelf: string, key: string): Promise<string[]> {
    const texts = this.#shelves.get(shelf);
    if (key === '') return [...(texts?.values() ?? [])];
    const text = texts?.get(key);
    return text === undefined ? [] : [text];
  }
}
