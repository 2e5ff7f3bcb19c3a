// What it takes to kill a process under Wine.

import { execFileSync } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { IS_UNDER_WINE, ROOKERY } from './project.js';

const connections = new Set();
if (IS_UNDER_WINE) subscribe('undici:client:connected', ({ socket }) => connections.add(socket));

/** Wine now and then keeps a killed process's connection open, where Windows would reset it. */
export function dropConnectionsTo(port) {
  for (const socket of connections) if (socket.remotePort === Number(port)) socket.destroy();
}

/** By the id that the process knows, which is not the one that Linux has for it. */
export function killUnderWine(id) {
  const env = { ...process.env, WINDOWS_PROGRAM: 'taskkill' };
  execFileSync(ROOKERY, ['/f', '/pid', `${id}`], { env });
}
