import { readLocal, writeLocal } from '../shared/local-storage.ts';

const KEY = 'rookery-edited-games';
/** Leaves room in the tab's storage for the board itself. */
const MOST_CHARACTERS_STORED = 2_000_000;

/** What has been made of each game that was on the analysis board, as PGN by its `origin`. */
export class EditedGames {
  /** The latest last. */
  readonly #pgns = new Map(
    Object.entries(readLocal<Record<string, string>>(KEY, 'sessionStorage')),
  );

  get(origin: string): string | undefined {
    return this.#pgns.get(origin);
  }

  /** Without a PGN, it forgets the game. */
  set(origin: string, pgn?: string): void {
    this.#pgns.delete(origin);
    if (pgn) this.#pgns.set(origin, pgn);
    let room = MOST_CHARACTERS_STORED;
    const fitting = [...this.#pgns].reverse().filter(([, text]) => {
      room -= text.length;
      return room >= 0;
    });
    writeLocal(KEY, Object.fromEntries(fitting.reverse()), 'sessionStorage');
  }
}
