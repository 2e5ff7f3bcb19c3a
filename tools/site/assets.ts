import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ASSET_NAMES, type AssetName } from '../../wasm/src/assets.ts';
import { fromRoot } from '../lib/paths.ts';

/**
 * The core's assets, by file name. They are all plain text, which every host compresses.
 * `built` is the folder where CMake has put the opening list.
 */
export async function gatherAssets(built: string): Promise<Map<string, string>> {
  const sources: Record<AssetName, string> = {
    openings: join(built, 'openings.txt'),
    puzzles: fromRoot('engine/study/starter/puzzles.csv'),
    primer: fromRoot('engine/study/starter/primer.json'),
  };
  const assets = new Map<string, string>();
  for (const name of ASSET_NAMES) assets.set(`${name}.txt`, await readFile(sources[name], 'utf8'));
  return assets;
}
