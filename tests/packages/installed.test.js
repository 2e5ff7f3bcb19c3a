// Each package that tools/package wrote, outside the checkout, at its main job.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { openContext, openTab, serveSite } from '../support/browser.js';
import { expectWorkingRelay } from '../support/installed.js';
import { fromRoot } from '../support/project.js';
import { launch, run, scratchFolder } from '../support/relay.js';

const { version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const BACK_RANK = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';

function packageNamed(start) {
  const names = readdirSync(fromRoot('build/packages')).filter((name) => name.startsWith(start));
  assert.equal(names.length, 1, start);
  return fromRoot(`build/packages/${names[0]}`);
}

function untar(start) {
  const folder = scratchFolder();
  execFileSync('tar', ['-xzf', packageNamed(start), '-C', folder, '--strip-components=1']);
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
  await expectWorkingRelay(test, launch(program, args, { env: { [variable]: value, PORT: '0' } }));
  assert.ok(readdirSync(join(state, 'rookery')).includes('chess.db'));
}

async function expectWorkingInstallation(test, prefix) {
  const program = join(prefix, 'bin/rookery');
  for (const folder of ['lib/systemd/system', 'share/systemd/user'])
    await expectWorkingUnit(test, prefix, join(prefix, folder, 'rookery.service'));
  for (const folder of ['share/doc/rookery/packaging', 'share/systemd/user'])
    await expectSoundUnit(join(prefix, folder, 'rookery-tunnel.service'), program);
  assert.match((await run(program, ['--version'])).stdout, new RegExp(version));
}

it('the site plays from its archive', async (test) => {
  const host = await serveSite(test);
  host.folder = untar(`rookery-site-${version}`);
  const tab = await openTab(test, { url: host.url });
  await tab.click('e2', 'e4');
  await tab.expectMoves('e4');
  await tab.call('make-move', { move: 'c5' });
  await tab.expectText('Sicilian Defense');
});

it('the relay serves from its tarball', (test) =>
  expectWorkingInstallation(test, untar(`rookery-${version}-linux`)));

it('the relay serves from its .deb, which names the libraries that it needs', async (test) => {
  const deb = packageNamed(`rookery_${version}`);
  const root = scratchFolder();
  execFileSync('dpkg-deb', ['--extract', deb, root]);
  await expectWorkingInstallation(test, join(root, 'usr'));
  const { stdout: depends } = await run('dpkg-deb', ['--field', deb, 'Depends']);
  for (const library of ['libsqlite3', 'libcurl', 'libfathom', 'libstdc++'])
    assert.ok(depends.includes(library), depends);
});

it('the npm package', async (test) => {
  const folder = scratchFolder();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const succeed = async (program, args, input) => {
    const { status, stdout, stderr } = await run(program, args, { folder, input });
    assert.equal(status, 0, stdout + stderr);
    return stdout;
  };
  const manual = readFileSync(fromRoot('docs/library.md'), 'utf8');
  const example = /```ts\n(.*?)```/s.exec(manual)[1];
  const bundle = (...flags) =>
    succeed(fromRoot('node_modules/.bin/esbuild'), ['example.ts', '--format=esm', ...flags]);
  write('package.json', '{ "type": "module" }');
  write('example.ts', example);
  await succeed('npm', [
    'install',
    '--offline',
    '--no-audit',
    packageNamed(`rookery-${version}.tgz`),
  ]);

  await test.test("runs the manual's example in Node", async () => {
    await bundle('--outfile=example.js');
    assert.equal(await succeed(process.execPath, ['example.js']), 'Ra8#\n');
  });

  await test.test('speaks UCI', async () => {
    const input = `position fen ${BACK_RANK}\ngo depth 3\n`;
    assert.match(await succeed('./node_modules/.bin/rookery-uci', [], input), /^bestmove a1a8$/m);
  });

  await test.test('has types that need no other package, and that catch a mistake', async () => {
    write('mistake.ts', "import { openToolbox } from 'rookery';\nopenToolbox({ moveDelay: '1' });");
    for (const module of ['nodenext', 'preserve']) {
      const flags = ['--noEmit', '--strict', '--target', 'es2022', '--module', module];
      const tsc = fromRoot('node_modules/.bin/tsc');
      const { stdout } = await run(tsc, [...flags, 'example.ts', 'mistake.ts'], { folder });
      assert.match(stdout, /^mistake\.ts\(2,\d+\): error TS2322: .*\n$/);
    }
  });

  await test.test(
    'runs in a browser, with its openings and its reader of pictures',
    async (inner) => {
      write('index.html', '<!doctype html><title>Library</title>');
      const host = await serveSite(inner);
      host.folder = folder;
      const page = await (await openContext(inner)).newPage();
      await page.goto(host.url);
      const image = readFileSync(fromRoot('docs/screenshot.png'), 'base64');
      const answers = await page.evaluate(
        async ({ fen, image }) => {
          const { openToolbox } = await import('./node_modules/rookery/browser.js');
          const toolbox = await openToolbox();
          return [
            (await toolbox.call('analyze_position', { fen, profile: 'instant' })).bestMove.san,
            (await toolbox.call('find_opening', { moves: ['e4', 'c5'] })).eco,
            (await toolbox.call('recognize_board', { image })).orientation,
          ];
        },
        { fen: BACK_RANK, image },
      );
      assert.deepEqual(answers, ['Ra8#', 'B20', 'white']);
    },
  );
});
