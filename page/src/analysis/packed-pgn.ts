/** A game travels in an address's fragment as deflated PGN in base64url, so no server ever sees it. */

const LARGEST_PGN_BYTES = 16 * 2 ** 20;

export async function packPgn(pgn: string): Promise<string> {
  const packed = new Blob([pgn]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Rejects if the game is damaged. */
export async function unpackPgn(text: string): Promise<string> {
  const base64 = text.replaceAll('-', '+').replaceAll('_', '/');
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LARGEST_PGN_BYTES) throw new RangeError('The game is too large.');
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const unpacked = packed.stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(unpacked.pipeThrough(bounded)).text();
}
