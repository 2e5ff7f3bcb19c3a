import { fromRoot } from './paths.ts';

/** The command lines of the two WASM engines. */
export const OURS = [process.execPath, fromRoot('build/wasm/uci.js')];
export const STOCKFISH_LITE = [
  process.execPath,
  fromRoot('node_modules/stockfish/bin/stockfish-19-lite-single.js'),
];
