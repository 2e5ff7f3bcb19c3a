// The npm package's `rookery` command. It runs the program from this platform's package.

import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { packageFor, programIn } from './platform.ts';

const platform = `${process.platform}-${process.arch}`;

function giveUp(message: string): never {
  console.error(`Error: ${message}`);
  process.exit(1);
}

function findProgram(): string {
  try {
    return createRequire(import.meta.url).resolve(`${packageFor(platform)}/${programIn(platform)}`);
  } catch {
    return giveUp(
      `The package ${packageFor(platform)} is not installed. Install it beside rookery, and do not ` +
        'omit optional dependencies. If there is none for this system, build Rookery from its source.',
    );
  }
}

const child = spawn(findProgram(), process.argv.slice(2), { stdio: 'inherit' });
child.on('error', (error) => giveUp(`Cannot start Rookery: ${error.message}`));
child.on('exit', (status, signal) =>
  process.exit(signal ? 128 + constants.signals[signal] : status),
);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  // On Windows the console tells the program itself, and `kill` would end it at once.
  process.on(signal, () => process.platform === 'win32' || child.kill(signal));
}
