// Files as people save and pack them. iconv, zip and zstd make them.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratchFolder } from './relay.js';

const piped = (program, args, input) => execFileSync(program, args, { input, maxBuffer: 1 << 28 });

export const encoded = (text, encoding) => piped('iconv', ['-f', 'utf-8', '-t', encoding], text);
export const zstd = (content) => piped('zstd', ['-q', '-c'], content);

/** From each file's path and content. */
export function zip(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  execFileSync('zip', ['-q', 'all.zip', ...Object.keys(files)], { cwd: folder });
  return readFileSync(join(folder, 'all.zip'));
}

export const gameOf = (white, comment = 'ok') =>
  `[White "${white}"]\n[Black "?"]\n\n1. e4 {${comment}} e5 *\n\n`;

/** Each is White's name, a comment and an encoding. */
export const SAVED_NAMES = [
  ['Иванов, Пётр', 'Хороший ход', 'windows-1251'],
  ['Иванов, Пётр', 'Хороший ход', 'koi8-r'],
  ['Wojtaszek, Radosław', 'Białe mają przewagę, świetny ruch', 'windows-1250'],
  ['Bjørn', 'ok', 'latin1'],
  ['Zoë Muñoz', 'très bien', 'latin1'],
  ['Réti', 'ok', 'utf-8'],
  ['Иванов, Пётр', 'ok', 'utf-16'],
  ['Réti', 'ok', 'utf-16be'],
];

const [ADA, BEN] = [gameOf('Ada'), gameOf('Ben')];
/** As pzstd, which Lichess uses, writes before each frame. */
const SKIPPABLE_FRAME = Buffer.from('502a4d180400000000000000', 'hex');

/** Each holds a game of Ada's and then one of Ben's. */
export const packedGames = () => ({
  'games.pgn.gz': gzipSync(ADA + BEN),
  'members.pgn.gz': Buffer.concat([gzipSync(ADA), gzipSync(BEN)]),
  'games.pgn.zst': Buffer.concat([SKIPPABLE_FRAME, zstd(ADA), SKIPPABLE_FRAME, zstd(BEN)]),
  'games.zip': zip({
    'README.txt': '1. Unpack this.',
    'club/a.pgn': ADA,
    '__MACOSX/club/._a.pgn': gameOf('Twin'),
    'logo.png': gameOf('Picture'),
    'club/B.PGN': encoded(BEN, 'utf-16'),
  }),
});

/** Four gigabytes of spaces. */
export const gzipBomb = () => Buffer.concat(Array(256).fill(gzipSync(Buffer.alloc(1 << 24, ' '))));
