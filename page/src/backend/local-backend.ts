import { core, netUrl, play, policyUrl, toolUrls, vision } from 'rookery-assets';
import { compile, download, spawner } from '#core/browser-core.ts';
import { type ClientOptions, ToolboxClient } from '#core/client.ts';
import { inflateNet } from '#core/late-net.ts';
import { MemoryStore } from '#core/memory-store.ts';
import type { Batch, Store } from '#core/store.ts';
import {
  type Color,
  failure,
  type Input,
  isFailure,
  type ShownBoard,
  type TabEvent,
  type ToolDescription,
} from '#core/types.ts';
import type {
  Action,
  Adjustment,
  Backend,
  BackendListener,
  Done,
  MoveRequest,
  NewGame,
} from './backend.ts';
import { Database } from './database.ts';
import { fetchAsset } from './fetch-asset.ts';
import { type GameChange, gameChangeIn, savesReview } from './game-change.ts';
import { Hosting, type HostRole } from './hosting.ts';
import { ownModel } from './own-model.ts';
import { externalEngine } from './stockfish.ts';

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

const onDemand = ({ wasmUrl, workerUrl }: typeof core) => ({
  compile: () => compile(wasmUrl),
  spawn: workersOf(workerUrl),
});

async function fetchTools(url: string): Promise<ToolDescription[]> {
  return JSON.parse(new TextDecoder().decode(await download(url)));
}

function storageFault(consequence: string, error: unknown): string {
  return `${consequence}, because storage failed. ${error}`;
}

async function openStore({ onProblem }: BackendListener): Promise<Store> {
  try {
    return await Database.open({
      onBlocked: () =>
        onProblem('Close the other Rookery tabs, so that this one can start.', false),
      onSuperseded: () => onProblem('A newer Rookery is open in another tab.', true),
    });
  } catch (error) {
    onProblem(storageFault('Games and progress will be lost when this tab closes', error), false);
    return new MemoryStore();
  }
}

/** Games that live in this browser: the core in workers, the records in IndexedDB. */
export class LocalBackend implements Backend {
  readonly #client: ToolboxClient;
  readonly #store: Store;
  readonly #listener: BackendListener;
  /** Carries the id of each game that a tab has changed. */
  readonly #otherTabs = new BroadcastChannel('rookery-games');
  /** For the open game, and briefly for one that is about to replace it. */
  readonly #hostings = new Map<string, Hosting>();
  #openId: string | undefined;
  /** The game that the core still has open, although the tab has gone on to another. */
  #leftId: string | undefined;
  #resumption: Resumption | undefined;
  #otherTools: ToolDescription[] | undefined;

