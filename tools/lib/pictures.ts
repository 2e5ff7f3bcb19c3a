import { readFileSync } from 'node:fs';
import { DATA } from './paths.ts';

/** A picture whose position is known. */
export interface KnownPicture {
  name: string;
  bytes: Buffer;
  /** Null if it shows no board. */
  placement: string | null;
}

/** The test data's captures of screens and its scans of books. */
export function realPictures(): (KnownPicture & { isBook: boolean })[] {
  const manifest: { file: string; placement: string | null; kind: string }[] = JSON.parse(
    readFileSync(`${DATA}/screenshots/manifest.json`, 'utf8'),
  );
  return manifest.map(({ file, placement, kind }) => ({
    name: file,
    bytes: readFileSync(`${DATA}/screenshots/${file}`),
    placement,
    isBook: kind === 'book',
  }));
}

/** From a8 to h1, with a space for an empty square. */
export function lettersOf(placement: string): string[] {
  return [...placement.replace(/\d/g, (count) => ' '.repeat(Number(count))).replaceAll('/', '')];
}

/** Without a reading, all of them. */
export function wrongSquares(truth: string, reading = ''): string[] {
  const read = lettersOf(reading);
  return lettersOf(truth).flatMap((letter, at) =>
    letter === read[at] ? [] : [`${'abcdefgh'[at % 8]}${8 - (at >> 3)}`],
  );
}
