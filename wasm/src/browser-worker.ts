import { serve } from './serve.ts';

const handle = serve((message) => postMessage(message));
addEventListener('message', (event) => handle(event.data));
