// Packs the opening list, the puzzles and the primer for engine/study: `study.ts OUTPUT.cpp`.

import { readFile } from 'node:fs/promises';
import { openingList } from '../lib/openings.ts';
import { fromRoot } from '../lib/paths.ts';
import { stringView, writeSource } from './cpp-source.ts';

const starter = (name: string) => readFile(fromRoot(`engine/study/starter/${name}`));

const supplies = [await openingList(), await starter('puzzles.csv'), await starter('primer.json')];
await writeSource(`#include "study/starter.hpp"

namespace rookery {

Supplies starter_supplies() {
return {${supplies.map(stringView).join(',\n')}};
}

}  // namespace rookery
`);
