import { vision, wasmUrl, workerUrl } from 'rookery-assets';
import { compile, spawner } from '#core/browser-core.ts';
import { ToolboxClient } from '#core/client.ts';
import { MemoryNotebook } from '#core/memory-notebook.ts';
import { MemoryStore } from '#core/memory-store.ts';
import type { Notebook } from '#core/study-types.ts';
import {
  type Action,
  type DeskEvent,
  failure,
  type GameRecord,
  isFailure,
  type Side,
  type Summary,
} from '#core/types.ts';
import { ArchiveDatabase } from './archive-database.ts';
import type {
  Adjustment,
  AskOptions,
  Backend,
  BackendListener,
  Done,
  MoveRequest,
  NewGame,
} from './backend.ts';
import { GameDatabase, type GameLibrary } from './game-database.ts';
import { Hosting, type HostRole } from './hosting.ts';
import { externalEngine } from './stockfish.ts';
import { StudyDatabase } from './study-database.ts';
import { fetchSupplies } from './supplies.ts';

interface Stores {
  library: GameLibrary;
  notebook: Notebook;
}

/**
 * A new host first takes the idle time off a game's clock. If that cannot be stored, nothing else
 * of that game may be, because the next change would charge the time.
 */
interface Resumption {
  gameId: string;
  fault?: unknown;
}

const ENGINE_MOVE_DELAY_MS = 300;

const workersOf = (url: string) => spawner(() => new Worker(url, { type: 'module' }));

function storageFault(consequence: string, error: unknown): string {
  return `${consequence}, because storage failed. ${error}`;
}

async function openStores({ onProblem }: BackendListener): Promise<Stores> {
  try {
    const library = await GameDatabase.open(() =>
      onProblem('A newer Rookery is open in another tab.', true),
    );
    return { library, notebook: new StudyDatabase() };
  } catch (error) {
    onProblem(storageFault('Games and progress will be lost when this tab closes', error), false);
    return { library: new MemoryStore(), notebook: new MemoryNotebook() };
  }
}

/** Games that live in this browser: the core in workers, the records in IndexedDB. */
export class LocalBackend implements Backend {
  readonly #client: ToolboxClient;
  readonly #library: GameLibrary;
  readonly #listener: BackendListener;
  /** Carries the id of each game that a tab has changed. */
  readonly #otherTabs = new BroadcastChannel('rookery-games');
  /** For the open game, and briefly for one that is about to replace it. */
  readonly #claims = new Map<string, Hosting>();
  #openId: string | undefined;
  /** The game that is still on the core's desk, although the tab has gone on to another. */
  #leftId: string | undefined;
  #resumption: Resumption | undefined;

