import {
  type DeskEvent,
  type Game,
  isFailure,
  type RelayInfo,
  type Side,
  type Suggestion,
  type Summary,
  type View,
} from '#core/types.ts';
import { AgentLink, hasWebMcp } from '../agent/webmcp.ts';
import { type Edit, isPicture, Workbench } from '../analysis/analysis-store.ts';
import { addressOf, isAnalysisAddress } from '../analysis/packed-pgn.ts';
import type { ArenaSummary } from '../backend/arena-types.ts';
import type { Adjustment, Backend, Done, NewGame } from '../backend/backend.ts';
import { LocalBackend } from '../backend/local-backend.ts';
import { exerciseIdIn, isLearnAddress, LEARN_ADDRESS } from '../learn/address.ts';
import type { Study } from '../learn/study.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { SIDES } from '../shared/sides.ts';
import { LearnerSeat } from '../state/learner.ts';
import { loadPreferences, type Preferences, savePreferences } from '../state/preferences.ts';
import { Persistence } from '../state/storage-warning.ts';
import { arenaAddress, arenaIdIn, gameAddress, gameIdIn, LOBBY_ADDRESS } from './address.ts';

interface SessionListener {
  onChange(): void;
  onNotice(message: string, fatal?: boolean): void;
  askForKey(complaint: string): Promise<string | undefined>;
}

const OPEN_GAME = 'rookery-open-game';
export const VIEWS_MISSING = 'Analysis and Learn could not be downloaded. Check the connection.';
const LOBBY_REFRESH_MS = 2000;
const STUDY_MATERIAL = /\.(csv|tsv|json)$/i;

const isWorthKeeping = (game: Game) => !game.relay && game.moves.length > 0;

/** This tab's state, and the steps that change it. The app element only shows it. */
export class Session {
  backend!: Backend;
  agent!: AgentLink;
  workbench!: Workbench;
  /** Once the code of the Analysis and Learn views has come. */
  study: Study | undefined;
  game: Game | undefined;
  games: Summary[] = [];
  suggestion: Suggestion | undefined;
  view: View = 'play';
  preferences = loadPreferences();
  /** Only a page that a relay serves has a lobby. The open game stays open behind it. */
  readonly hasLobby = document.querySelector('meta[name="rookery-host"][content="relay"]') !== null;
  isInLobby = false;
  /** The arena whose page takes the lobby's place. */
  arenaId: string | undefined;
  arenas: ArenaSummary[] = [];
  lobbyPages = 1;
  relay: RelayInfo | undefined;
  readonly persistence = new Persistence(() => this.#listener.onChange());

  readonly #listener: SessionListener;
  #seat!: LearnerSeat;
  #viewsLoading: Promise<void> | undefined;
  #lobbyTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(listener: SessionListener) {
    this.#listener = listener;
    this.prefer({});
  }

