// This tab's edited version of each game that was on the analysis board, by the game's `origin`.

import { readLocal, writeLocal } from '../shared/local-storage.ts';

const KEY = 'rookery-edited-games';
/** Leaves room in the tab's storage for the board itself. */
const MOST_CHARACTERS_STORED = 2_000_000;

/** The latest last. */
const pgns = new Map(Object.entries(readLocal<Record<string, string>>(KEY, 'sessionStorage')));

export const editedPgnOf = (origin: string) => pgns.get(origin);

/** Without a PGN, it forgets the game. */
export function saveEditedPgn(origin: string, pgn?: string): void {
  pgns.delete(origin);
  if (pgn) pgns.set(origin, pgn);
  let room = MOST_CHARACTERS_STORED;
  const fitting = [...pgns].reverse().filter(([, text]) => {
    room -= text.length;
    return room >= 0;
  });
  writeLocal(KEY, Object.fromEntries(fitting.reverse()), 'sessionStorage');
}
