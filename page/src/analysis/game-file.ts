import { type Failure, type FilePage, isFailure } from '#core/types.ts';
import { piecesOf, textOf, withGap } from '../files/file-pieces.ts';
import { observed } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';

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
  readonly content: Blob;
  @observed games = 0;
  /** From 0 to 1. */
  @observed progress = 0;
  /** The player with the most games. */
  @observed player = '';
  @observed words = '';
  @observed listing: FilePage | undefined;
  /** The game that is on the board, counted from 1. */
  @observed picked = 0;

  readonly #onFirstGame: () => Promise<void>;
  #isClosed = false;

  /** `onFirstGame` does not wait for the rest of the file. */
  constructor(content: Blob, onFirstGame: () => Promise<void>) {
    this.name = content instanceof File ? content.name : 'Pasted games';
    this.content = content;
    this.#onFirstGame = onFirstGame;
  }

  /** Reads from the start, in the encoding that is chosen now. */
  async read(): Promise<Failure | undefined> {
    this.games = this.progress = 0;
    let first = true;
    for await (const piece of piecesOf(this.content)) {
      if (this.#isClosed) break;
      const read = isFailure(piece)
        ? piece
        : await backend.ask(
            'analysis.readFile',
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
      if (!hadGames && this.games > 0 && !this.#isClosed) await this.#onFirstGame();
      if (!hadGames || this.progress === 1) await this.list(this.words, this.listing?.offset);
    }
    return undefined;
  }

  async list(words: string, offset = 0): Promise<void> {
    this.words = words;
    const listing = await backend.ask('analysis.listFile', { words, offset });
    if (!isFailure(listing)) this.listing = listing;
  }

  close(): void {
    this.#isClosed = true;
    this.progress = 1;
  }
}
