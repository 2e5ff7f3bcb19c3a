import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const find = (program: string) =>
  process.env.CHROMIUM_BIN ??
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

export const CHROMIUM = find('chromium');
/** Chromium without its own window, which takes a third of a short test's time. */
export const HEADLESS_SHELL = find('chromium-headless-shell');

export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];
