import {
  type Color,
  failure,
  isFailure,
  type ShownBoard,
  type ToolDescription,
} from '#core/types.ts';
import type {
  Action,
  Adjustment,
  Backend,
  BackendListener,
  Games,
  MoveRequest,
  NewGame,
} from '../backend/backend.ts';
import { LocalBackend } from '../backend/local-backend.ts';
import { copyPlayedGames, notePlayedGame } from './played-games.ts';
import { RelayBackend } from './relay-backend.ts';

const GAME_LEFT = failure(
  'position_changed',
  'Another game was opened. Call chess-get-board-state.',
);

const ENGINE_FORBIDDEN = failure(
  'forbidden',
  "This tab's seat in the open game may not use the engine, and this tool needs it.",
);

// The analysis board and its reviews are this browser's, wherever the open game lives.
const BROWSER_TOOLS = new Set(['chess-analysis-board', 'chess-review-game', 'chess-analysis-job']);
const BROWSER_SETS = new Set<string | undefined>(['study', 'library']);
const RELAY_TOOLS = new Set(['chess-probe-endgame', 'chess-get-capabilities']);

function namesGame(input: unknown): boolean {
  const { game_id, gameId } = (input ?? {}) as Record<string, unknown>;
  return Boolean(game_id ?? gameId);
}

/** A relay's games beside this browser's own. Whichever has the open game gets the calls. */
export class CombinedBackend implements Backend {
  readonly #relay: RelayBackend;
  #local!: LocalBackend;
  #current: Games | undefined;
  /** Aborts the calls in progress when the tab leaves the open game's backend. */
  #currentCalls = new AbortController();

  private constructor(listener: BackendListener) {
    this.#relay = new RelayBackend(this.#listenerFor(() => this.#relay, listener));
  }

  static async start(listener: BackendListener): Promise<CombinedBackend> {
    const backend = new CombinedBackend(listener);
    backend.#local = await LocalBackend.start(backend.#listenerFor(() => backend.#local, listener));
    return backend;
  }

  #listenerFor(source: () => Games, listener: BackendListener): BackendListener {
    return {
      ...listener,
      onEvent: (event) => {
        if (event.type === 'game' && source() !== this.#current) {
          this.leave();
          this.#current = source();
        }
        if (event.type === 'game') notePlayedGame(event.game);
        listener.onEvent(event);
      },
      onGameGone: () => {
        this.leave();
        listener.onGameGone();
      },
    };
  }

  get #open(): Games {
    return this.#current ?? this.#local;
  }

  get tools() {
    return this.#local.tools;
  }

  allTools() {
    return this.#local.allTools();
  }

  copyPlayedGames() {
    return copyPlayedGames(this.#relay, this.ask);
  }

  get withholdsEngine() {
    return this.#relay.limitsAgent;
  }

  get seats() {
    return this.#relay;
  }

  relayInfo() {
    return this.#relay.info();
  }

  listArenas() {
    return this.#relay.listArenas();
  }

  async callTool(name: string, input: unknown, signal?: AbortSignal, board?: ShownBoard) {
    const isIt = ({ pageName }: ToolDescription) => pageName === name;
    const tool = (await this.tools).find(isIt) ?? (await this.allTools()).find(isIt);
    if (tool?.sets[0] === 'library' || namesGame(input)) await this.copyPlayedGames();
    if (name === 'chess-reply') return this.#local.callAside(name, input, signal, board);
    // The learner's history and the library are this browser's too, so the relay cannot be left to refuse.
    if (tool && BROWSER_SETS.has(tool.sets[0]))
      return tool.needs === 'engine' && this.#relay.limitsAgent
        ? ENGINE_FORBIDDEN
        : this.#local.callAside(name, input, signal, board);
    // Under a limit only the relay may answer, and it knows no board but the game's.
    const isAboutBoard = board && !namesGame(input) && !RELAY_TOOLS.has(name);
    if ((isAboutBoard || BROWSER_TOOLS.has(name)) && !this.#relay.limitsAgent)
      return this.#local.callAside(name, input, signal, board);
    if (namesGame(input) && tool?.needs !== 'none' && !this.#relay.limitsAgent) {
      const data = await this.#local.callAside(name, input, signal);
      const isUnknown = isFailure(data) && data.error === 'not_found';
      return isUnknown ? this.#relay.callTool(name, input, signal) : data;
    }
    if (RELAY_TOOLS.has(name) && !this.#current) return this.#relay.callTool(name, input, signal);
    const left = this.#currentCalls.signal;
    const data = await this.#open.callTool(
      name,
      input,
      signal ? AbortSignal.any([signal, left]) : left,
    );
    return left.aborted && isFailure(data) ? GAME_LEFT : data;
  }

  async listGames(pages?: number) {
    return (await Promise.all([this.#relay.listGames(pages), this.#local.listGames()])).flat();
  }

  createGame(game: NewGame) {
    return (game.onRelay ? this.#relay : this.#local).createGame(game);
  }

  async openGame(gameId: string) {
    return (await this.#backendOf(gameId)).openGame(gameId);
  }

  leave(): void {
    if (!this.#current) return;
    this.#currentCalls.abort();
    this.#currentCalls = new AbortController();
    this.#current.leave();
    this.#current = undefined;
  }

  async deleteGame(gameId: string) {
    return (await this.#backendOf(gameId)).deleteGame(gameId);
  }

  move(gameId: string, request: MoveRequest) {
    return this.#open.move(gameId, request);
  }

  act(gameId: string, side: Color, action: Action) {
    return this.#open.act(gameId, side, action);
  }

  adjust(gameId: string, adjustment: Adjustment) {
    return this.#open.adjust(gameId, adjustment);
  }

  retry(gameId: string, tokenCap?: number) {
    return this.#open.retry(gameId, tokenCap);
  }

  readonly ask: Backend['ask'] = (...call) => this.#local.ask(...call);
  readonly tell: Backend['tell'] = (...news) => this.#open.tell(...news);
  readonly followRelay: Backend['followRelay'] = (...call) => this.#relay.follow(...call);
  readonly choose: Backend['choose'] = (...choice) => this.#local.choose(...choice);
  readonly askRelay: Backend['askRelay'] = (...call) => this.#relay.ask(...call);

  async pgn(gameId: string) {
    return (await this.#backendOf(gameId)).pgn(gameId);
  }

  async #backendOf(gameId: string): Promise<Games> {
    const isLocal = (await this.#local.listGames()).some(({ id }) => id === gameId);
    return isLocal ? this.#local : this.#relay;
  }
}
