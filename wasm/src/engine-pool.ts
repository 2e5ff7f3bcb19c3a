import { createLifeline, cutLifeline } from './lifeline.ts';
import type { FromWorker, Spawn, WorkerHandle } from './protocol.ts';
import { type Failure, failure } from './types.ts';

interface Search {
  commands: string[];
  urgent: boolean;
  /** Unset once the search is withdrawn. */
  done: ((output: string[] | Failure) => void) | undefined;
}

interface Engine {
  worker: WorkerHandle;
  job?: { search: Search; lifeline: string; deadline?: ReturnType<typeof setTimeout> } | undefined;
}

// A withdrawn search that has not stopped by then loses its worker.
const STOP_GRACE_MS = 80;
const MOST_IDLE_ENGINES = 2;

/** Runs searches in workers of their own, with a warm one always standing by. */
export class EnginePool {
  readonly #spawn: Spawn;
  readonly #module: WebAssembly.Module;
  readonly #width: number;
  readonly #engines = new Set<Engine>();
  #queue: Search[] = [];

  /** `width` bounds the searches that run at once, but an urgent one never waits. */
  constructor(spawn: Spawn, module: WebAssembly.Module, width: number) {
    this.#spawn = spawn;
    this.#module = module;
    this.#width = width;
    this.#addEngine();
  }

  /** Returns a function that withdraws the search. */
  search(
    commands: string[],
    urgent: boolean,
    done: (output: string[] | Failure) => void,
  ): () => void {
    const search: Search = { commands, urgent, done };
    this.#queue.push(search);
    this.#dispatch();
    return () => this.#withdraw(search);
  }

  close(): void {
    this.#queue = [];
    for (const engine of this.#engines) this.#remove(engine);
  }

  #idle(): Engine[] {
    return [...this.#engines].filter((engine) => !engine.job);
  }

  #dispatch(): void {
    for (const search of [...this.#queue]) {
      const running = [...this.#engines].filter((engine) => engine.job?.search.done).length;
      if (!search.urgent && running >= this.#width) continue;
      this.#queue.splice(this.#queue.indexOf(search), 1);
      const engine = this.#idle()[0] ?? this.#addEngine();
      engine.job = { search, lifeline: createLifeline() };
      engine.worker.post({ kind: 'run', commands: search.commands, lifeline: engine.job.lifeline });
      if (this.#idle().length === 0) this.#addEngine();
    }
  }

  #withdraw(search: Search): void {
    search.done = undefined;
    this.#queue = this.#queue.filter((waiting) => waiting !== search);
    const engine = [...this.#engines].find(({ job }) => job?.search === search);
    if (!engine?.job) return;
    cutLifeline(engine.job.lifeline);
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
      if (this.#idle().length > MOST_IDLE_ENGINES) this.#remove(engine);
      done?.(message.lines);
    } else if (message.kind === 'crashed') {
      this.#remove(engine);
      done?.(failure('engine_failed', `The engine stopped working: ${message.reason}`));
    }
    this.#dispatch();
  }

  #release(engine: Engine): void {
    if (!engine.job) return;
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
