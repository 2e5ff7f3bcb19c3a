import { signal } from '@lit-labs/signals';
import pieceSets from 'rookery-pieces';

export type PieceSet = keyof typeof pieceSets;

/** The set that every board on the page shows. */
export const pieceSet = signal<PieceSet>('classic');

/** The address of a piece's picture, by its FEN letter. Empty for any other text. */
export function pieceUrl(letter: string, set = pieceSet.get()): string {
  return (pieceSets[set] ?? pieceSets.classic)[letter] ?? '';
}
