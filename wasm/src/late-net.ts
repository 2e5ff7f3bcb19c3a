import { type Failure, failure } from './types.ts';

/** The engine's large net, which is fetched when a search first wants it. */
export class LateNet {
  /** Set once it has come. */
  bytes: Uint8Array | undefined;
  readonly #read: () => Promise<Uint8Array>;
  #loading: Promise<Failure | undefined> | undefined;

  constructor(read: () => Promise<Uint8Array>) {
    this.#read = read;
  }

  /** After a failure, the next call tries again. */
  load(): Promise<Failure | undefined> {
    this.#loading ??= this.#read().then(
      (bytes) => {
        this.bytes = bytes;
        return undefined;
      },
      (error: Error) => {
        this.#loading = undefined;
        return failure('unreachable', `The engine's net could not be loaded. ${error.message}`);
      },
    );
    return this.#loading;
  }
}

/** The build deflates the nets itself, because static hosts compress only the types they know. */
export async function inflateNet(file: ArrayBuffer | Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const stream = new Blob([file]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
