// Each package for Windows, outside the checkout, at its main job.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import {
  commandOfBundle,
  expectWorkingCommand,
  packageNamed,
  unzip,
  VERSION,
} from '../support/installed.js';
import { fromRoot, ROOKERY } from '../support/project.js';
import { scratchFolder } from '../support/relay.js';

const NAME = `rookery-${VERSION}-windows-x86_64`;

const expectWorkingProgram = (test, program, args) =>
  expectWorkingCommand(test, ROOKERY, args, { WINDOWS_PROGRAM: program });

it('the program plays from its zip', (test) =>
  expectWorkingProgram(test, join(unzip(packageNamed(`${NAME}.zip`)), NAME, 'rookery.exe'), [
    'mcp',
  ]));

it('the bundle is valid, and plays as its manifest says to start it', async (test) => {
  const folder = unzip(packageNamed(`${NAME}.mcpb`));
  execFileSync(fromRoot('node_modules/.bin/mcpb'), ['validate', folder]);
  await expectWorkingProgram(test, ...commandOfBundle(folder));
});

it('npm installs the program for Windows, which plays', async (test) => {
  const folder = scratchFolder();
  const packed = packageNamed(`rookery-win32-x64-${VERSION}.tgz`);
  // Without --force, npm refuses a package for another system.
  execFileSync('npm', ['install', '--offline', '--force', '--silent', '--prefix', folder, packed]);
  const installed = join(folder, 'node_modules/rookery-win32-x64');
  const { os, cpu } = JSON.parse(readFileSync(join(installed, 'package.json')));
  assert.deepEqual([os, cpu], [['win32'], ['x64']]);
  await expectWorkingProgram(test, join(installed, 'rookery.exe'), ['mcp']);
});
