#!/usr/bin/env node
// The engine over UCI. It runs in a worker, so that this thread can pass on "stop" meanwhile.

import { createInterface } from 'node:readline';
import { type MessagePort, parentPort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { instantiateCore, loadNet, randomSeed } from './core.ts';
import { compile, readNet } from './node-core.ts';

// UciEngine::kEndOfInput.
const END_OF_INPUT = 'end-of-input';

async function runEngine(port: MessagePort): Promise<void> {
  const core = loadNet(await instantiateCore(await compile('play')), await readNet());
  const engine = new core.UciEngine(
    (line) => port.postMessage(line),
    () => receiveMessageOnPort(port)?.message,
    randomSeed(),
  );
  port.on('message', (line: string) => {
    if (!engine.handle(line)) port.close();
  });
}

function runConsole(command: string): void {
  const worker = new Worker(new URL(import.meta.url));
  worker.on('message', (line: string) => process.stdout.write(`${line}\n`));
  worker.on('exit', () => process.stdin.destroy());
  process.stdout.on('error', () => process.exit());
  if (command) {
    worker.postMessage(command);
    worker.postMessage(END_OF_INPUT);
  } else {
    createInterface({ input: process.stdin })
      .on('line', (line) => worker.postMessage(line))
      .on('close', () => worker.postMessage(END_OF_INPUT));
  }
}

if (parentPort) await runEngine(parentPort);
else runConsole(process.argv.slice(2).join(' '));
