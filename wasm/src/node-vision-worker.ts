import { parentPort } from 'node:worker_threads';
import { serveVision } from './serve-vision.ts';

parentPort?.on(
  'message',
  serveVision((message) => parentPort?.postMessage(message)),
);
