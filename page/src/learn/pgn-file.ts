import { isFailure } from '#core/types.ts';
import { piecesOf, STUDY_FILES } from '../files/file-pieces.ts';

/** Whether a file, or the first one of an archive, holds games, whatever it is called. */
export async function holdsGames(file: File): Promise<boolean> {
  const { value: piece } = await piecesOf(file, STUDY_FILES).next();
  if (isFailure(piece)) return false;
  return (
    /\.pgn(\.\w+)?$/i.test(piece.member || file.name) ||
    /^\s*(\[\w+\s+"|1\.\s*[a-hN])/.test(piece.text)
  );
}
