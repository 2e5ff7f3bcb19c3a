import { wasmUrl, workerUrl } from 'rookery-assets';
import { ToolboxClient } from '#core/client.ts';
import { MemoryStore } from '#core/memory-store.ts';
import type { Spawn } from '#core/protocol.ts';
import {
  type Action,
  type DeskEvent,
  type Evaluation,
  type Game,
  type GameRecord,
  isFailure,
  type Side,
  type Summary,
} from '#core/types.ts';
import { frameAt } from '../shared/sides.ts';
import type {
  Adjustment,
  Backend,
  BackendListener,
  Done,
  EvaluationRequest,
  MoveRequest,
  NewGame,
} from './backend.ts';
import { GameDatabase, type GameLibrary } from './game-database.ts';
import { Hosting, type HostRole } from './hosting.ts';

const ENGINE_MOVE_DELAY_MS = 300;

const spawn: Spawn = (onMessage) => {
  const worker = new Worker(workerUrl, { type: 'module' });
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) =>
    onMessage({ kind: 'crashed', reason: event.message ?? 'its script could not be loaded.' });
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
};

async function compileCore(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`the download of the core failed (${response.status})`);
  // Not compileStreaming, which depends on the host naming the right media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

async function openLibrary({ onProblem }: BackendListener): Promise<GameLibrary> {
  try {
    return await GameDatabase.open(() =>
      onProblem('A newer Rookery is open in another tab.', true),
    );
  } catch (error) {
    onProblem(`Games will be lost when this tab closes, because storage failed. ${error}`, false);
    return new MemoryStore();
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

  private constructor(module: WebAssembly.Module, library: GameLibrary, listener: BackendListener) {
    this.#library = library;
    this.#listener = listener;
    this.#client = new ToolboxClient({
      module,
      spawn,
      store: {
        save: (record, summary) => this.#save(record, summary),
        load: (id) => library.load(id),
      },
      searchWidth: Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4),
      moveDelay: ENGINE_MOVE_DELAY_MS,
      onEvent: (event) => this.#hear(event),
      onCrash: (reason) => listener.onProblem(reason.message, true),
    });
    this.#otherTabs.onmessage = (event) => void this.#sync(event.data);
  }

  static async start(listener: BackendListener): Promise<LocalBackend> {
    const [module, library] = await Promise.all([compileCore(), openLibrary(listener)]);
    return new LocalBackend(module, library, listener);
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

  async listGames() {
    return (await this.#library.list()).sort((a, b) => b.updatedAt - a.updatedAt);
  }

  createGame({ onRelay: _, ...game }: NewGame) {
    return this.#client.call<Done>('desk_create', game);
  }

  async openGame(gameId: string) {
    if (gameId === this.#openId) return {};
    const role = await this.#claim(gameId).join();
    this.#leftId = undefined;
    const opened = await this.#client.call<Done>('desk_open', { gameId, ...role });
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
    await this.#library.remove(gameId);
    this.#otherTabs.postMessage(gameId);
    return {};
  }

  takeSeat(gameId: string, side: Side) {
    return this.adjust(gameId, { side, kind: 'human' });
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

  evaluate(game: Game, { ply, ...effort }: EvaluationRequest, signal: AbortSignal) {
    const [tool, subject] = game.relay
      ? ['desk_evaluate_position', { fen: frameAt(game, ply).fen, variant: game.variant }]
      : ['desk_evaluate', { gameId: game.id, ply }];
    return this.#client.call<Evaluation>(tool, { ...subject, ...effort }, signal);
  }

  pgn() {
    return this.#client.call<{ pgn: string }>('chess-get-pgn');
  }

  async #save(record: GameRecord, summary: Summary) {
    const isNew = record.revision === 1;
    const claim = isNew ? this.#claim(record.id) : this.#claims.get(record.id);
    if (claim && !claim.isHost) {
      await claim.takeOver();
      if (!isNew) void this.#sync(record.id, { host: true });
    }
    const refusal = await this.#library.save(record, summary);
    if (!refusal) this.#otherTabs.postMessage(record.id);
    return refusal;
  }

  async #sync(gameId: string, role?: HostRole): Promise<void> {
    if (!this.#claims.has(gameId)) return;
    const synced = await this.#client.call('desk_sync', { gameId, ...role });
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
