import type { PictureOrder, Spawn } from './protocol.ts';
import { failure } from './types.ts';

export interface Vision {
  /** Called for the first picture, and again after a failure. */
  compile(): Promise<WebAssembly.Module>;
  /** Starts a worker that runs `serveVision`. */
  spawn: Spawn;
}

/** Reads one picture at a time, each in a worker of its own, whose memory goes with it. */
export class PictureReader {
  readonly #vision: Vision;
  #module: WebAssembly.Module | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(vision: Vision) {
    this.#vision = vision;
  }

  /** Returns the way to cancel it. */
  read(order: PictureOrder, done: (seen: object) => void): () => void {
    const cancelling = new AbortController();
    this.#queue = this.#queue.then(async () => {
      const seen = await this.#see(order, cancelling.signal);
      if (!cancelling.signal.aborted) done(seen);
    });
    return () => cancelling.abort();
  }

  async #see({ picture, bottom }: PictureOrder, signal: AbortSignal): Promise<object> {
    try {
      this.#module ??= await this.#vision.compile();
    } catch (error) {
      return failure('unreachable', `The model that reads pictures could not be loaded. ${error}`);
    }
    if (signal.aborted) return {};
    const module = this.#module;
    return new Promise((resolve) => {
      const end = (seen: object) => {
        worker.terminate();
        resolve(seen);
      };
      const worker = this.#vision.spawn((message) => {
        if (message.kind === 'seen') end(JSON.parse(message.json));
        if (message.kind === 'crashed')
          end(failure('internal', `The picture could not be read: ${message.reason}`));
      });
      signal.addEventListener('abort', () => end({}));
      worker.post({ kind: 'read-picture', module, picture, bottom });
    });
  }
}
