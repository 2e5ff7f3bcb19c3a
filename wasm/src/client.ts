import { EnginePool } from './engine-pool.ts';
import type { FromWorker, Spawn, WorkerHandle } from './protocol.ts';
import {
  type DeskEvent,
  type Failure,
  failure,
  type GameStore,
  type ToolDescription,
} from './types.ts';

export interface ClientOptions {
  module: WebAssembly.Module;
  spawn: Spawn;
  store: GameStore;
  /** How many searches for advice may run at once. */
  searchWidth: number;
  /** The pause before an engine player starts on its move, in milliseconds. */
  moveDelay: number;
  onEvent(event: DeskEvent): void;
  /** The toolbox has stopped for good. Stored games are safe. */
  onCrash(reason: Failure): void;
}

/** The core's tools, running in a worker, with searches in further workers. */
export class ToolboxClient {
  /** Empty if the toolbox could not start. */
  readonly tools: Promise<ToolDescription[]>;

  readonly #options: ClientOptions;
  readonly #worker: WorkerHandle;
  readonly #pool: EnginePool;
  readonly #calls = new Map<number, (data: object) => void>();
  readonly #searches = new Map<number, () => void>();
  #announceTools: (tools: ToolDescription[]) => void = () => {};
  #lastCall = 0;
  #ended: Failure | undefined;

  constructor(options: ClientOptions) {
    const { module, spawn, moveDelay } = options;
    this.#options = options;
    this.tools = new Promise((resolve) => {
      this.#announceTools = resolve;
    });
    this.#worker = spawn((message) => this.#hear(message));
    this.#worker.post({ kind: 'start-toolbox', module, moveDelay });
    this.#pool = new EnginePool(spawn, module, options.searchWidth);
  }

  /** Never rejects: whatever goes wrong comes back as a failure. */
  call<Data = object>(
    tool: string,
    input?: unknown,
    signal?: AbortSignal,
  ): Promise<Data | Failure> {
    const cancelled = failure('cancelled', 'The call was cancelled.');
    const json = this.#ended ?? (signal?.aborted ? cancelled : toJson(input));
    if (typeof json !== 'string') return Promise.resolve(json);
    const id = ++this.#lastCall;
    return new Promise((resolve) => {
      const settle = (data: object) => {
        this.#calls.delete(id);
        signal?.removeEventListener('abort', cancel);
        resolve(data as Data);
      };
      const cancel = () => {
        this.#worker.post({ kind: 'cancel', id });
        settle(cancelled);
      };
      signal?.addEventListener('abort', cancel);
      this.#calls.set(id, settle);
      this.#worker.post({ kind: 'call', id, tool, json });
    });
  }

  close(reason = failure('internal', 'The toolbox is closed.')): void {
    this.#ended = reason;
    this.#announceTools([]);
    this.#worker.terminate();
    this.#pool.close();
    for (const settle of this.#calls.values()) settle(reason);
  }

  #hear(message: FromWorker): void {
    const { store, onEvent, onCrash } = this.#options;
    if (this.#ended) return;
    switch (message.kind) {
      case 'ready':
        this.#announceTools(message.tools);
        break;
      case 'reply':
        this.#calls.get(message.id)?.(message.data);
        break;
      case 'event':
        onEvent(message.event);
        break;
      case 'save':
        this.#answerFromStore(message.id, store.save(message.record, message.summary));
        break;
      case 'load':
        this.#answerFromStore(message.id, store.load(message.gameId));
        break;
      case 'search': {
        const done = (output: unknown) => this.#answer(message.id, output);
        this.#searches.set(message.id, this.#pool.search(message.commands, message.urgent, done));
        break;
      }
      case 'withdraw':
        this.#searches.get(message.id)?.();
        this.#searches.delete(message.id);
        break;
      case 'crashed': {
        const reason = failure('internal', `The chess core stopped working: ${message.reason}`);
        this.close(reason);
        onCrash(reason);
      }
    }
  }

  #answerFromStore(id: number, work: Promise<unknown>): void {
    work.then(
      (value) => this.#answer(id, value),
      (error) =>
        this.#answer(id, failure('storage', `Storage failed, so nothing changed. ${error}`)),
    );
  }

  #answer(id: number, value: unknown): void {
    this.#searches.delete(id);
    this.#worker.post({ kind: 'answer', id, json: JSON.stringify(value ?? null) });
  }
}

function toJson(input: unknown): string | Failure {
  // Half of a surrogate pair would be written as an escape that no JSON parser accepts.
  const mend = (_key: string, value: unknown) =>
    typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\ufffd') : value;
  try {
    return JSON.stringify(input, mend) ?? '{}';
  } catch (error) {
    return failure('bad_request', `The arguments are not JSON: ${error}`);
  }
}
