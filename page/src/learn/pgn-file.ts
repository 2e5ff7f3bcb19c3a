import { isFailure } from '#core/types.ts';
import { piecesOf, STUDY_FILES } from '../files/file-pieces.ts';

/** What the first games of a PGN have. */
export interface PgnTraits {
  /** Tags that say which side it is prepared for. */
  hasSides: boolean;
  hasPositions: boolean;
}

/** Unset unless the file, or the first one of an archive, holds games, whatever it is called. */
export async function traitsOfPgn(file: File): Promise<PgnTraits | undefined> {
  const { value: piece } = await piecesOf(file, STUDY_FILES).next();
  if (isFailure(piece)) return undefined;
  const isPgn =
    /\.pgn(\.\w+)?$/i.test(piece.member || file.name) ||
    /^\s*(\[\w+\s+"|1\.\s*[a-hN])/.test(piece.text);
  if (!isPgn) return undefined;
  return {
    hasSides: /\[(Orientation|ChesstempoRepertoireColou?r)\s/i.test(piece.text),
    hasPositions: /\[FEN\s/i.test(piece.text),
  };
}
