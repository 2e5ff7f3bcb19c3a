import { serveVision } from './serve-vision.ts';

const handle = serveVision((message) => postMessage(message));
addEventListener('message', (event) => handle(event.data));
