import type { AssetName } from './assets.ts';
import { type CoreHost, CoreWorker } from './core-worker.ts';
import { EnginePool } from './engine-pool.ts';
import { LateCore, type LateModule } from './late-core.ts';
import { LateNet } from './late-net.ts';
import { PictureReader, type Vision } from './picture-reader.ts';
import type { CallOptions, HostRequest, SiteAnswer, SiteRequest, Spawn } from './protocol.ts';
import type { Store } from './store.ts';
import {
  type AnalystKind,
  type Answer,
  type EngineIdentity,
  type Failure,
  failure,
  type Input,
  type ModelEndpoint,
  type Operations,
  type TabEvent,
  type ToolDescription,
} from './types.ts';

type SearchRequest = Extract<HostRequest, { kind: 'search' }>;

/** A second analyst, whose workers start on first use. */
export interface ExternalEngine {
  identity: EngineIdentity;
  spawn: Spawn;
}

export interface ClientOptions {
  module: WebAssembly.Module;
  spawn: Spawn;
  /** For a `module` that has only play: the one with the rest, fetched when it is first needed. */
  late?: LateModule;
  tools: ToolDescription[];
  store: Store;
  /** Called when a tool first needs it, and again after a failure. */
  readAsset(name: AssetName): Promise<string>;
  /** The engine's large net. Called when a search first wants it, and again after a failure. */
  readNet(): Promise<Uint8Array>;
  /** The policy net of human play. Called when it is first needed, and again after a failure. */
  readPolicy(): Promise<Uint8Array>;
  /** Fetches from Lichess or Chess.com, when a call asks for games from there. */
  askSite(request: SiteRequest, stop: AbortSignal): Promise<SiteAnswer>;
  /** Where a model that has a seat is asked. */
  modelEndpoint?(): ModelEndpoint | undefined;
  external?: ExternalEngine;
  vision: Vision;
  /** How many searches for advice may run at once, and as many for a review. */
  searchWidth: number;
  /** How many workers join in a search while there is no other. More than 1 needs SharedArrayBuffer. */
  threads?: number;
  /** The pause before an engine player starts on its move, in milliseconds. */
  moveDelay: number;
  onEvent(event: TabEvent): void;
  /** The core has stopped for good. What it has stored is safe. */
  onCrash(reason: Failure): void;
}

/** The core's tools, running in a worker, with searches in further workers. */
export class ToolboxClient {
  readonly tools: Promise<ToolDescription[]>;
  readonly #options: ClientOptions;
  readonly #core: CoreWorker;
  readonly #late: LateCore | undefined;
  readonly #pools: Partial<Record<AnalystKind, EnginePool>> = {};
  readonly #pictures: PictureReader;
  readonly #net: LateNet;

  constructor(options: ClientOptions) {
    const { module, spawn, late, moveDelay, searchWidth, external, onEvent, onCrash } = options;
    if (typeof options.store.read !== 'function' || 'archive' in options || 'notebook' in options)
      throw new TypeError(
        'One store, with read and write, now holds everything: see CHANGELOG.md.',
      );
    this.#options = options;
    this.#pictures = new PictureReader(options.vision);
    this.#net = new LateNet(options.readNet);
    this.tools = Promise.resolve(options.tools);
    const settings = { moveDelay, reviewWidth: searchWidth, external: external?.identity };
    const host: CoreHost = {
      serve: (request, answer) => this.#serve(request, answer),
      onEvent: (event) => {
        if (event.type === 'game') this.#late?.follow(event.game.id);
        onEvent(event);
      },
      onCrash: (reason) => {
        this.close(reason);
        onCrash(reason);
      },
    };
    // Where play has a module of its own, it waits for no download. All else waits for the large
    // net, so that a review or a stored analysis is the same everywhere.
    const playHost: CoreHost = {
      ...host,
      serve: (request, answer) =>
        request.kind === 'search' ? this.#search(request, answer) : host.serve(request, answer),
    };
    this.#core = new CoreWorker(module, spawn, settings, late ? playHost : host);
    this.#late = late && new LateCore(late, settings, host, this.#core);
    this.#poolOf('builtin');
  }

