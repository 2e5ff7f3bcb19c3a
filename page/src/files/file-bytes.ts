import { unpackerFor } from './unpacking.ts';

const READ_BYTES = 2 ** 18;
/** zstd can make 64 MB of so much, and all of that is in memory at once. */
const PACKED_STEP_BYTES = 2 ** 11;
// Games and puzzles pack to between a third and a twentieth of their size.
const MOST_GROWTH = 200;
const UNQUESTIONED_BYTES = 32 * 2 ** 20;

/** By their first bytes. Lichess's files start with the second mark of zstd. */
const PACKINGS = [
  ['1f8b', 'gzip'],
  ['28b52ffd', 'zstd'],
  ['502a4d18', 'zstd'],
  ['504b0304', 'zip'],
] as const;
const UNREADABLE = [
  ['425a68', 'packed with bzip2. Unpack it first'],
  ['fd377a58', 'packed with xz. Unpack it first'],
  ['377abcaf', 'packed with 7-Zip. Unpack it first'],
  ['52617221', 'packed with RAR. Unpack it first'],
  ['d0cf11e0', 'a workbook. Save the sheet as CSV'],
] as const;

/** Its message is a whole sentence for the user. */
export class FileProblem extends Error {
  override name = 'FileProblem';
}

export interface FileBytes {
  bytes: Uint8Array;
  /** The file's name within an archive, and otherwise empty. */
  member: string;
  /** From 0 to 1. */
  progress: number;
}

async function* stored(content: Blob): AsyncGenerator<FileBytes> {
  for (let start = 0; start < content.size; start += READ_BYTES) {
    const bytes = new Uint8Array(await content.slice(start, start + READ_BYTES).arrayBuffer());
    yield { bytes, member: '', progress: (start + bytes.length) / content.size };
  }
}

async function* unpacked(
  content: Blob,
  format: (typeof PACKINGS)[number][1],
  extensions: string[],
): AsyncGenerator<FileBytes> {
  const ready: FileBytes[] = [];
  let [read, made] = [0, 0];
  const take = (bytes: Uint8Array, member: string) => {
    made += bytes.length;
    if (made > UNQUESTIONED_BYTES && made > MOST_GROWTH * read)
      throw new FileProblem(
        `This file unpacks to more than ${MOST_GROWTH} times its size. If it really holds games, unpack it first.`,
      );
    for (let start = 0; start < bytes.length; start += READ_BYTES)
      ready.push({
        bytes: bytes.slice(start, start + READ_BYTES),
        member,
        progress: read / content.size,
      });
  };
  // macOS adds a hidden twin of each file to the archives that it makes.
  const isWanted = (name: string) =>
    !/^(\.|readme|licen)/i.test(name) && extensions.some((end) => name.toLowerCase().endsWith(end));
  const unpacker = unpackerFor(format, take, isWanted);
  for await (const { bytes } of stored(content)) {
    for (let start = 0; start < bytes.length; start += PACKED_STEP_BYTES) {
      const step = bytes.subarray(start, start + PACKED_STEP_BYTES);
      read += step.length;
      try {
        unpacker.push(step, read === content.size);
      } catch (error) {
        if (error instanceof FileProblem) throw error;
        throw new FileProblem(
          `This file cannot be unpacked; it may be damaged or cut short. ${error}`,
        );
      }
      yield* ready.splice(0);
    }
  }
  if (made === 0 && format === 'zip')
    throw new FileProblem(
      `This archive holds no file that ends in ${extensions.join(' or ')}. If it is a workbook, save the sheet as CSV.`,
    );
}

/** A file's content, unpacked if need be. Of an archive, the files with one of the `extensions`. */
export async function* bytesOf(content: Blob, extensions: string[]): AsyncGenerator<FileBytes> {
  const head = new Uint8Array(await content.slice(0, 4).arrayBuffer());
  const mark = Array.from(head, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const unreadable = UNREADABLE.find(([start]) => mark.startsWith(start));
  if (unreadable) throw new FileProblem(`This file is ${unreadable[1]}.`);
  const packing = PACKINGS.find(([start]) => mark.startsWith(start));
  yield* packing ? unpacked(content, packing[1], extensions) : stored(content);
}
