const SNIFFED_BYTES = 4096;

/** Whether a file holds games, whatever it is called. */
export async function holdsGames(file: File): Promise<boolean> {
  if (/\.pgn$/i.test(file.name)) return true;
  const head = await textOf(file.slice(0, SNIFFED_BYTES)).catch(() => '');
  return /^\s*(\[\w+\s+"|1\.\s*[a-hN])/.test(head);
}

/** PGN comes in UTF-8, in UTF-16 with a mark, and in the Latin-1 that its standard asks for. */
export async function textOf(content: Blob): Promise<string> {
  const bytes = new Uint8Array(await content.arrayBuffer());
  if (bytes[0] === 0xff) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}
