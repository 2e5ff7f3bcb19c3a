import {
  type DeskEvent,
  type Game,
  isFailure,
  type Suggestion,
  type Summary,
  type View,
} from '#core/types.ts';
import { AgentLink, hasWebMcp } from '../agent/webmcp.ts';
import type { Adjustment, Backend, Done, NewGame } from '../backend/backend.ts';
import { LocalBackend } from '../backend/local-backend.ts';
import { loadPreferences, type Preferences, savePreferences } from '../shared/preferences.ts';
import { sideOf } from '../shared/sides.ts';

interface SessionListener {
  onChange(): void;
  onNotice(message: string, fatal?: boolean): void;
}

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

  readonly #listener: SessionListener;

  constructor(listener: SessionListener) {
    this.#listener = listener;
    this.prefer({});
  }

  async start(): Promise<void> {
    const { onChange, onNotice } = this.#listener;
    this.backend = await LocalBackend.start({
      onEvent: (event) => this.#hear(event),
      onProblem: onNotice,
      onGameGone: () => {
        onNotice('That game was deleted in another tab.');
        void this.#openLatestGame();
      },
    });
    this.agent = new AgentLink(this.backend, onChange);
    if (!(await this.#openAddressedGame())) await this.#openLatestGame();
    this.agent.offerToolsFor(this.view);
    addEventListener('hashchange', () => void this.#openAddressedGame());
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
    const engineSide = !isFailure(done) && this.game && sideOf(this.game, 'engine');
    const level = engineSide ? this.game?.[engineSide].level : undefined;
    if (level) this.prefer({ level });
    return done;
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
    this.games = games.filter(({ id, moveCount }) => moveCount > 0 || id === this.game?.id);
    this.#listener.onChange();
  }

  async deleteGame(id: string): Promise<void> {
    await this.backend.deleteGame(id);
    if (id === this.game?.id) await this.#openLatestGame();
    await this.listGames();
  }

  /** Shows the person a step's failure or warnings, and says whether it succeeded. */
  async report(step: Done | Promise<Done>): Promise<boolean> {
    const done = await step;
    const message = isFailure(done) ? done.message : done.warnings?.join(' ');
    if (message) this.#listener.onNotice(message);
    return !isFailure(done);
  }

  async #openAddressedGame(): Promise<boolean> {
    const id = GAME_ADDRESS.exec(location.hash)?.[1];
    return id !== undefined && this.report(this.backend.openGame(id));
  }

  async #openLatestGame(): Promise<void> {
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
        history.replaceState(null, '', `#/game/${event.game.id}`);
        this.suggestion = undefined;
      }
      this.game = event.game;
    }
    this.#listener.onChange();
  }
}
