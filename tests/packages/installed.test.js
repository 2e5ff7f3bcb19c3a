// Each package that tools/package wrote, outside the checkout, at its main job.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { openTab, serveSite } from '../support/browser.js';
import {
  commandOfBundle,
  expectWorkingCommand,
  expectWorkingRelay,
  packageNamed,
  unzip,
  VERSION,
} from '../support/installed.js';
import { fromRoot } from '../support/project.js';
import { launch, run, scratchFolder } from '../support/relay.js';

function untar(start) {
  const folder = scratchFolder();
  execFileSync('tar', [
    '-xzf',
    packageNamed(start, '.tar.gz'),
    '-C',
    folder,
    '--strip-components=1',
  ]);
  return folder;
}

/** systemd-analyze looks for a bare program's name only where it would be installed. */
async function expectSoundUnit(path, program) {
  const copy = join(scratchFolder(), 'checked.service');
  writeFileSync(copy, readFileSync(path, 'utf8').replace(/(?<=^ExecStart=)\S+/m, program));
  const { status, stderr } = await run('systemd-analyze', ['verify', copy]);
  assert.deepEqual([status, stderr.match(/.*checked\.service.*/g)], [0, null]);
}

/** Runs the relay as its unit would. */
async function expectWorkingUnit(test, prefix, unit) {
  const setting = (name) => new RegExp(`^${name}=(.*)`, 'm').exec(readFileSync(unit, 'utf8'))[1];
  const [name, ...args] = setting('ExecStart').split(' ');
  const program = join(prefix, 'bin', name);
  const state = scratchFolder();
  const [variable, value] = setting('Environment').replace('%S', state).split('=');
  await expectSoundUnit(unit, program);
  await expectWorkingRelay(
    test,
    launch(program, args, { env: { [variable]: value, PORT: '0', CHESS_MOVE_DELAY_MS: '0' } }),
  );
  assert.ok(readdirSync(join(state, 'rookery')).includes('chess.db'));
}

async function expectWorkingInstallation(test, prefix) {
  const program = join(prefix, 'bin/rookery');
  for (const folder of ['lib/systemd/system', 'share/systemd/user'])
    await expectWorkingUnit(test, prefix, join(prefix, folder, 'rookery.service'));
  for (const folder of ['share/doc/rookery/packaging', 'share/systemd/user'])
    await expectSoundUnit(join(prefix, folder, 'rookery-tunnel.service'), program);
  assert.match((await run(program, ['--version'])).stdout, new RegExp(VERSION));
}

it('the site plays from its archive', async (test) => {
  const host = await serveSite(test);
  host.folder = untar(`rookery-site-${VERSION}`);
  const tab = await openTab(test, { url: host.url });
  await tab.click('e2', 'e4');
  await tab.expectMoves('e4');
  await tab.call('make-move', { move: 'c5' });
  await tab.expectText('Sicilian Defense');
});

it('the relay serves from its tarball, with no library of the system but the C library', async (test) => {
  const prefix = untar(`rookery-${VERSION}-linux`);
  await expectWorkingInstallation(test, prefix);
  const { stdout } = await run('ldd', [join(prefix, 'bin/rookery')]);
  const fromSystem = [...stdout.matchAll(/(\S+) => (\S+)/g)].filter(
    ([, , path]) => !path.startsWith(prefix),
  );
  assert.deepEqual(fromSystem.map(([, name]) => name).toSorted(), [
    'libc.so.6',
    'libm.so.6',
    'libresolv.so.2',
  ]);
});

it('the relay serves from its .deb, which names the libraries that it needs', async (test) => {
  const deb = packageNamed(`rookery_${VERSION}`);
  const root = scratchFolder();
  execFileSync('dpkg-deb', ['--extract', deb, root]);
  await expectWorkingInstallation(test, join(root, 'usr'));
  const { stdout: depends } = await run('dpkg-deb', ['--field', deb, 'Depends']);
  for (const library of ['libsqlite3', 'libcurl', 'libfathom', 'libstdc++'])
    assert.ok(depends.includes(library), depends);
});

it('the bundle is valid, and plays as its manifest says to start it', async (test) => {
  const folder = unzip(packageNamed(`rookery-${VERSION}-linux`, '.mcpb'));
  execFileSync(fromRoot('node_modules/.bin/mcpb'), ['validate', folder]);
  await expectWorkingCommand(test, ...commandOfBundle(folder));
});
