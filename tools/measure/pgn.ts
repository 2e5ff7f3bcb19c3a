import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { instantiate } from '#core/instantiate.ts';
import { DATA, fromRoot } from '../lib/paths.ts';
import { compareRates, type Row } from './compare.ts';

const FILES = [
  ['bare moves', 'pgn/masters/world_matches.pgn'],
  ['Lichess export with comments', 'pgn/exports/lichess_db_1000k.pgn'],
] as const;
const COPIES = 4;

function replayWithChessops(text: string): number {
  let plies = 0;
  for (const game of parsePgn(text)) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (!move) break;
      position.play(move);
      plies++;
    }
  }
  return plies;
}

export async function measurePgn(): Promise<Row[]> {
  if (!existsSync(DATA)) {
    console.error(`Skipped PGN replay: there is no test data in ${DATA}.`);
    return [];
  }
  const { default: create } = await import(
    pathToFileURL(fromRoot('build/wasm/pgn-replay.js')).href
  );
  const module = await WebAssembly.compile(readFileSync(fromRoot('build/wasm/pgn-replay.wasm')));
  const core = await instantiate<{ replayPgn(bytes: Uint8Array): number }>(create, module);
  const rows: Row[] = [];
  for (const [name, path] of FILES) {
    // Both start from the file's bytes.
    const bytes = Buffer.from(`${readFileSync(`${DATA}/${path}`, 'utf8')}\n\n`.repeat(COPIES));
    const ours = () => core.replayPgn(bytes);
    const peer = () => replayWithChessops(bytes.toString());
    if (ours() !== peer())
      throw new Error(`The two read ${ours()} and ${peer()} plies of ${path}.`);
    rows.push(await compareRates(`PGN plies, ${name}, beside chessops`, 5, ours, peer));
  }
  return rows;
}
