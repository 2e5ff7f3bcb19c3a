import type { AnalystKind, Archive, EngineIdentity } from './analysis-types.ts';
import { EnginePool } from './engine-pool.ts';
import { MemoryArchive } from './memory-archive.ts';
import { MemoryNotebook } from './memory-notebook.ts';
import { PictureReader, type Vision } from './picture-reader.ts';
import type { CallOptions, FromWorker, Spawn, WorkerHandle } from './protocol.ts';
import type { Notebook, Supplies } from './study-types.ts';
import {
  type DeskEvent,
  type Failure,
  failure,
  type GameStore,
  type ToolDescription,
} from './types.ts';

/** A second analyst, whose workers start on first use. */
export interface ExternalEngine {
  identity: EngineIdentity;
  spawn: Spawn;
}

export interface ClientOptions {
  module: WebAssembly.Module;
  spawn: Spawn;
  store: GameStore;
  /** Without one, analyses and reviews last as long as the client. */
  archive?: Archive;
  /** Without one, study material and learners' histories last as long as the client. */
  notebook?: Notebook;
  /** Called when a tool first needs them, and again after a failure. */
  supplies?(): Promise<Supplies>;
  external?: ExternalEngine;
  vision: Vision;
  /** How many searches for advice may run at once, and as many for a review. */
  searchWidth: number;
  /** How many workers join in a search while there is no other. More than 1 needs SharedArrayBuffer. */
  threads?: number;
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
  readonly #archive: Archive;
  readonly #notebook: Notebook;
  readonly #pools: Partial<Record<AnalystKind, EnginePool>> = {};
  readonly #calls = new Map<number, (data: object) => void>();
  readonly #pictures: PictureReader;
  /** How to cancel each search and each reading of a picture. */
  readonly #work = new Map<number, () => void>();
  #announceTools: (tools: ToolDescription[]) => void = () => {};
  #lastCall = 0;
  #ended: Failure | undefined;

  constructor(options: ClientOptions) {
    const { module, spawn, moveDelay, searchWidth, external } = options;
    this.#archive = options.archive ?? new MemoryArchive();
    this.#notebook = options.notebook ?? new MemoryNotebook();
    this.#pictures = new PictureReader(options.vision);
    this.#options = options;
    this.tools = new Promise((resolve) => {
      this.#announceTools = resolve;
    });
    this.#worker = spawn((message) => this.#hear(message));
    this.#worker.post({
      kind: 'start-toolbox',
      module,
      moveDelay,
      reviewWidth: searchWidth,
      external: external?.identity,
    });
    this.#poolOf('builtin');
  }

  /** Never rejects: whatever goes wrong comes back as a failure. */
  call<Data = object>(
    tool: string,
    input?: unknown,
    signal?: AbortSignal,
    options: CallOptions = {},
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
      this.#worker.post({ kind: 'call', id, tool, json, ...options });
    });
  }

  close(reason = failure('internal', 'The toolbox is closed.')): void {
    this.#ended = reason;
    this.#announceTools([]);
    this.#worker.terminate();
    for (const pool of Object.values(this.#pools)) pool.close();
    for (const cancel of this.#work.values()) cancel();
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
      case 'put':
        this.#answerFromStore(
          message.id,
          this.#archive.put(message.shelf, message.key, message.text),
        );
        break;
      case 'get':
        this.#answerFromStore(message.id, this.#archive.get(message.shelf, message.key));
        break;
      case 'read':
        this.#answerFromStore(message.id, this.#notebook.read(message.ranges));
        break;
      case 'write':
        this.#answerFromStore(message.id, this.#notebook.write(message.changes));
        break;
      case 'supplies':
        void this.#loadSupplies().then((supplies) => this.#answer(message.id, supplies));
        break;
      case 'search': {
        const done = (output: unknown) => this.#answer(message.id, output);
        this.#work.set(message.id, this.#poolOf(message.analyst).search(message, done));
        break;
      }
      case 'picture': {
        const done = (seen: object) => this.#answer(message.id, seen);
        this.#work.set(message.id, this.#pictures.read(message, done));
        break;
      }
      case 'withdraw':
        this.#work.get(message.id)?.();
        this.#work.delete(message.id);
        break;
      case 'crashed': {
        const reason = failure('internal', `The chess core stopped working: ${message.reason}`);
        this.close(reason);
        onCrash(reason);
      }
    }
  }

  #poolOf(analyst: AnalystKind): EnginePool {
    const { module, spawn, external, searchWidth, threads } = this.#options;
    this.#pools[analyst] ??=
      analyst === 'external' && external
        ? new EnginePool(external.spawn, module, searchWidth)
        : new EnginePool(spawn, module, searchWidth, threads);
    return this.#pools[analyst];
  }

  async #loadSupplies(): Promise<Supplies | Failure> {
    try {
      return (await this.#options.supplies?.()) ?? failure('not_found', 'There are no supplies.');
    } catch (error) {
      return failure('unreachable', `The openings and puzzles could not be loaded. ${error}`);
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
    this.#work.delete(id);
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
