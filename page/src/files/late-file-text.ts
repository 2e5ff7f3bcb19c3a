import { bytesOf } from './file-bytes.ts';
import type { Piece } from './file-pieces.ts';
import { joined, TextReader } from './text-reader.ts';

const PIECE_BYTES = 2 ** 18;

export async function* readPieces(
  content: Blob,
  extensions: string[],
  encoding: string,
): AsyncGenerator<Piece> {
  let reader: TextReader | undefined;
  let parts: Uint8Array[] = [];
  let size = 0;
  let member = '';
  const cut = async (last: boolean, progress: number): Promise<Piece> => {
    const first = !reader;
    reader ??= new TextReader(encoding);
    const text = await reader.read(joined(parts), last);
    [parts, size] = [[], 0];
    if (last) reader = undefined;
    return { text, member: member.split('/').at(-1) ?? '', place: { first, last }, progress };
  };
  for await (const next of bytesOf(content, extensions)) {
    const isOtherMember = size > 0 && next.member !== member;
    if (isOtherMember || size >= PIECE_BYTES)
      yield await cut(isOtherMember, Math.min(next.progress, 0.99));
    member = next.member;
    parts.push(next.bytes);
    size += next.bytes.length;
  }
  yield await cut(true, 1);
}
