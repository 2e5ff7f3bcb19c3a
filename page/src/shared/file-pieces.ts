import { type Failure, failure } from '#core/types.ts';

const PIECE_BYTES = 2 ** 18;

export interface Piece {
  bytes: Uint8Array;
  place: { first: boolean; last: boolean };
  /** From 0 to 1, once this piece is taken in. */
  progress: number;
}

/** A file as the core reads it, one piece after the other. An empty file has one. */
export async function* piecesOf(content: Blob): AsyncGenerator<Piece | Failure> {
  for (let start = 0, last = false; !last; start += PIECE_BYTES) {
    const end = Math.min(start + PIECE_BYTES, content.size);
    const piece = await content.slice(start, end).arrayBuffer().catch(String);
    if (typeof piece === 'string') {
      yield failure('bad_request', `The file cannot be read. ${piece}`);
      return;
    }
    last = end === content.size;
    const progress = last ? 1 : end / content.size;
    yield { bytes: new Uint8Array(piece), place: { first: start === 0, last }, progress };
  }
}
