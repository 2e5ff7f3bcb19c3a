// Packs the opening list, the puzzles, the primer and the policy net: `study.ts OUTPUT.cpp`.
// The opening list lies beside that file.

import { dirname, parse } from 'node:path';
import { gatherAssets, readNet } from '../site/assets.ts';
import { stringView, writeSource } from './cpp-source.ts';

const assets = await gatherAssets(dirname(process.argv[2] ?? ''));
const cases = [...assets, ['policy.bin', await readNet('policy')] as const].map(
  ([file, text]) => `if (name == "${parse(file).name}") return ${stringView(text)};`,
);
await writeSource(`#include "study/starter.hpp"

namespace rookery {

std::string_view starter_asset(std::string_view name) {
${cases.join('\n')}
return {};
}

}  // namespace rookery
`);
