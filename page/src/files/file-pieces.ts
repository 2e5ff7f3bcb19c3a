import { type Failure, failure, isFailure } from '#core/types.ts';

export const GAME_FILES = ['.pgn', '.txt'];
export const STUDY_FILES = ['.pgn', '.csv', '.tsv', '.json', '.jsonl', '.txt'];

/** The encoding for every file opened in this tab. Empty means that it is detected. */
export const fileEncoding = { chosen: '' };

export interface Piece {
  text: string;
  /** The file's name within an archive, and otherwise empty. */
  member: string;
  /** Within that file. */
  place: { first: boolean; last: boolean };
  /** From 0 to 1, once this piece is taken in. Only the very last one has 1. */
  progress: number;
}

/** The text of a file, or of each file in an archive, piece by piece. An empty file has one. */
export async function* piecesOf(
  content: Blob,
  extensions = GAME_FILES,
): AsyncGenerator<Piece | Failure> {
  try {
    const { readPieces } = await import('./late-file-text.ts');
    // What is pasted is text already.
    yield* readPieces(content, extensions, content instanceof File ? fileEncoding.chosen : 'utf-8');
  } catch (error) {
    const { name, message } = error as Error;
    yield failure(
      'bad_request',
      name === 'FileProblem' ? message : `The file cannot be read. ${error}`,
    );
  }
}

/** With a gap after each file of an archive, so that several can be read as one. */
export const withGap = ({ text, member, place }: Piece): string =>
  member && place.last ? `${text}\n\n` : text;

/** It stops once it has more than `mostCharacters`. */
export async function textOf(content: Blob, mostCharacters: number): Promise<string | Failure> {
  let text = '';
  for await (const piece of piecesOf(content)) {
    if (isFailure(piece)) return piece;
    text += withGap(piece);
    if (text.length > mostCharacters) break;
  }
  return text;
}
