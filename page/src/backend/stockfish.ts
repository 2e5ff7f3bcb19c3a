import { stockfish } from 'rookery-assets';
import type { ExternalEngine } from '#core/client.ts';
import type { Spawn } from '#core/protocol.ts';

/** Makes a worker that speaks plain UCI look like one of ours. */
function spawnUci(url: string): Spawn {
  return (onMessage) => {
    const worker = new Worker(url);
    let lines: string[] = [];
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      lines.push(data);
      if (data.startsWith('bestmove')) onMessage({ kind: 'output', lines });
    };
    worker.onerror = (event) => {
      event.preventDefault();
      onMessage({ kind: 'crashed', reason: event.message ?? 'its script could not be loaded.' });
    };
    return {
      post(message) {
        if (message.kind === 'start-engine') worker.postMessage('uci');
        if (message.kind === 'stop') worker.postMessage('stop');
        if (message.kind !== 'run') return;
        lines = [];
        for (const command of message.commands) worker.postMessage(command);
      },
      terminate: () => worker.terminate(),
    };
  };
}

/** Only in a site that was built with it. */
export const externalEngine: ExternalEngine | undefined = stockfish && {
  identity: { name: stockfish.name, digest: stockfish.digest },
  spawn: spawnUci(stockfish.url),
};