  async start(): Promise<void> {
    const { onChange, onNotice, askForKey } = this.#listener;
    const place = this.hasLobby ? (await import('./late-relay.ts')).CombinedBackend : LocalBackend;
    this.backend = await place.start({
      askForKey,
      onEvent: (event) => this.#hear(event),
      onProblem: onNotice,
      onGameGone: () => {
        onNotice(`That game was deleted${this.game?.relay ? '' : ' in another tab'}.`);
        void this.#moveOn();
      },
    });
    this.workbench = new Workbench(this.backend, onChange, (done) => void this.report(done));
    this.agent = new AgentLink(this.backend, {
      onChange,
      onGameStarted: () => this.#returnToPlay(),
      viewSettled: () => Promise.all([this.workbench.settled, this.#viewsLoading]),
    });
    this.#seat = new LearnerSeat(this.backend);
    void this.#seat.keepUp();
    this.#chooseAnalyst();
    this.relay = await this.backend.relayInfo();
    const { hash } = location;
    if (isAnalysisAddress(hash)) this.view = 'analysis';
    if (isLearnAddress(hash)) this.view = 'learn';
    if (this.view !== 'play') this.#viewsLoading = this.#loadViews();
    // It may wait for the opening list, which no other view should.
    const restored = this.workbench.restore();
    if (this.view === 'analysis') await restored.then(() => this.#startInAnalysis(hash));
    else if (this.view === 'learn') await Promise.all([this.#followAddress(), this.#reopenGame()]);
    else if (!(await this.#followAddress())) await this.#moveOn();
    this.agent.offerToolsFor(this.view);
    addEventListener('hashchange', () => void this.#followNewAddress());
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    if (Object.keys(changes).length > 0) savePreferences(this.preferences);
    document.documentElement.dataset.theme = this.preferences.theme;
    if (changes.analyst) this.#chooseAnalyst();
    this.#listener.onChange();
  }

  showView(view: View): void {
    this.view = view;
    this.agent.offerToolsFor(view);
    if (view === 'analysis')
      void this.report(this.workbench.follow(this.isInLobby ? undefined : this.game));
    if (view !== 'play') this.#viewsLoading ??= this.#loadViews();
    this.study?.setOpen(view === 'learn');
    void this.#showAddress();
    this.#listener.onChange();
  }

  /** Opens the Learn view, and takes a step there once its code has come. */
  async learn(step: (study: Study) => unknown): Promise<void> {
    this.showView('learn');
    await this.#viewsLoading;
    if (this.study) await step(this.study);
  }

  async analyse(edit: Edit): Promise<void> {
    const edited = this.workbench.edit(edit);
    this.showView('analysis');
    await this.report(edited);
  }

  async reviewOpenGame(): Promise<void> {
    const copied = this.workbench.follow(this.game, true);
    this.showView('analysis');
    if (await this.report(copied)) await this.workbench.reviews.start('quick');
  }

  async openFiles(files: File[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    if (this.view === 'learn' ? !isPicture(file) : STUDY_MATERIAL.test(file.name))
      return this.learn((study) => study.importFiles(files));
    this.showView('analysis');
    await this.report(this.workbench.open(file));
  }

  async createGame(game: NewGame): Promise<Done> {
    const { assistance, name } = this.preferences;
    // Over the board, one name cannot stand for both sides.
    const nameOf = (side: Side) =>
      game[side] === 'human' && game.white !== game.black ? name : undefined;
    const done = await this.backend.createGame({
      assistance,
      whiteName: nameOf('white'),
      blackName: nameOf('black'),
      ...game,
    });
    const level = SIDES.map((side) => this.game?.[side].level).find(Boolean);
    if (level && !isFailure(done)) this.prefer({ level });
    if (!isFailure(done)) this.#returnToPlay();
    return done;
  }

  async openGame(id: string): Promise<boolean> {
    this.#returnToPlay();
    if (id !== this.game?.id) {
      const opened = await this.backend.openGame(id);
      const isOutage = isFailure(opened) && opened.error === 'unreachable';
      return isOutage && id === gameIdIn(location.hash) ? this.#awaitRelay() : this.report(opened);
    }
    this.#showGame(id);
    this.#listener.onChange();
    return true;
  }

  async showLobby(): Promise<void> {
    this.#returnToPlay();
    if (location.hash.length > LOBBY_ADDRESS.length) history.pushState(null, '', LOBBY_ADDRESS);
    this.isInLobby = true;
    this.arenaId = undefined;
    await this.#refreshLobby();
  }

  /** Whether the lobby only stands in for the address's game, until the relay answers. */
  get awaitsGame(): boolean {
    return this.isInLobby && gameIdIn(location.hash) !== undefined;
  }

  async showMoreGames(): Promise<void> {
    this.lobbyPages++;
    await this.listGames();
  }

  async adjust(adjustment: Adjustment): Promise<void> {
    if (!this.game) return;
    const { assistance, level = this.preferences.level } = adjustment;
    this.prefer(assistance ? { assistance } : { level });
    if (adjustment.showEval) this.prefer({ evalBar: true });
    await this.report(this.backend.adjust(this.game.id, { ...adjustment, level }));
  }

  /** A game in which nobody has moved is not worth a line, unless it is the open one. */
  async listGames(): Promise<void> {
    const games = await this.backend.listGames(this.lobbyPages);
    this.games = games.filter(
      ({ id, moveCount, onRelay }) => onRelay || moveCount > 0 || id === this.game?.id,
    );
    this.#listener.onChange();
  }

  async deleteGame(id: string): Promise<void> {
    if (!(await this.report(this.backend.deleteGame(id)))) return;
    if (id === this.game?.id) await this.#moveOn();
    await this.listGames();
  }

  async export(what: 'games' | 'progress'): Promise<void> {
    this.#viewsLoading ??= this.#loadViews();
    await this.#viewsLoading;
    if (!this.study) return;
    if (what === 'progress') return this.study.library.export();
    await this.report((await import('./late-views.ts')).exportGames(this.backend));
  }

  /** Shows the person a step's failure or warnings, and says whether it succeeded. */
  async report(step: Done | Promise<Done>): Promise<boolean> {
    const done = await step;
    const message = isFailure(done) ? done.message : done.warnings?.join(' ');
    if (message) this.#listener.onNotice(message);
    return !isFailure(done);
  }

  async #loadViews(): Promise<void> {
    const { onChange, onNotice } = this.#listener;
    const code = await import('./late-views.ts').catch(() => undefined);
    if (!code) {
      this.#viewsLoading = undefined;
      return onNotice(VIEWS_MISSING, true);
    }
    this.study = new code.Study({
      backend: this.backend,
      seat: this.#seat,
      preferences: () => this.preferences,
      reveal: () => this.view === 'learn' || this.showView('learn'),
      onNotice,
      onChange,
    });
    this.study.setOpen(this.view === 'learn');
    onChange();
  }

  /** The game that was open stays so behind the view, with its limits on the agent. */
  async #reopenGame(): Promise<void> {
    const { id } = readLocal<{ id?: string }>(OPEN_GAME, 'sessionStorage');
    if (!id || isFailure(await this.backend.openGame(id))) await this.#moveOn();
  }

  async #startInAnalysis(hash: string): Promise<void> {
    await this.report(this.workbench.openAddress(hash));
    await this.#reopenGame();
    await this.workbench.follow(this.game);
    await this.#showAddress();
  }

  /** An address that leads nowhere does not stay above another game's board. */
  async #followNewAddress(): Promise<void> {
    if (await this.#followAddress()) return;
    if (this.game && !this.hasLobby) this.#showGame(this.game.id);
    else await this.#moveOn();
  }

  async #followAddress(): Promise<boolean> {
    if (isAnalysisAddress(location.hash)) {
      const opened = this.workbench.openAddress(location.hash);
      this.showView('analysis');
      await this.report(opened);
      return true;
    }
    if (isLearnAddress(location.hash)) {
      const exerciseId = exerciseIdIn(location.hash);
      await this.learn((study) => study.followLink(exerciseId));
      return true;
    }
    this.#returnToPlay();
    const id = gameIdIn(location.hash);
    if (id !== undefined) return this.openGame(id);
    if (!this.hasLobby) return false;
    this.isInLobby = true;
    this.arenaId = arenaIdIn(location.hash);
    if (this.arenaId) this.#listener.onChange();
    else await this.#refreshLobby();
    return true;
  }

  #awaitRelay(): true {
    this.isInLobby = true;
    this.arenaId = this.relay = undefined;
    this.#refreshLobbyLater();
    this.#listener.onChange();
    return true;
  }

  async #refreshLobby(): Promise<void> {
    if (!this.isInLobby || this.arenaId) return;
    [this.relay, this.arenas] = await Promise.all([
      this.backend.relayInfo(),
      this.backend.listArenas(),
    ]);
    if (this.relay && this.awaitsGame) return this.#followNewAddress();
    await this.listGames();
    this.#refreshLobbyLater();
  }

  #refreshLobbyLater(): void {
    const isSeen = () => this.view === 'play' && !document.hidden;
    clearTimeout(this.#lobbyTimer);
    this.#lobbyTimer = setTimeout(
      () => (isSeen() ? this.#refreshLobby() : this.#refreshLobbyLater()),
      LOBBY_REFRESH_MS,
    );
  }

  #showGame(id: string): void {
    const isNewStep = this.isInLobby && location.hash !== gameAddress(id);
    if (this.view === 'play')
      history[isNewStep ? 'pushState' : 'replaceState'](null, '', gameAddress(id));
    this.isInLobby = false;
    this.arenaId = undefined;
  }

  /** In the Analysis view the address carries the board, so that a bookmark keeps it. */
  async #showAddress(): Promise<void> {
    const { view, game } = this;
    const pgn = this.workbench.board?.pgn;
    const { hash } = location;
    const lobby = this.arenaId ? arenaAddress(this.arenaId) : LOBBY_ADDRESS;
    if (view === 'play' && (isAnalysisAddress(hash) || isLearnAddress(hash)))
      history.replaceState(null, '', game && !this.isInLobby ? gameAddress(game.id) : lobby);
    if (view === 'learn' && !isLearnAddress(hash)) history.replaceState(null, '', LEARN_ADDRESS);
    if (view !== 'analysis' || pgn === undefined) return;
    const address = await addressOf(pgn);
    if (this.view === view && this.workbench.board?.pgn === pgn)
      history.replaceState(null, '', address);
  }

  #returnToPlay(): void {
    if (this.view !== 'play') this.showView('play');
  }

