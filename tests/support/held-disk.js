import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './project.js';
import { run, scratchFolder } from './relay.js';

/** A disk that can be kept from answering, for a process that is given `env`. */
export async function heldDisk() {
  const folder = scratchFolder();
  const [library, syncs, hold] = ['held-disk.so', 'syncs', 'hold'].map((name) =>
    join(folder, name),
  );
  const built = await run('clang++', [
    '-std=c++20',
    '-shared',
    '-fPIC',
    '-o',
    library,
    fromRoot('tests/support/held-disk.cpp'),
  ]);
  assert.equal(built.status, 0, built.stderr);
  return {
    env: {
      LD_PRELOAD: library,
      HELD_DISK: folder,
      FREE_SYNCS: '0',
      ASAN_OPTIONS: 'verify_asan_link_order=0',
    },
    /** From here on, `syncs` counts afresh. */
    hold() {
      writeFileSync(hold, '');
      writeFileSync(syncs, '');
    },
    release: () => rmSync(hold, { force: true }),
    syncs: () => readFileSync(syncs, 'utf8').split('\n').length - 1,
  };
}
