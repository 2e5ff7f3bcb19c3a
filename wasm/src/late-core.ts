import { type CoreHost, CoreWorker } from './core-worker.ts';
import type { CallOptions, CoreSettings, Spawn } from './protocol.ts';
import { type Failure, failure, isFailure } from './types.ts';

export interface LateModule {
  /** Called for the first call that needs it, and again after a failure. */
  compile(): Promise<WebAssembly.Module>;
  spawn: Spawn;
}

/**
 * The core for all that is not play. It shares the store with the core that plays, and follows that
 * one's open game as another tab would.
 */
export class LateCore {
  readonly #start: () => Promise<CoreWorker>;
  readonly #player: CoreWorker;
  /** By control, the input that it last had. Each new worker is told them. */
  readonly #choices = new Map<string, string>();
  #starting: Promise<CoreWorker> | undefined;
  #worker: CoreWorker | undefined;
  /** The open game, while this core has not caught up with it. */
  #changedGameId: string | undefined;
  #openGameId: string | undefined;
  #caughtUp: Promise<unknown> = Promise.resolve();
  #ended: Failure | undefined;

  constructor(late: LateModule, settings: CoreSettings, host: CoreHost, player: CoreWorker) {
    this.#player = player;
    // Play goes on if this one stops, and the next call starts it afresh.
    const onCrash = () => {
      this.#starting = undefined;
      this.#changedGameId = this.#openGameId;
    };
    this.#start = async () => {
      const module = await late.compile();
      if (this.#ended) throw new Error(this.#ended.message);
      const following = { ...settings, follows: true };
      this.#worker = new CoreWorker(module, late.spawn, following, { ...host, onCrash });
      for (const [name, json] of this.#choices) this.choose(name, json);
      return this.#worker;
    };
  }

  /** For each change to the open game. Only a call that is going on has to hear of it at once. */
  follow(gameId: string): void {
    this.#changedGameId = this.#openGameId = gameId;
    if (this.#worker?.isBusy) void this.#catchUp(this.#worker);
  }

  choose(name: string, json: string): void {
    this.#choices.set(name, json);
    void this.#worker?.call(name, json, { isPerson: true });
  }

  async call(name: string, json: string, options: CallOptions): Promise<object> {
    this.#starting ??= this.#start();
    const worker = await this.#starting.catch((error: Error) => {
      this.#starting = undefined;
      return failure('unreachable', `Analysis and study could not be loaded. ${error.message}`);
    });
    if (isFailure(worker)) return this.#ended ?? worker;
    await this.#catchUp(worker);
    const data = await worker.call(name, json, options);
    if (!isFailure(data) || data.error !== 'no_open_game' || this.#openGameId) return data;
    const opened = await this.#player.call('play.openFirst', '{}', { isPerson: true });
    return isFailure(opened) ? opened : this.call(name, json, options);
  }

  close(reason: Failure): void {
    this.#ended = reason;
    this.#worker?.close(reason);
  }

  #catchUp(worker: CoreWorker): Promise<unknown> {
    this.#caughtUp = this.#caughtUp.then(async () => {
      const gameId = this.#changedGameId;
      this.#changedGameId = undefined;
      if (gameId) await worker.call('play.follow', JSON.stringify({ gameId }), { isPerson: true });
    });
    return this.#caughtUp;
  }
}
