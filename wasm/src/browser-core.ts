import type { Spawn } from './protocol.ts';

export function spawner(start: () => Worker): Spawn {
  return (onMessage) => {
    const worker = start();
    worker.onmessage = (event) => onMessage(event.data);
    worker.onerror = (event) =>
      onMessage({
        kind: 'crashed',
        reason: event.message ?? 'its script could not be downloaded.',
      });
    return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  };
}

export async function download(url: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(url).catch(() => undefined);
  if (response && !response.ok) throw new Error(`The download failed (${response.status}).`);
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  if (!bytes) throw new Error('The download failed. Check the connection.');
  return bytes;
}

export async function compile(url: string | URL): Promise<WebAssembly.Module> {
  // Not compileStreaming, which depends on the host naming the right media type.
  return WebAssembly.compile(await download(url));
}
