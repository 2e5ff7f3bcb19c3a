import { readdir, readFile } from 'node:fs/promises';
import { DATA } from './paths.ts';

/** The picture model never trains on these, so they show how it does in styles new to it. */
export const HELD_OUT_SETS = ['alfarishy', 'celtic', 'kosal'];

export async function pieceSetNames(): Promise<string[]> {
  const entries = await readdir(`${DATA}/pieces`, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

/** The set's SVG files, by FEN letter. */
export async function readPieceSet(name: string): Promise<Map<string, string>> {
  const pieces = new Map<string, string>();
  for (const letter of 'PNBRQKpnbrqk') {
    const role = letter.toUpperCase();
    const file = `${DATA}/pieces/${name}/${letter === role ? 'w' : 'b'}${role}.svg`;
    pieces.set(letter, await readFile(file, 'utf8'));
  }
  return pieces;
}
