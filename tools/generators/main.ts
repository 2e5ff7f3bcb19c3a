// Writes the files that follow from the core's catalogue: `main.ts [FOLDER]`.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromRoot } from '../lib/paths.ts';
import type { Catalogue } from './schema.ts';
import { writeToolDocs } from './tool-docs.ts';
import { writeTypes } from './typescript.ts';

const catalogue: Catalogue = JSON.parse(
  execFileSync(fromRoot('build/bin/rookery'), ['tools', '--full'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  }),
);
const files = {
  'docs/tools.md': writeToolDocs(catalogue.tools),
  'wasm/src/generated.ts': writeTypes(catalogue),
};
for (const [name, text] of Object.entries(files)) {
  const path = join(process.argv[2] ?? fromRoot('.'), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
