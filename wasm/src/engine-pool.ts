import { createLifeline, cutLifeline } from './lifeline.ts';
import type { FromWorker, SearchOrder, Spawn, Team, WorkerHandle } from './protocol.ts';
import { type Failure, failure } from './types.ts';

interface Search extends SearchOrder {
  net: Uint8Array | undefined;
  team?: Team;
  /** Unset once the search is withdrawn. */
  done: ((output: string[] | Failure) => void) | undefined;
}

interface Engine {
  worker: WorkerHandle;
  hasNet?: boolean;
  job?: { search: Search; lifeline: string; deadline?: ReturnType<typeof setTimeout> } | undefined;
}

// A withdrawn search that has not stopped by then loses its worker.
const STOP_GRACE_MS = 80;
const SHARED_TABLE_BYTES = 2 ** 23;
// A review needs its workers again between one round of searches and the next.
const IDLE_GRACE_MS = 2000;

function dismissTeam({ team }: Search): void {
  if (team) Atomics.store(team.isOver, 0, 1);
}

/** Runs searches in workers of their own, with a warm one always standing by. */
export class EnginePool {
  readonly #spawn: Spawn;
  readonly #module: WebAssembly.Module;
  readonly #width: number;
  readonly #threads: number;
  readonly #engines = new Set<Engine>();
  #queue: Search[] = [];
  #sharedTable: Int32Array | undefined;
  #retirement: ReturnType<typeof setTimeout> | undefined;

  /** `width` bounds the searches that run at once in each lane but the players'. */
  constructor(spawn: Spawn, module: WebAssembly.Module, width: number, threads = 1) {
    this.#threads = threads;
    this.#spawn = spawn;
    this.#module = module;
    this.#width = width;
    this.#addEngine();
  }

  /** Returns a function that withdraws the search. */
  search(
    order: SearchOrder,
    net: Uint8Array | undefined,
    done: (output: string[] | Failure) => void,
  ): () => void {
    const search: Search = { ...order, net, done };
    this.#queue.push(search);
    this.#dispatch();
    return () => this.#withdraw(search);
  }

  close(): void {
    clearTimeout(this.#retirement);
    this.#queue = [];
    for (const engine of this.#engines) this.#remove(engine);
  }

  #idle(): Engine[] {
    return [...this.#engines].filter((engine) => !engine.job);
  }

  #retireIdle(): void {
    for (const engine of this.#idle().slice(this.#threads + 1)) this.#remove(engine);
  }

  #dispatch(): void {
    for (const search of [...this.#queue]) {
      const running = [...this.#engines].filter(
        ({ job }) => job?.search.done && job.search.lane === search.lane,
      );
      if (search.lane !== 'play' && running.length >= this.#width) continue;
      this.#queue.splice(this.#queue.indexOf(search), 1);
      const isAlone = [...this.#engines].every(({ job }) => !job?.search.done);
      if (isAlone && search.takesHelpers && this.#threads > 1) search.team = this.#newTeam();
      this.#run(search);
      // Helpers search the same, and count only by what they leave in the table.
      for (let helper = 1; search.team && helper < this.#threads; helper++)
        this.#run({ ...search, done: undefined });
      if (this.#idle().length === 0) this.#addEngine();
    }
  }

  #newTeam(): Team {
    this.#sharedTable ??= new Int32Array(new SharedArrayBuffer(SHARED_TABLE_BYTES));
    return { table: this.#sharedTable, isOver: new Int32Array(new SharedArrayBuffer(4)) };
  }

  #run(search: Search): void {
    const engine = this.#idle()[0] ?? this.#addEngine();
    const lifeline = createLifeline();
    engine.job = { search, lifeline };
    if (search.net && !engine.hasNet) {
      engine.worker.post({ kind: 'load-net', bytes: search.net });
      engine.hasNet = true;
    }
    engine.worker.post({ kind: 'run', commands: search.commands, lifeline, team: search.team });
  }

  #withdraw(search: Search): void {
    search.done = undefined;
    dismissTeam(search);
    this.#queue = this.#queue.filter((waiting) => waiting !== search);
    const engine = [...this.#engines].find(({ job }) => job?.search === search);
    if (!engine?.job) return;
    cutLifeline(engine.job.lifeline);
    engine.worker.post({ kind: 'stop' });
    engine.job.deadline = setTimeout(() => this.#remove(engine), STOP_GRACE_MS);
    this.#dispatch();
  }

  #addEngine(): Engine {
    const engine: Engine = { worker: this.#spawn((message) => this.#hear(engine, message)) };
    engine.worker.post({ kind: 'start-engine', module: this.#module });
    this.#engines.add(engine);
    return engine;
  }

  #hear(engine: Engine, message: FromWorker): void {
    const done = engine.job?.search.done;
    if (message.kind === 'output') {
      this.#release(engine);
      clearTimeout(this.#retirement);
      this.#retirement = setTimeout(() => this.#retireIdle(), IDLE_GRACE_MS);
      done?.(message.lines);
    } else if (message.kind === 'crashed') {
      this.#remove(engine);
      done?.(failure('engine_failed', `The engine stopped working: ${message.reason}`));
    }
    this.#dispatch();
  }

  #release(engine: Engine): void {
    if (!engine.job) return;
    if (engine.job.search.done) dismissTeam(engine.job.search);
    clearTimeout(engine.job.deadline);
    cutLifeline(engine.job.lifeline);
    engine.job = undefined;
  }

  #remove(engine: Engine): void {
    this.#release(engine);
    this.#engines.delete(engine);
    engine.worker.terminate();
  }
}
