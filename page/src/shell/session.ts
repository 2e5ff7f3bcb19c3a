import {
  type DeskEvent,
  type Game,
  isFailure,
  type RelayInfo,
  type Suggestion,
  type Summary,
  type View,
} from '#core/types.ts';
import { AgentLink, hasWebMcp } from '../agent/webmcp.ts';
import type { ArenaSummary } from '../arena/arena-types.ts';
import type { Adjustment, Backend, Done, NewGame } from '../backend/backend.ts';
import { CombinedBackend } from '../backend/combined-backend.ts';
import { LocalBackend } from '../backend/local-backend.ts';
import { isServedByRelay } from '../relay/api.ts';
import { loadPreferences, type Preferences, savePreferences } from '../shared/preferences.ts';
import { SIDES } from '../shared/sides.ts';

interface SessionListener {
  onChange(): void;
  onNotice(message: string, fatal?: boolean): void;
  askForKey(complaint: string): Promise<string | undefined>;
}

const LOBBY_REFRESH_MS = 2000;
const ARENA_ADDRESS = /^#\/arena\/(\w+)$/;
const GAME_ADDRESS = /^#\/game\/(\w+)$/;

/** This tab's state, and the steps that change it. The app element only shows it. */
export class Session {
  backend!: Backend;
  agent!: AgentLink;
  game: Game | undefined;
  games: Summary[] = [];
  suggestion: Suggestion | undefined;
  view: View = 'play';
  preferences = loadPreferences();
  /** Only a page that a relay serves has a lobby. The open game stays open behind it. */
  readonly hasLobby = isServedByRelay();
  isInLobby = false;
  /** The arena whose page takes the lobby's place. */
  arenaId: string | undefined;
  arenas: ArenaSummary[] = [];
  relay: RelayInfo | undefined;

  readonly #listener: SessionListener;
  #lobbyTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(listener: SessionListener) {
    this.#listener = listener;
    this.prefer({});
  }

  async start(): Promise<void> {
    const { onChange, onNotice, askForKey } = this.#listener;
    this.backend = await (this.hasLobby ? CombinedBackend : LocalBackend).start({
      askForKey,
      onEvent: (event) => this.#hear(event),
      onProblem: onNotice,
      onGameGone: () => {
        onNotice(`That game was deleted${this.game?.relay ? '' : ' in another tab'}.`);
        void this.#moveOn();
      },
    });
    this.agent = new AgentLink(this.backend, onChange);
    this.relay = await this.backend.relayInfo();
    if (!(await this.#followAddress())) await this.#moveOn();
    this.agent.offerToolsFor(this.view);
    addEventListener('hashchange', () => void this.#followAddress());
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    if (Object.keys(changes).length > 0) savePreferences(this.preferences);
    document.documentElement.dataset.theme = this.preferences.theme;
    this.#listener.onChange();
  }

  showView(view: View): void {
    this.view = view;
    this.agent.offerToolsFor(view);
    this.#listener.onChange();
  }

  async createGame(game: NewGame): Promise<Done> {
    const done = await this.backend.createGame({
      assistance: this.preferences.assistance,
      ...game,
    });
    const level = SIDES.map((side) => this.game?.[side].level).find(Boolean);
    if (level && !isFailure(done)) this.prefer({ level });
    return done;
  }

  async openGame(id: string): Promise<boolean> {
    if (id !== this.game?.id) return this.report(this.backend.openGame(id));
    this.#showGame(id);
    this.#listener.onChange();
    return true;
  }

  async showLobby(): Promise<void> {
    if (location.hash.length > '#/'.length) history.pushState(null, '', '#/');
    this.isInLobby = true;
    this.arenaId = undefined;
    await this.#refreshLobby();
  }

  async adjust(adjustment: Adjustment): Promise<void> {
    if (!this.game) return;
    const { assistance, level = this.preferences.level } = adjustment;
    this.prefer(assistance ? { assistance } : { level });
    await this.report(this.backend.adjust(this.game.id, { ...adjustment, level }));
  }

  /** A game in which nobody has moved is not worth a line, unless it is the open one. */
  async listGames(): Promise<void> {
    const games = await this.backend.listGames();
    this.games = games.filter(
      ({ id, moveCount, onRelay }) => onRelay || moveCount > 0 || id === this.game?.id,
    );
    this.#listener.onChange();
  }

  async deleteGame(id: string): Promise<void> {
    if ((await this.report(this.backend.deleteGame(id))) && id === this.game?.id)
      await this.#moveOn();
    await this.listGames();
  }

  /** Shows the person a step's failure or warnings, and says whether it succeeded. */
  async report(step: Done | Promise<Done>): Promise<boolean> {
    const done = await step;
    const message = isFailure(done) ? done.message : done.warnings?.join(' ');
    if (message) this.#listener.onNotice(message);
    return !isFailure(done);
  }

  async #followAddress(): Promise<boolean> {
    const id = GAME_ADDRESS.exec(location.hash)?.[1];
    if (id !== undefined) return this.openGame(id);
    if (!this.hasLobby) return false;
    this.isInLobby = true;
    this.arenaId = ARENA_ADDRESS.exec(location.hash)?.[1];
    if (this.arenaId) this.#listener.onChange();
    else await this.#refreshLobby();
    return true;
  }

  async #refreshLobby(): Promise<void> {
    if (!this.isInLobby || this.arenaId) return;
    [this.relay, this.arenas] = await Promise.all([
      this.backend.relayInfo(),
      this.backend.listArenas(),
    ]);
    await this.listGames();
    clearTimeout(this.#lobbyTimer);
    this.#lobbyTimer = setTimeout(() => this.#refreshLobby(), LOBBY_REFRESH_MS);
  }

  #showGame(id: string): void {
    const isNewStep = this.isInLobby && location.hash !== `#/game/${id}`;
    history[isNewStep ? 'pushState' : 'replaceState'](null, '', `#/game/${id}`);
    this.isInLobby = false;
  }

  /** When there is no game to show: to the lobby, or else to the latest game or a new one. */
  async #moveOn(): Promise<void> {
    if (this.hasLobby) {
      this.backend.leave();
      this.game = undefined;
      history.replaceState(null, '', '#/');
      return this.showLobby();
    }
    const [latest] = await this.backend.listGames();
    if (latest && (await this.report(this.backend.openGame(latest.id)))) return;
    const black = hasWebMcp() ? 'agent' : 'engine';
    const done = await this.createGame({
      white: 'human',
      black,
      blackLevel: this.preferences.level,
    });
    if (isFailure(done)) this.#listener.onNotice(done.message, true);
  }

  #hear(event: DeskEvent): void {
    if (event.type === 'view') this.showView(event.view);
    if (event.type === 'suggestion') this.suggestion = event.suggestion;
    if (event.type === 'game') {
      if (event.game.id !== this.game?.id) {
        this.#showGame(event.game.id);
        this.suggestion = undefined;
      }
      this.game = event.game;
    }
    this.#listener.onChange();
  }
}
