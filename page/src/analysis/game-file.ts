import type { FileListing } from '#core/analysis-types.ts';
import { type Failure, isFailure } from '#core/types.ts';
import type { Backend } from '../backend/backend.ts';
import { piecesOf, textOf, withGap } from '../files/file-pieces.ts';

const LONGEST_FEN_BYTES = 512;

/** The text of a file or a paste that holds one position and no game. */
export async function fenIn(content: Blob): Promise<string | undefined> {
  if (content.size > LONGEST_FEN_BYTES) return undefined;
  const read = await textOf(content, LONGEST_FEN_BYTES);
  if (typeof read !== 'string' || read.length > LONGEST_FEN_BYTES) return undefined;
  const text = read.replace(/[^!-~]+/g, ' ').trim();
  return /^\w+(\/\w+){6,}(\s|$)/.test(text) ? text : undefined;
}

/** A PGN file that the core reads piece by piece, and the part of its list that is shown. */
export class GameFile {
  readonly name: string;
  games = 0;
  /** From 0 to 1. */
  progress = 0;
  /** The one with most games. */
  player = '';
  words = '';
  listing: FileListing | undefined;
  /** The game that is on the board, counted from 1. */
  picked = 0;

  readonly #backend: Backend;
  readonly #onChange: () => void;
  #isClosed = false;
  #readAgain: (() => Promise<unknown>) | undefined;

  constructor(name: string, backend: Backend, onChange: () => void) {
    this.name = name;
    this.#backend = backend;
    this.#onChange = onChange;
  }

  /** `onFirstGame` does not wait for the rest of the file. */
  async read(content: Blob, onFirstGame: () => Promise<unknown>): Promise<Failure | undefined> {
    this.#readAgain = () => this.read(content, onFirstGame);
    Object.assign(this, { games: 0, progress: 0 });
    let first = true;
    for await (const piece of piecesOf(content)) {
      if (this.#isClosed) break;
      const read = isFailure(piece)
        ? piece
        : await this.#backend.ask<{ games: number; player: string }>(
            'desk_read_file',
            { first, last: piece.progress === 1 },
            { bytes: new TextEncoder().encode(withGap(piece)) },
          );
      first = false;
      if (isFailure(read)) {
        this.progress = 1;
        return read;
      }
      const hadGames = this.games > 0;
      Object.assign(this, read, { progress: isFailure(piece) ? 1 : piece.progress });
      if (!hadGames && this.games > 0 && !this.#isClosed) await onFirstGame();
      if (!hadGames || this.progress === 1) await this.list(this.words, this.listing?.offset);
      this.#onChange();
    }
    return undefined;
  }

  /** In the encoding that is chosen now. */
  async readAgain(): Promise<void> {
    if (this.progress < 1) return;
    await this.#readAgain?.();
    this.#onChange();
  }

  async list(words: string, offset = 0): Promise<void> {
    this.words = words;
    const listing = await this.#backend.ask<FileListing>('desk_list_file', { words, offset });
    if (!isFailure(listing)) this.listing = listing;
    this.#onChange();
  }

  close(): void {
    this.#isClosed = true;
    this.progress = 1;
  }
}
