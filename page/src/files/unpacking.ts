import { Gunzip, Unzip, UnzipInflate } from 'fflate';
import { Decompress } from 'fzstd';

/** `member` is a file's name within an archive, and otherwise empty. */
export type OnBytes = (bytes: Uint8Array, member: string) => void;

export interface Unpacker {
  push(bytes: Uint8Array, isLast: boolean): void;
}

function unzipper(onBytes: OnBytes, isWanted: (name: string) => boolean): Unpacker {
  const unzip = new Unzip((file) => {
    if (!isWanted(file.name.split('/').at(-1) ?? '')) return;
    file.ondata = (error, bytes) => {
      if (error) throw error;
      onBytes(bytes, file.name);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  return unzip;
}

export function unpackerFor(
  format: 'gzip' | 'zstd' | 'zip',
  onBytes: OnBytes,
  isWanted: (name: string) => boolean,
): Unpacker {
  if (format === 'zip') return unzipper(onBytes, isWanted);
  const take = (bytes: Uint8Array) => onBytes(bytes, '');
  return format === 'gzip' ? new Gunzip(take) : new Decompress(take);
}
