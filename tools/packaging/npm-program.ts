// Lays out the npm package that holds the program: `npm-program.ts FOLDER PROGRAM_FOLDER PLATFORM`.

import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { packageFor } from './platform.ts';
import { PROJECT, writeJson } from './project.ts';

const [folder = '', program = '', platform = ''] = process.argv.slice(2);
const [os, cpu] = platform.split('-');

await cp(program, folder, { recursive: true });
await writeJson(join(folder, 'package.json'), {
  name: packageFor(platform),
  version: PROJECT.version,
  description: `The rookery program for ${platform}. Install the package rookery instead.`,
  license: PROJECT.license,
  os: [os],
  cpu: [cpu],
  ...(os === 'linux' && { libc: ['glibc'] }),
  preferUnplugged: true,
});
