// The npm packages that tools/package wrote, outside the checkout.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { it } from 'node:test';
import * as vite from 'vite';
import { openContext, serveSite } from '../support/browser.js';
import { expectWorkingCommand, packageNamed, VERSION } from '../support/installed.js';
import { fromRoot } from '../support/project.js';
import { run, scratchFolder } from '../support/relay.js';

const BACK_RANK = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
const PROGRAM = `rookery-${process.platform}-${process.arch}`;
const packed = (name) => packageNamed(`${name}-${VERSION}.tgz`);

/** A registry that has these packages and no others. Resolves to npm's settings for it. */
async function startRegistry(test, names) {
  const server = createServer((request, response) => {
    const [, name, file] = request.url.split('/');
    if (!names.includes(name)) return response.writeHead(404).end('{}');
    const bytes = readFileSync(packed(name));
    if (file) return response.end(bytes);
    const manifest = JSON.parse(
      execFileSync('tar', ['-xzOf', packed(name), 'package/package.json']),
    );
    const dist = {
      tarball: `${url}/${name}/package.tgz`,
      shasum: createHash('sha1').update(bytes).digest('hex'),
    };
    response.end(
      JSON.stringify({
        name,
        'dist-tags': { latest: VERSION },
        versions: { [VERSION]: { ...manifest, dist } },
      }),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  test.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    npm_config_registry: url,
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  };
}

/** It searches, and has its openings and its reader of pictures. */
async function expectWorkingPage(test, url) {
  const page = await (await openContext(test)).newPage();
  await page.goto(url);
  await page.waitForFunction(() => globalThis.openToolbox);
  const image = readFileSync(fromRoot('docs/screenshot.png'), 'base64');
  const answers = await page.evaluate(
    async ({ fen, image }) => {
      const toolbox = await globalThis.openToolbox();
      return [
        (await toolbox.call('analyze_position', { fen, profile: 'instant' })).bestMove.san,
        (await toolbox.call('find_opening', { moves: ['e4', 'c5'] })).eco,
        (await toolbox.call('recognize_board', { image })).orientation,
      ];
    },
    { fen: BACK_RANK, image },
  );
  assert.deepEqual(answers, ['Ra8#', 'B20', 'white']);
}

it('npx fetches the program for this system, and that is the whole set-up', async (test) => {
  const settings = await startRegistry(test, ['rookery', PROGRAM]);
  await expectWorkingCommand(test, 'npx', ['-y', 'rookery', 'mcp'], settings);
});

it('the command says which package it lacks', async (test) => {
  const env = await startRegistry(test, ['rookery']);
  const { status, stderr } = await run('npx', ['-y', 'rookery', 'mcp'], { env });
  assert.equal(status, 1);
  assert.ok(stderr.includes(`The package ${PROGRAM} is not installed`), stderr);
});

it('the two files install the command without a registry', async (test) => {
  const prefix = scratchFolder();
  const flags = ['--global', '--offline', '--no-audit', '--prefix', prefix];
  const { status, stderr } = await run('npm', [
    'install',
    ...flags,
    packed('rookery'),
    packed(PROGRAM),
  ]);
  assert.equal(status, 0, stderr);
  await expectWorkingCommand(test, join(prefix, 'bin/rookery'), ['mcp']);
});

it('the library', async (test) => {
  const folder = scratchFolder();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const writePage = (library) => {
    write(
      'index.html',
      '<!doctype html><title>Library</title><script type="module" src="main.js"></script>',
    );
    write(
      'main.js',
      `import { openToolbox } from '${library}';\nglobalThis.openToolbox = openToolbox;`,
    );
  };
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
  await succeed('npm', ['install', '--offline', '--no-audit', packed('rookery')]);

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

  await test.test('runs in a browser without a bundler', async (inner) => {
    writePage('./node_modules/rookery/browser.js');
    const host = await serveSite(inner);
    host.folder = folder;
    await expectWorkingPage(inner, host.url);
  });

  const settings = { root: folder, logLevel: 'error' };
  const loopback = { host: '127.0.0.1', port: 0 };
  await test.test("runs under Vite's server", async (inner) => {
    writePage('rookery');
    const server = await (await vite.createServer({ ...settings, server: loopback })).listen();
    inner.after(() => server.close());
    await expectWorkingPage(inner, server.resolvedUrls.local[0]);
  });

  await test.test('runs in what Vite has built', async (inner) => {
    writePage('rookery');
    await vite.build({ ...settings, base: './' });
    const host = await serveSite(inner);
    host.folder = join(folder, 'dist');
    await expectWorkingPage(inner, host.url);
  });
});
