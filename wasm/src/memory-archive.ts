import type { Archive } from './analysis-types.ts';
import { MOST_ON_SHELF } from './archive-limits.ts';

/** Keeps texts for as long as it lives. */
export class MemoryArchive implements Archive {
  readonly #shelves = new Map<string, Map<string, string>>();

  async put(shelf: string, key: string, text: string): Promise<void> {
    const texts = this.#shelves.get(shelf) ?? new Map<string, string>();
    this.#shelves.set(shelf, texts);
    texts.delete(key);
    if (text) texts.set(key, text);
    const [oldest = ''] = texts.keys();
    if (texts.size > (MOST_ON_SHELF[shelf] ?? Infinity)) texts.delete(oldest);
  }

  async get(shelf: string, key: string): Promise<string[]> {
    const texts = this.#shelves.get(shelf);
    if (key === '') return [...(texts?.values() ?? [])];
    const text = texts?.get(key);
    return text === undefined ? [] : [text];
  }
}
