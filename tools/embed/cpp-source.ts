import { readFile, writeFile } from 'node:fs/promises';

const BYTES_PER_LINE = 4096;

/** Any bytes as a C++ `std::string_view`. */
export function stringView(content: string | Uint8Array): string {
  const bytes = Buffer.from(content);
  const lines: string[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_PER_LINE) {
    const text = bytes.toString('latin1', at, at + BYTES_PER_LINE);
    const octal = (byte: string) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
    lines.push(`"${text.replace(/[^ -~]|["\\?]/g, octal)}"`);
  }
  return `std::string_view(${lines.join('\n') || '""'}, ${bytes.length})`;
}

/** To the path that the script was given. An unchanged file is left alone, so nothing is rebuilt. */
export async function writeSource(source: string): Promise<void> {
  const path = process.argv[2];
  if (!path) throw new Error('Name the C++ file to write.');
  if ((await readFile(path, 'utf8').catch(() => '')) !== source) await writeFile(path, source);
}
