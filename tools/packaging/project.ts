import { readFile, writeFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.ts';

interface Project {
  name: string;
  version: string;
  description: string;
  license: string;
  engines: Record<string, string>;
}

export const PROJECT: Project = JSON.parse(await readFile(fromRoot('package.json'), 'utf8'));

/** Those that a release builds the program for, as Node.js names them. */
export const PLATFORMS = ['darwin-arm64', 'darwin-x64', 'linux-arm64', 'linux-x64', 'win32-x64'];

export const writeJson = (path: string, value: unknown) =>
  writeFile(path, `${JSON.stringify(value, null, 2)}\n`);
