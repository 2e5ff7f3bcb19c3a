import { readFile } from 'node:fs/promises';
import { SUPPLY_FILES } from '../../wasm/src/supply-files.ts';
import { openingList } from '../lib/openings.ts';
import { fromRoot } from '../lib/paths.ts';

const readStarter = (name: string) => readFile(fromRoot(`engine/study/starter/${name}`), 'utf8');

/** The core's `Supplies`, by file name. They are all plain text, which every host compresses. */
export async function gatherSupplies(): Promise<Map<string, string>> {
  const [openings, puzzles, primer] = SUPPLY_FILES;
  return new Map([
    [openings, await openingList()],
    [puzzles, await readStarter('puzzles.csv')],
    [primer, await readStarter('primer.json')],
  ]);
}
