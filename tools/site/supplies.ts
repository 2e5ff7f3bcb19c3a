import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SUPPLY_FILES } from '../../wasm/src/supply-files.ts';
import { fromRoot } from '../lib/paths.ts';

const readStarter = (name: string) => readFile(fromRoot(`engine/study/starter/${name}`), 'utf8');

/**
 * The core's `Supplies`, by file name. They are all plain text, which every host compresses.
 * `built` is the folder where CMake has put the opening list.
 */
export async function gatherSupplies(built: string): Promise<Map<string, string>> {
  const [openings, puzzles, primer] = SUPPLY_FILES;
  return new Map([
    [openings, await readFile(join(built, openings), 'utf8')],
    [puzzles, await readStarter('puzzles.csv')],
    [primer, await readStarter('primer.json')],
  ]);
}
