import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const CHROMIUM =
  process.env.CHROMIUM_BIN ??
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];
