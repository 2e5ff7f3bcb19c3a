// Packs the built site, if there is one, and the OpenAPI file into the relay: `site.ts OUTPUT.cpp`.

import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { parse } from 'yaml';
import { fromRoot } from '../lib/paths.ts';
import { stringView, writeSource } from './cpp-source.ts';

const SITE = fromRoot('build/site');

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(`${SITE}/${folder}`, { withFileTypes: true }).catch(() => []);
  const found = entries.map((entry) =>
    entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : [folder + entry.name],
  );
  return (await Promise.all(found)).flat().sort();
}

async function entryOf(path: string): Promise<string> {
  const content = await readFile(`${SITE}/${path}`);
  const gzipped = gzipSync(content, { level: 9 });
  return `{${stringView(path)}, ${stringView(content)}, ${stringView(gzipped)}}`;
}

const entries = await Promise.all((await filesIn('')).map(entryOf));
const openApi = parse(await readFile(fromRoot('relay/openapi.yaml'), 'utf8'), {
  maxAliasCount: -1,
});
await writeSource(`#include "serve/embedded.hpp"

std::vector<rookery::embedded::File> rookery::embedded::site() {
return {${entries.join(',\n')}};
}

std::string_view rookery::embedded::openapi() {
return ${stringView(JSON.stringify(openApi))};
}
`);