  private constructor(
    parts: Pick<ClientOptions, 'module' | 'tools' | 'store'>,
    listener: BackendListener,
  ) {
    this.#store = parts.store;
    this.#listener = listener;
    this.#client = new ToolboxClient({
      ...parts,
      spawn: workersOf(play.workerUrl),
      late: onDemand(core),
      vision: onDemand(vision),
      store: { read: (ranges) => this.#store.read(ranges), write: (batch) => this.#write(batch) },
      readAsset: fetchAsset,
      readNet: async () => inflateNet(await download(netUrl)),
      readPolicy: async () => inflateNet(await download(policyUrl)),
      askSite: async (...request) => (await import('./late-sites.ts')).askSite(...request),
      modelEndpoint: () => ownModel.endpoint,
      external: externalEngine,
      searchWidth: Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 6),
      threads: crossOriginIsolated ? Math.min(navigator.hardwareConcurrency - 1, 4) : 1,
      moveDelay: ENGINE_MOVE_DELAY_MS,
      onEvent: (event) => this.#onEvent(event),
      onCrash: (reason) => {
        // Another tab can then host, and without one the clocks stand still.
        for (const gameId of this.#hostings.keys()) this.#stopHosting(gameId);
        listener.onProblem(reason.message, true);
      },
    });
    this.#otherTabs.onmessage = (event) => void this.#sync(event.data);
  }

  static async start(listener: BackendListener): Promise<LocalBackend> {
    const [module, tools, store] = await Promise.all([
      compile(play.wasmUrl),
      fetchTools(toolUrls.board),
      openStore(listener),
    ]);
    return new LocalBackend({ module, tools, store }, listener);
  }

  get tools() {
    return this.#client.tools;
  }

  async allTools() {
    this.#otherTools ??= await fetchTools(toolUrls.others);
    return [...(await this.tools), ...this.#otherTools];
  }

  async relayInfo() {
    return undefined;
  }

  async listArenas() {
    return [];
  }

  async callTool(name: string, input: unknown, signal?: AbortSignal, board?: ShownBoard) {
    if (this.#leftId && !board) await this.openGame(this.#leftId);
    return this.callAside(name, input, signal, board);
  }

  /** As the agent, but without bringing back a game that the tab has left. */
  callAside(name: string, input: unknown, signal?: AbortSignal, board?: ShownBoard) {
    return this.#client.call(name, input, signal, { isConcise: true, board });
  }

  async listGames() {
    const listed = await this.ask('play.list', {});
    if (!isFailure(listed)) return listed.games;
    this.#listener.onProblem(`This browser's games cannot be listed. ${listed.message}`, false);
    return [];
  }

  /** The core refuses the kinds of player that only a relay has. */
  createGame({ onRelay: _, ...game }: NewGame): Promise<Done> {
    return this.ask('play.create', game as Input<'play.create'>);
  }

  async openGame(gameId: string) {
    if (gameId === this.#openId) return {};
    const role = await this.#startHosting(gameId).join();
    this.#leftId = undefined;
    const opened = await this.#callInRole('play.open', gameId, role);
    if (isFailure(opened)) this.#stopHosting(gameId);
    return opened;
  }

  leave(): void {
    const gameId = this.#openId;
    if (!gameId) return;
    this.#stopHosting(gameId);
    this.#openId = undefined;
    this.#leftId = gameId;
    void this.ask('play.sync', { gameId, host: false });
  }

  async deleteGame(gameId: string) {
    const deleted = await this.ask('play.delete', { gameId });
    if (isFailure(deleted) && deleted.error !== 'not_found')
      return failure(deleted.error, `The game was not deleted. ${deleted.message}`);
    this.#otherTabs.postMessage(gameId);
    return {};
  }

  move(gameId: string, request: MoveRequest) {
    return this.ask('play.move', { gameId, ...request });
  }

  act(gameId: string, side: Color, action: Action) {
    return this.ask('play.act', { gameId, side, action });
  }

  adjust(gameId: string, adjustment: Adjustment) {
    return this.ask('play.adjust', { gameId, ...adjustment });
  }

  retry(gameId: string, tokenCap?: number) {
    return this.ask('play.retry', { gameId, tokenCap });
  }

  readonly ask: Backend['ask'] = (...call) => this.#client.ask(...call);
  readonly tell: Backend['tell'] = this.ask;
  readonly choose: Backend['choose'] = (...choice) => this.#client.choose(...choice);

  async askRelay() {
    return failure('not_found', 'This link works only on the relay that made it.');
  }

  readonly followRelay = this.askRelay;

  pgn(gameId: string) {
    return this.ask('play.pgn', { gameId });
  }

  async #write(batch: Batch): Promise<boolean> {
    const change = gameChangeIn(batch);
    if (change) return this.#saveGame(batch, change);
    return this.#store.write(batch).catch((error) => {
      // The core does not wait for a finished review to be stored, so no caller would hear of it.
      if (savesReview(batch))
        this.#listener.onProblem(
          storageFault('This review will be gone after a reload', error),
          false,
        );
      throw error;
    });
  }

  async #saveGame(batch: Batch, { gameId, isNew, isOver }: GameChange): Promise<boolean> {
    const resumption = this.#resumption?.gameId === gameId ? this.#resumption : undefined;
    if (resumption?.fault) throw resumption.fault;
    const hosting = isNew ? this.#startHosting(gameId) : this.#hostings.get(gameId);
    if (hosting && !hosting.isHost) {
      await hosting.takeOver();
      if (!isNew) void this.#sync(gameId, { host: true });
    }
    const isWritten = await this.#store.write(batch).catch((error) => {
      if (isNew) this.#stopHosting(gameId);
      if (resumption) resumption.fault = error;
      // A flag falls unasked, so no caller would hear of it.
      else if (isOver)
        this.#listener.onProblem(storageFault('The game cannot end yet', error), false);
      throw error;
    });
    if (isWritten) this.#otherTabs.postMessage(gameId);
    return isWritten;
  }

  async #callInRole(
    control: 'play.open' | 'play.sync',
    gameId: string,
    role?: HostRole,
  ): Promise<Done> {
    const call = () => this.ask(control, { gameId, ...role });
    if (role?.idleSince === undefined) return call();
    const resumption: Resumption = { gameId };
    this.#resumption = resumption;
    const hosting = this.#hostings.get(gameId);
    const done = await call();
    if (resumption.fault) {
      this.#stopHosting(gameId);
      void this.ask('play.sync', { gameId, host: false });
      const consequence = 'This game and its clock are kept as you left them, and cannot go on';
      this.#listener.onProblem(storageFault(consequence, resumption.fault), true);
      return done;
    }
    if (this.#resumption === resumption) this.#resumption = undefined;
    if (!isFailure(done)) hosting?.markResumed();
    return done;
  }

  async #sync(gameId: string, role?: HostRole): Promise<void> {
    if (!this.#hostings.has(gameId)) return;
    const synced = await this.#callInRole('play.sync', gameId, role);
    if (!isFailure(synced) || synced.error === 'conflict') return;
    if (synced.error === 'not_found') this.#listener.onGameGone();
    else this.#listener.onProblem(synced.message, false);
  }

  #onEvent(event: TabEvent): void {
    if (event.type === 'opened') return;
    if (event.type === 'game' && event.game.id === this.#leftId) return;
    if (event.type === 'game' && event.game.id !== this.#openId) {
      this.#leftId = undefined;
      if (this.#openId) this.#stopHosting(this.#openId);
      this.#openId = event.game.id;
      // Another tab may have moved while this one was opening the game.
      void this.#sync(event.game.id);
    }
    this.#listener.onEvent(event);
  }

  #startHosting(gameId: string): Hosting {
    this.#stopHosting(gameId);
    const hosting = new Hosting(gameId, (role) => void this.#sync(gameId, role));
    this.#hostings.set(gameId, hosting);
    return hosting;
  }

  #stopHosting(gameId: string): void {
    this.#hostings.get(gameId)?.end();
    this.#hostings.delete(gameId);
  }
}
