import { FileProblem } from './file-bytes.ts';

const LINE_FEED = 10;
const LEAST_LETTERS_TO_DETECT = 3;
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return UTF_8.decode(bytes);
  } catch {
    return undefined;
  }
}

export function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function linesOf(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
  }
  return lines;
}

/** The detector is a large download, so it is not fetched for a name or two with an accent. */
async function encodingOf(sample: Uint8Array): Promise<string> {
  if (new Set(sample.filter((byte) => byte > 127)).size < LEAST_LETTERS_TO_DETECT) return 'latin1';
  const detector = await import('./late-encoding-detector.ts').catch(() => {
    throw new FileProblem(
      'This file is not UTF-8. Choose its encoding, or go online to have it detected.',
    );
  });
  return detector.detectEncoding(sample);
}

/** Turns one file's bytes, which come in pieces, into text. */
export class TextReader {
  /** For the whole file, where its encoding is named or is UTF-16. */
  #whole: TextDecoder | undefined;
  /** For the lines that are not UTF-8, the first of which may come after any amount of ASCII. */
  #other: TextDecoder | undefined;
  #held: Uint8Array | undefined;

  constructor(encoding: string) {
    if (encoding) this.#whole = new TextDecoder(encoding);
  }

  async read(piece: Uint8Array, isLast: boolean): Promise<string> {
    // UTF-16 shows by the zero byte of its first ASCII character.
    const zero = this.#held ? -1 : piece.subarray(0, 64).indexOf(0);
    if (zero >= 0) this.#whole ??= new TextDecoder(zero % 2 === 1 ? 'utf-16le' : 'utf-16be');
    if (this.#whole) return this.#whole.decode(piece, { stream: !isLast });

    const bytes = this.#held ? joined([this.#held, piece]) : piece;
    const end = isLast
      ? bytes.length
      : bytes.lastIndexOf(LINE_FEED) + 1 ||
        bytes.findLastIndex((byte) => byte < 128) + 1 ||
        bytes.length;
    this.#held = bytes.slice(end);
    const complete = bytes.subarray(0, end);
    return asUtf8(complete) ?? this.#readLines(linesOf(complete));
  }

  async #readLines(lines: Uint8Array[]): Promise<string> {
    const texts = lines.map(asUtf8);
    this.#other ??= new TextDecoder(
      await encodingOf(joined(lines.filter((_, index) => texts[index] === undefined))),
    );
    return texts.map((text, index) => text ?? this.#other?.decode(lines[index])).join('');
  }
}
