/** A game travels in an address's fragment as deflated PGN in base64url, so no server ever sees it. */

const PREFIX = '#/analysis';
const LARGEST_PGN_BYTES = 16 * 2 ** 20;

export function isAnalysisAddress(hash: string): boolean {
  return hash === PREFIX || hash.startsWith(`${PREFIX}/`);
}

export async function addressOf(pgn: string): Promise<string> {
  const packed = new Blob([pgn]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${PREFIX}/${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Empty for an address without a game. Rejects if the game is damaged. */
export async function pgnIn(hash: string): Promise<string> {
  const base64 = hash
    .slice(PREFIX.length + 1)
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  if (!base64) return '';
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
