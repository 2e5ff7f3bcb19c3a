import { detectAll } from 'jschardet';

const LATIN_1 = 'windows-1252';
const CANDIDATES = [LATIN_1, 'windows-1250', 'windows-1251', 'koi8-r'];

/** A few names are little evidence, so the Latin-1 of PGN's standard holds in a close call. */
export function detectEncoding(sample: Uint8Array): string {
  const found = detectAll(sample, { detectEncodings: CANDIDATES, minimumThreshold: 0 });
  const latin = found.find(({ encoding }) => encoding?.toLowerCase() === LATIN_1);
  const [best] = found;
  return best?.encoding && best.confidence > 2 * (latin?.confidence ?? 0) ? best.encoding : LATIN_1;
}
