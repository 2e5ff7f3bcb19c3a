// Serves build/site on this machine only. With --watch it rebuilds on each change, and reloads.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { parseArgs } from 'node:util';
import { watch } from 'chokidar';
import open from 'open';
import sirv from 'sirv';
import { fromRoot } from '../lib/paths.ts';

const RELOADER = "new EventSource('reload').onmessage = () => location.reload();";
const SETTLE_MS = 100;

const { values: flags } = parseArgs({
  options: {
    port: { type: 'string', default: process.env.PORT ?? '8787' },
    watch: { type: 'boolean' },
    'no-browser': { type: 'boolean' },
  },
});
const serveFiles: RequestListener = sirv(fromRoot('build/site'), { dev: true });
const watchingPages = new Set<ServerResponse>();

const serveAndReload: RequestListener = async (request, response) => {
  if (request.url === '/reload') {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    watchingPages.add(response.on('close', () => watchingPages.delete(response)));
  } else if (request.url === '/reload.js') {
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(RELOADER);
  } else if (request.url === '/') {
    const page = await readFile(fromRoot('build/site/index.html'), 'utf8');
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end(page.replace('</head>', '<script src="reload.js"></script></head>'));
  } else {
    serveFiles(request, response);
  }
};

function rebuildOnChange(): void {
  let building = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const rebuild = async () => {
    const [status] = await once(
      spawn(fromRoot('tools/build'), ['--site'], { stdio: 'inherit' }),
      'exit',
    );
    if (status === 0) for (const page of watchingPages) page.write('data: built\n\n');
  };
  watch(['engine', 'wasm', 'page'].map(fromRoot), { ignoreInitial: true }).on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      building = building.then(rebuild);
    }, SETTLE_MS);
  });
}

function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

function fail(message: string): never {
  console.error(`Error: ${message}`);
  process.exit(1);
}

const port = Number(flags.port);
if (!/^\d+$/.test(flags.port) || port > 65535) fail(`"${flags.port}" is not a port number.`);
const server = createServer(flags.watch ? serveAndReload : serveFiles);
server.on('error', (error) =>
  fail(`Cannot serve on port ${port}; choose another with --port. ${error.message}`),
);
server.listen(port, '127.0.0.1', () => {
  const address = server.address();
  const url = `http://localhost:${typeof address === 'object' ? address?.port : port}/`;
  console.log(`Rookery is at ${url} (Ctrl+C stops it)`);
  if (flags.watch) rebuildOnChange();
  if (!flags['no-browser'] && hasDisplay())
    open(url).catch(() => console.log('Open that address in your browser.'));
});