  /** A choice that this build of the site does not have is refused, and ours stays. */
  #chooseAnalyst(): void {
    void this.backend.ask('desk_choose_analyst', { analyst: this.preferences.analyst });
  }

  /** When there is no game to show: to the lobby, or else to the latest game or a new one. */
  async #moveOn(): Promise<void> {
    if (this.hasLobby) {
      this.backend.leave();
      this.game = undefined;
      this.isInLobby = true;
      if (this.view === 'play') history.replaceState(null, '', LOBBY_ADDRESS);
      return this.#refreshLobby();
    }
    const [latest] = await this.backend.listGames();
    if (latest && (await this.report(this.backend.openGame(latest.id)))) return;
    const black = hasWebMcp() ? 'agent' : 'engine';
    const done = await this.backend.createGame({
      assistance: this.preferences.assistance,
      white: 'human',
      black,
      blackLevel: this.preferences.level,
    });
    if (isFailure(done)) this.#listener.onNotice(done.message, true);
  }

  /** Advice for the open game brings that game back, unless its position is in view already. */
  #showSuggestion(suggestion: Suggestion): void {
    this.suggestion = suggestion;
    const { game, view, workbench } = this;
    const isOnAnalysisBoard = view === 'analysis' && workbench.board?.fen === game?.fen;
    if (game && suggestion.fen === game.fen && suggestion.arrows.length > 0 && !isOnAnalysisBoard)
      void this.openGame(game.id);
  }

  #hear(event: DeskEvent): void {
    void this.#viewsLoading?.then(() => this.study?.hear(event));
    if (event.type === 'view') this.showView(event.view);
    if (event.type === 'suggestion') this.#showSuggestion(event.suggestion);
    if (event.type === 'study' || (event.type === 'game' && isWorthKeeping(event.game)))
      void this.persistence.request();
    if (event.type === 'game') {
      if (event.game.id !== this.game?.id) {
        this.#showGame(event.game.id);
        this.suggestion = undefined;
        writeLocal(OPEN_GAME, { id: event.game.id }, 'sessionStorage');
      }
      // A player's bar has room for a few words only.
      const { turn, relay } = event.game;
      const { error } = event.game[turn];
      if (error && !relay && error !== this.game?.[turn].error) this.#listener.onNotice(error);
      this.game = event.game;
      if (this.view === 'analysis' && this.workbench.board) void this.workbench.follow(event.game);
    }
    if (event.type === 'job') void this.workbench.reviews.hear(event.job);
    if (event.type === 'analysis') {
      const isOtherGame = event.analysis.pgn !== this.workbench.board?.pgn;
      this.workbench.hear(event.analysis);
      if (isOtherGame) void this.#showAddress();
    }
    this.#listener.onChange();
  }
}