  /** Calls a tool as an agent. Never rejects: whatever goes wrong comes back as a failure. */
  call<Data = object>(
    tool: string,
    input?: unknown,
    signal?: AbortSignal,
    { isConcise, board }: Pick<CallOptions, 'isConcise' | 'board'> = {},
  ): Promise<Data | Failure> {
    return this.#call(tool, input, { signal, isConcise, board }) as Promise<Data | Failure>;
  }

  /** Calls a tool or a control for the person, whom the limits on their agent do not bind. */
  ask<Name extends keyof Operations>(
    name: Name,
    input: Input<Name>,
    options: Omit<CallOptions, 'isPerson'> = {},
  ): Answer<Name> {
    return this.#call(name, input, { ...options, isPerson: true }) as Answer<Name>;
  }

  /** Makes a choice for the tab's later calls, without fetching the module that it is meant for. */
  choose<Name extends keyof Operations>(name: Name, input: Input<Name>): void {
    if (this.#late) this.#late.choose(name, JSON.stringify(input));
    else void this.ask(name, input);
  }

  close(reason = failure('internal', 'The toolbox is closed.')): void {
    this.#core.close(reason);
    this.#late?.close(reason);
    for (const pool of Object.values(this.#pools)) pool.close();
  }

  async #call(name: string, input: unknown, options: CallOptions): Promise<object> {
    const json = toJson(input);
    if (typeof json !== 'string') return json;
    const isLate = this.#late && (options.board || !(await this.#core.names).has(name));
    return ((isLate && this.#late) || this.#core).call(name, json, options);
  }

  #serve(request: HostRequest, answer: (value: unknown) => void): (() => void) | undefined {
    if (request.kind === 'search') return this.#searchOnceLoaded(request, answer);
    if (request.kind === 'picture') return this.#pictures.read(request, answer);
    const { store, readAsset, readPolicy, askSite } = this.#options;
    if (request.kind === 'model') {
      const stop = new AbortController();
      const input = { gameId: request.gameId, endpoint: this.#options.modelEndpoint?.() };
      void this.ask('coach.move', input, { signal: stop.signal }).then(answer);
      return () => stop.abort();
    }
    if (request.kind === 'site') {
      const stop = new AbortController();
      askSite(request, stop.signal).then(answer, (error) =>
        answer(failure('unavailable', error.message)),
      );
      return () => stop.abort();
    }
    const work = async () => {
      if (request.kind === 'asset')
        return (request.name === 'policy' ? readPolicy() : readAsset(request.name)).catch(() => '');
      return request.kind === 'read' ? store.read(request.ranges) : store.write(request.batch);
    };
    work().then(answer, (error) =>
      answer(failure('storage', `Storage failed, so nothing changed. ${error}`)),
    );
    return undefined;
  }

  /** With the small net, as long as the large one has not come. */
  #search(request: SearchRequest, answer: (value: unknown) => void): () => void {
    if (request.wantsLargeNet) void this.#net.load();
    const net = request.wantsLargeNet ? this.#net.bytes : undefined;
    return this.#poolOf(request.analyst).search(request, net, answer);
  }

  #searchOnceLoaded(request: SearchRequest, answer: (value: unknown) => void): () => void {
    if (!request.wantsLargeNet || this.#net.bytes) return this.#search(request, answer);
    let isWithdrawn = false;
    let withdraw = () => {
      isWithdrawn = true;
    };
    void this.#net.load().then((problem) => {
      if (isWithdrawn) return;
      if (problem) answer(problem);
      else withdraw = this.#search(request, answer);
    });
    return () => withdraw();
  }

  #poolOf(analyst: AnalystKind): EnginePool {
    const { module, spawn, external, searchWidth, threads } = this.#options;
    this.#pools[analyst] ??=
      analyst === 'external' && external
        ? new EnginePool(external.spawn, module, searchWidth)
        : new EnginePool(spawn, module, searchWidth, threads);
    return this.#pools[analyst];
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
