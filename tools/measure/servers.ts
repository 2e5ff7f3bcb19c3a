import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import { fromRoot } from '../lib/paths.ts';

/** A server on loopback, which ends with this process at the latest. */
export interface Server {
  port: number;
  pid: number | undefined;
  megabytes(): number;
  send<Data>(method: string, path: string, body?: object): Promise<Data>;
  stop(): void;
}

async function start(program: string, args: string[], variables = {}): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), 'rookery-bench-'));
  const env = { PATH: process.env.PATH, ...variables };
  const child = spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'ignore'] });
  const agent = new Agent({ keepAlive: true });
  const stop = () => {
    agent.destroy();
    child.kill('SIGKILL');
    process.off('exit', stop);
    rmSync(folder, { recursive: true, force: true });
  };
  process.on('exit', stop);
  const port = Number(/:(\d+)\//.exec(String(await once(child.stdout, 'data')))?.[1]);
  return {
    port,
    pid: child.pid,
    stop,
    megabytes: () =>
      (Number(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`])) * 1024) / 1e6,
    async send<Data>(method: string, path: string, body?: object) {
      const sent = request({ host: '127.0.0.1', port, method, path, agent }).end(
        JSON.stringify(body),
      );
      const [response] = await once(sent, 'response');
      const data = await json(response);
      if (response.statusCode >= 300) throw new Error(JSON.stringify(data));
      return data as Data;
    },
  };
}

/** With its database on disk, and no limit on games that a benchmark reaches. */
export function startRelay(variables = {}): Promise<Server> {
  return start(fromRoot('build/bin/rookery'), ['serve', '--port', '0'], {
    CHESS_MAX_ACTIVE_GAMES: '20000',
    ...variables,
  });
}

/** As plain JavaScript, so that no loader adds to its memory. */
export function startEmptyMcpServer(): Promise<Server> {
  const outfile = fromRoot('build/empty-mcp-server.mjs');
  buildSync({
    entryPoints: [fromRoot('tools/measure/empty-mcp-server.ts')],
    format: 'esm',
    outfile,
  });
  return start(process.execPath, [outfile]);
}