  private constructor(
    module: WebAssembly.Module,
    { library, notebook }: Stores,
    listener: BackendListener,
  ) {
    this.#library = library;
    this.#listener = listener;
    this.#client = new ToolboxClient({
      module,
      spawn: workersOf(workerUrl),
      vision: { compile: () => compile(vision.wasmUrl), spawn: workersOf(vision.workerUrl) },
      store: {
        save: (record, summary) => this.#save(record, summary),
        load: (id) => library.load(id),
      },
      archive: new ArchiveDatabase((error) =>
        listener.onProblem(storageFault('This review will be gone after a reload', error), false),
      ),
      notebook,
      supplies: fetchSupplies,
      external: externalEngine,
      searchWidth: Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 6),
      threads: crossOriginIsolated ? Math.min(navigator.hardwareConcurrency - 1, 4) : 1,
      moveDelay: ENGINE_MOVE_DELAY_MS,
      onEvent: (event) => this.#hear(event),
      onCrash: (reason) => {
        // Another tab can then host, and without one the clocks stand still.
        for (const gameId of this.#claims.keys()) this.#drop(gameId);
        listener.onProblem(reason.message, true);
      },
    });
    this.#otherTabs.onmessage = (event) => void this.#sync(event.data);
  }

  static async start(listener: BackendListener): Promise<LocalBackend> {
    const [module, stores] = await Promise.all([compile(wasmUrl), openStores(listener)]);
    return new LocalBackend(module, stores, listener);
  }

  get tools() {
    return this.#client.tools;
  }

  async relayInfo() {
    return undefined;
  }

  async listArenas() {
    return [];
  }

  async callTool(name: string, input: unknown, signal?: AbortSignal) {
    if (this.#leftId) await this.openGame(this.#leftId);
    return this.#client.call(name, input, signal);
  }

  /** As the agent, but without bringing back a game that the tab has left. */
  callAside(name: string, input: unknown, signal?: AbortSignal) {
    return this.#client.call(name, input, signal);
  }

  async listGames() {
    try {
      return (await this.#library.list()).sort((a, b) => b.updatedAt - a.updatedAt);
    } catch (error) {
      this.#listener.onProblem(storageFault("This browser's games cannot be listed", error), false);
      return [];
    }
  }

  createGame({ onRelay: _, ...game }: NewGame) {
    return this.#client.call<Done>('desk_create', game);
  }

  async openGame(gameId: string) {
    if (gameId === this.#openId) return {};
    const role = await this.#claim(gameId).join();
    this.#leftId = undefined;
    const opened = await this.#callInRole('desk_open', gameId, role);
    if (isFailure(opened)) this.#drop(gameId);
    return opened;
  }

  leave(): void {
    const gameId = this.#openId;
    if (!gameId) return;
    this.#drop(gameId);
    this.#openId = undefined;
    this.#leftId = gameId;
    void this.#client.call('desk_sync', { gameId, host: false });
  }

  async deleteGame(gameId: string) {
    try {
      await this.#library.remove(gameId);
    } catch (error) {
      return failure('storage', storageFault('The game was not deleted', error));
    }
    this.#otherTabs.postMessage(gameId);
    return {};
  }

  move(gameId: string, request: MoveRequest) {
    return this.#client.call<Done>('desk_move', { gameId, ...request });
  }

  act(gameId: string, side: Side, action: Action) {
    return this.#client.call<Done>('desk_act', { gameId, side, action });
  }

  adjust(gameId: string, adjustment: Adjustment) {
    return this.#client.call<Done>('desk_adjust', { gameId, ...adjustment });
  }

  retry(gameId: string) {
    return this.#client.call<Done>('desk_retry', { gameId });
  }

  ask<Data>(tool: string, input: object, { signal, bytes }: AskOptions = {}) {
    return this.#client.call<Data>(tool, input, signal, { isPerson: true, bytes });
  }

  async askRelay() {
    return failure('not_found', 'This link works only on the relay that made it.');
  }

  pgn() {
    return this.#client.call<{ pgn: string }>('chess-get-pgn');
  }

  async #save(record: GameRecord, summary: Summary) {
    const resumption = this.#resumption?.gameId === record.id ? this.#resumption : undefined;
    if (resumption?.fault) throw resumption.fault;
    const isNew = record.revision === 1;
    const claim = isNew ? this.#claim(record.id) : this.#claims.get(record.id);
    if (claim && !claim.isHost) {
      await claim.takeOver();
      if (!isNew) void this.#sync(record.id, { host: true });
    }
    const refusal = await this.#library.save(record, summary).catch((error) => {
      if (isNew) this.#drop(record.id);
      if (resumption) resumption.fault = error;
      // A flag falls unasked, so no caller would hear of it.
      else if (summary.status !== 'active')
        this.#listener.onProblem(storageFault('The game cannot end yet', error), false);
      throw error;
    });
    if (!refusal) this.#otherTabs.postMessage(record.id);
    return refusal;
  }

  async #callInRole(tool: string, gameId: string, role?: HostRole): Promise<Done> {
    const call = () => this.#client.call<Done>(tool, { gameId, ...role });
    if (role?.idleSince === undefined) return call();
    const resumption: Resumption = { gameId };
    this.#resumption = resumption;
    const done = await call();
    if (resumption.fault) {
      this.#claims.get(gameId)?.undo(role.idleSince);
      this.#drop(gameId);
      void this.#client.call('desk_sync', { gameId, host: false });
      const consequence = 'This game and its clock are kept as you left them, and cannot go on';
      this.#listener.onProblem(storageFault(consequence, resumption.fault), true);
    } else if (this.#resumption === resumption) {
      this.#resumption = undefined;
    }
    return done;
  }

  async #sync(gameId: string, role?: HostRole): Promise<void> {
    if (!this.#claims.has(gameId)) return;
    const synced = await this.#callInRole('desk_sync', gameId, role);
    if (!isFailure(synced) || synced.error === 'conflict') return;
    if (synced.error === 'not_found') this.#listener.onGameGone();
    else this.#listener.onProblem(synced.message, false);
  }

  #hear(event: DeskEvent): void {
    if (event.type === 'game' && event.game.id === this.#leftId) return;
    if (event.type === 'game' && event.game.id !== this.#openId) {
      this.#leftId = undefined;
      if (this.#openId) this.#drop(this.#openId);
      this.#openId = event.game.id;
      // Another tab may have moved while this one was opening the game.
      void this.#sync(event.game.id);
    }
    this.#listener.onEvent(event);
  }

  #claim(gameId: string): Hosting {
    this.#drop(gameId);
    const claim = new Hosting(gameId, (role) => void this.#sync(gameId, role));
    this.#claims.set(gameId, claim);
    return claim;
  }

  #drop(gameId: string): void {
    this.#claims.get(gameId)?.end();
    this.#claims.delete(gameId);
  }
}
