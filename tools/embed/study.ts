// Packs the opening list, the puzzles and the primer for engine/study: `study.ts OUTPUT.cpp`.
// The opening list lies beside that file.

import { dirname } from 'node:path';
import { gatherSupplies } from '../site/supplies.ts';
import { stringView, writeSource } from './cpp-source.ts';

const supplies = [...(await gatherSupplies(dirname(process.argv[2] ?? ''))).values()];
await writeSource(`#include "study/starter.hpp"

namespace rookery {

Supplies starter_supplies() {
return {${supplies.map(stringView).join(',\n')}};
}

}  // namespace rookery
`);
