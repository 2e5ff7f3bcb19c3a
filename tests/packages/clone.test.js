import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { expectWorkingRelay } from '../support/installed.js';
import { fromRoot } from '../support/project.js';
import { launch, scratchFolder } from '../support/relay.js';

it('a clone of the last commit builds and serves with one command', async (test) => {
  const folder = scratchFolder();
  execFileSync('git', ['clone', '--quiet', pathToFileURL(fromRoot('')).href, folder]);
  // The build needs this machine's way to its packages, but the relay none of its settings or keys.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(CHESS|ANTHROPIC|OPENAI)_|^HOST$/.test(name)),
  );
  env.CCACHE_BASEDIR = folder;
  const args = ['--no-browser', '--port', '0'];
  await expectWorkingRelay(test, launch(join(folder, 'tools/run'), args, { folder, env }));
});
