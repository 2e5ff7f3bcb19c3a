import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { constants, deflateSync } from 'node:zlib';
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

const NETS = { net: 'engine/search/net/large.bin', policy: 'engine/human/policy.bin' };

/** The engine's large net, or the policy net of human play. */
export function readNet(name: keyof typeof NETS): Promise<Uint8Array> {
  return readFile(fromRoot(NETS[name]));
}

/** A net's numbers seldom repeat in a row, so deflate does best by their frequencies. */
export async function deflatedNet(name: keyof typeof NETS): Promise<Uint8Array> {
  return deflateSync(await readNet(name), {
    level: 9,
    memLevel: 9,
    strategy: constants.Z_HUFFMAN_ONLY,
  });
}
