import type {
  CallOptions,
  CoreSettings,
  FromWorker,
  HostRequest,
  Spawn,
  WorkerHandle,
} from './protocol.ts';
import { type Failure, failure, type TabEvent } from './types.ts';

/** What a core needs from outside its worker. */
export interface CoreHost {
  /** Calls `answer` once, and may return the way to cancel the work. */
  serve(request: HostRequest, answer: (value: unknown) => void): (() => void) | undefined;
  onEvent(event: TabEvent): void;
  onCrash(reason: Failure): void;
}

const CANCELLED = failure('cancelled', 'The call was cancelled.');

/** One module's tools and controls, in a worker. */
export class CoreWorker {
  /** Its tools and controls; none if it could not start. */
  readonly names: Promise<Set<string>>;
  readonly #worker: WorkerHandle;
  readonly #host: CoreHost;
  readonly #calls = new Map<number, (data: object) => void>();
  readonly #work = new Map<number, () => void>();
  #announce: (names: Set<string>) => void = () => {};
  #lastCall = 0;
  #ended: Failure | undefined;

  constructor(module: WebAssembly.Module, spawn: Spawn, settings: CoreSettings, host: CoreHost) {
    this.#host = host;
    this.names = new Promise((resolve) => {
      this.#announce = resolve;
    });
    this.#worker = spawn((message) => this.#hear(message));
    this.#worker.post({ kind: 'start-core', module, settings });
  }

  get isBusy(): boolean {
    return this.#calls.size > 0;
  }

  call(name: string, json: string, { signal, ...options }: CallOptions = {}): Promise<object> {
    const refusal = this.#ended ?? (signal?.aborted ? CANCELLED : undefined);
    if (refusal) return Promise.resolve(refusal);
    const id = ++this.#lastCall;
    return new Promise((resolve) => {
      const settle = (data: object) => {
        this.#calls.delete(id);
        signal?.removeEventListener('abort', cancel);
        resolve(data);
      };
      const cancel = () => {
        this.#worker.post({ kind: 'cancel', id });
        settle(CANCELLED);
      };
      signal?.addEventListener('abort', cancel);
      this.#calls.set(id, settle);
      this.#worker.post({ kind: 'call', id, name, json, ...options });
    });
  }

  close(reason: Failure): void {
    this.#ended ??= reason;
    this.#announce(new Set());
    this.#worker.terminate();
    for (const cancel of this.#work.values()) cancel();
    for (const settle of this.#calls.values()) settle(reason);
  }

  #hear(message: FromWorker): void {
    if (this.#ended) return;
    switch (message.kind) {
      case 'ready':
        this.#announce(new Set(message.names));
        break;
      case 'reply':
        this.#calls.get(message.id)?.(message.data);
        break;
      case 'event':
        this.#host.onEvent(message.event);
        break;
      case 'withdraw':
        this.#work.get(message.id)?.();
        this.#work.delete(message.id);
        break;
      case 'crashed': {
        const reason = failure('internal', `The chess core stopped working: ${message.reason}`);
        this.close(reason);
        this.#host.onCrash(reason);
        break;
      }
      default:
        if ('id' in message) this.#serve(message);
    }
  }

  #serve(request: HostRequest): void {
    const cancel = this.#host.serve(request, (value) => {
      this.#work.delete(request.id);
      this.#worker.post(
        value instanceof Uint8Array
          ? { kind: 'answer-bytes', id: request.id, bytes: value }
          : { kind: 'answer', id: request.id, json: JSON.stringify(value ?? null) },
      );
    });
    if (cancel) this.#work.set(request.id, cancel);
  }
}
