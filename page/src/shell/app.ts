import { html, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { type Game, isFailure, type View } from '#core/types.ts';
import type { KeyDialog } from '../dialogs/key-dialog.ts';
import type { NewGameDialog } from '../dialogs/new-game-dialog.ts';
import { isChess, isMe, isPersonToMove, opposite } from '../shared/sides.ts';
import type { Dialog } from '../ui/dialog.ts';
import type { EventOf } from '../ui/events.ts';
import { exportButtons } from '../ui/export-buttons.ts';
import { icon, iconButton } from '../ui/icons.ts';
import type { Preset } from '../ui/presets.ts';
import { baseStyles } from '../ui/styles.ts';
import { appStyles } from './app-styles.ts';
import { Session, VIEWS_MISSING } from './session.ts';
import '../agent/agent-panel.ts';
import '../dialogs/games-dialog.ts';
import '../dialogs/new-game-dialog.ts';
import '../dialogs/settings-dialog.ts';
import '../game/game-view.ts';

const VIEWS: [View, string][] = [
  ['play', 'Play'],
  ['analysis', 'Analysis'],
  ['learn', 'Learn'],
];
const NOTICE_MS_PER_CHARACTER = 60;
const SHORTEST_NOTICE_MS = 3000;

/** The page: its header, the open game, the dialogs and notices. */
@customElement('rk-app')
export class App extends LitElement {
  static override styles = [baseStyles, appStyles];

  @state() private notice = '';
  /** It stays until it is dismissed. A notice covers it only for a while. */
  @state() private reasonToReload = '';
  @state() private newGameError = '';
  @query('rk-new-game-dialog') private newGameDialog!: NewGameDialog;
  @query('rk-key-dialog') private keyDialog!: KeyDialog;
  @query('rk-games-dialog') private gamesDialog!: Dialog;
  @query('rk-settings-dialog') private settingsDialog!: Dialog;

  #started: Promise<void> | undefined;
  /** A double click starts one game. */
  #isCreatingGame = false;
  /** Which view, game or lobby was last drawn. */
  #scene = '';
  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #session = new Session({
    onChange: () => this.requestUpdate(),
    onNotice: (text, fatal) => (fatal ? this.offerReload(text) : this.#tell(text)),
    askForKey: (complaint) => this.keyDialog.ask(complaint),
  });

  async start(): Promise<void> {
    addEventListener('dragover', this.#takeFile);
    addEventListener('drop', this.#takeFile);
    addEventListener('paste', this.#takePastedFile);
    this.addEventListener('export-asked', (event) =>
      this.#session.export((event as EventOf<'export-asked'>).detail),
    );
    try {
      this.#started = this.#session.start();
      await this.#started;
    } catch (error) {
      this.offerReload(`Rookery could not start. ${error}`);
    }
  }

  offerReload(text: string): void {
    this.notice = '';
    this.reasonToReload = text;
  }

  protected override willUpdate(): void {
    if (this.#session.study && this.reasonToReload === VIEWS_MISSING) this.reasonToReload = '';
  }

  protected override updated(): void {
    const { game, view, isInLobby, arenaId } = this.#session;
    // On a phone, the control that led here may lie far below the board.
    const scene = view === 'play' ? (isInLobby ? `lobby ${arenaId}` : `game ${game?.id}`) : view;
    if (scene !== this.#scene) scrollTo({ top: 0 });
    this.#scene = scene;
    const awaited =
      game && isPersonToMove(game) && !isMe(game[opposite(game.turn)]) && game.moves.length > 0;
    document.title = awaited ? 'Your turn · Rookery' : 'Rookery';
  }

  override render() {
    const isReady = this.#session.game || this.#session.isInLobby;
    return html`
      <header class="row">
        <h1 class="row">${icon('rook')}<span class="wide">Rookery</span></h1>
        ${isReady ? this.#renderMenu() : nothing}
      </header>
      ${isReady ? this.#renderMain() : html`<main>${this.#renderWait()}</main>`}
      ${this.#session.persistence.needsWarning ? this.#renderStorageWarning() : nothing}
      <div role="alert">${this.#renderNotice()}</div>
    `;
  }

  #renderMenu() {
    const session = this.#session;
    return html`
      <nav class="grow" aria-label="Views">
        ${VIEWS.map(([view, name]) => html`<button class="plain" aria-pressed=${session.view === view} @click=${() => session.showView(view)}>${name}</button>`)}
      </nav>
      <button class="primary" @click=${() => this.#askNewGame()}>${icon('plus')}<span class="roomy">New<span class="wide"> game</span></span></button>
      <button class="plain" @click=${this.#showGames}>${icon('list')}<span class="wide">${session.hasLobby ? 'Lobby' : 'Games'}</span></button>
      ${iconButton('settings', 'Settings', () => this.settingsDialog.open())}
    `;
  }

  #renderMain() {
    const session = this.#session;
    const { game, games, preferences, relay } = session;
    return html`
      <main @position-play-asked=${this.#playFrom} @game-review-asked=${() => session.reviewOpenGame()}
        @new-game-asked=${(event: EventOf<'new-game-asked'>) => this.#askNewGame(event.detail)}
        @lessons-asked=${(event: EventOf<'lessons-asked'>) => session.learn((study) => study.learnFrom(event.detail))}
        @analysis-asked=${(event: EventOf<'analysis-asked'>) => session.analyse(event.detail)}
        @game-requested=${this.#createGame} @game-chosen=${this.#openGame} @copy-asked=${this.#copy}
        @game-deleted=${(event: EventOf<'game-deleted'>) => session.deleteGame(event.detail)}
        @game-adjusted=${(event: EventOf<'game-adjusted'>) => session.adjust(event.detail)}
        @notice-raised=${(event: EventOf<'notice-raised'>) => this.#tell(event.detail)}
        @preferences-changed=${(event: EventOf<'preferences-changed'>) => session.prefer(event.detail)}>
        ${this.#renderView()}
        <rk-new-game-dialog .name=${preferences.name} .level=${preferences.level} .error=${this.newGameError} .relay=${relay}></rk-new-game-dialog>
        <rk-games-dialog .games=${session.hasLobby ? [] : games} .openId=${game?.id ?? ''}></rk-games-dialog>
        <rk-settings-dialog .preferences=${preferences} .evalVisible=${game?.evalVisible ?? true}
          .evalIsFixed=${Boolean(game && (game.relay || !isChess(game)))}></rk-settings-dialog>
        <rk-key-dialog></rk-key-dialog>
      </main>
    `;
  }

  #renderView() {
    const { view, game, isInLobby, backend, workbench, study, preferences, suggestion } =
      this.#session;
    if (view === 'play') return game && !isInLobby ? this.#renderGame(game) : this.#renderLobby();
    if (view === 'learn' && study)
      return html`<rk-learn-view .study=${study} .backend=${backend} .preferences=${preferences}></rk-learn-view>`;
    if (!study || !workbench.board) return this.#renderWait();
    return html`<rk-analysis-view .backend=${backend} .workbench=${workbench} .board=${workbench.board} .game=${game}
      .preferences=${preferences} .suggestion=${suggestion}></rk-analysis-view>`;
  }

  #renderLobby() {
    const { arenaId, arenas, games, relay, lobbyPages, awaitsGame } = this.#session;
    return arenaId
      ? html`<rk-arena-view .arenaId=${arenaId}></rk-arena-view>`
      : html`<rk-lobby .games=${games} .arenas=${arenas} .relay=${relay} .pages=${lobbyPages} .awaitsGame=${awaitsGame}
          @more-games-asked=${() => this.#session.showMoreGames()}></rk-lobby>`;
  }

  #renderGame(game: Game) {
    const session = this.#session;
    const { backend, agent, preferences } = session;
    const { seats } = backend;
    return html`
      ${game.relay ? html`<rk-open-seat .game=${game} .name=${preferences.name}></rk-open-seat>` : nothing}
      <rk-game-view .backend=${backend} .game=${game} .preferences=${preferences} .suggestion=${session.suggestion}
        @action-chosen=${this.#act}
        @retry-asked=${(event: EventOf<'retry-asked'>) => session.report(backend.retry(game.id, event.detail ?? undefined))}
        @seat-taken=${(event: EventOf<'seat-taken'>) => seats && session.report(seats.takeSeat(game.id, event.detail, preferences.name))}
        @seat-left=${(event: EventOf<'seat-left'>) => seats && session.report(seats.leaveSeat(game.id, event.detail))}
        @rematch-chosen=${({ detail }: EventOf<'rematch-chosen'>) => seats && session.report(seats.rematch(game.id, detail.side, detail.action))}>
        <rk-agent-panel .game=${game} .status=${agent.status} .calls=${agent.calls}></rk-agent-panel>
      </rk-game-view>
    `;
  }

  #renderWait() {
    return html`<p class="loading muted">${this.reasonToReload ? 'The board needs a reload.' : 'Setting up the board…'}</p>`;
  }

  #renderStorageWarning() {
    const { persistence, view, game, isInLobby } = this.#session;
    const isPlaying = view === 'play' && !isInLobby && game?.status === 'active';
    return html`
      <aside class="storage panel row ${isPlaying ? '' : 'pinned'}" aria-label="Storage">
        <span class="grow">This browser may erase your data.</span>
        ${exportButtons(this)}
        ${iconButton('close', 'Hide this warning', () => persistence.dismissWarning())}
      </aside>
    `;
  }

  #renderNotice() {
    const text = this.notice || this.reasonToReload;
    if (!text) return nothing;
    const offersReload = text === this.reasonToReload;
    const dismiss = () => (offersReload ? this.offerReload('') : this.#tell(''));
    return html`
      <div class="notice panel row">
        <span>${text}</span>
        ${offersReload ? html`<button class="primary" @click=${() => location.reload()}>Reload</button>` : nothing}
        ${iconButton('close', 'Dismiss', dismiss)}
      </div>
    `;
  }

  #tell(text: string): void {
    clearTimeout(this.#noticeTimer);
    this.notice = text;
    const shownMs = SHORTEST_NOTICE_MS + NOTICE_MS_PER_CHARACTER * text.length;
    if (text) this.#noticeTimer = setTimeout(() => this.#tell(''), shownMs);
  }

  #askNewGame(preset?: Preset): void {
    if (preset) this.newGameDialog.choose(preset);
    this.newGameError = '';
    this.newGameDialog.open();
  }

  #playFrom({ detail: { fen, side } }: EventOf<'position-play-asked'>): void {
    this.newGameDialog.startFrom(fen, side);
    this.#askNewGame();
  }

  /** Left alone, a browser would leave the page for the file. */
  readonly #takeFile = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') this.#openFiles([...event.dataTransfer.files]);
  };

  /** A word processor adds a picture of the text that was copied, and then the text is meant. */
  readonly #takePastedFile = (event: ClipboardEvent) => {
    const [file] = event.clipboardData?.files ?? [];
    const text = event.clipboardData?.getData('text').trim();
    if (!file || (text && !text.endsWith(file.name) && !text.startsWith('http'))) return;
    event.preventDefault();
    this.#openFiles([file]);
  };

  #openFiles(files: File[]): void {
    void this.#started?.then(() => this.#session.openFiles(files));
  }

  async #createGame(event: EventOf<'game-requested'>): Promise<void> {
    const fromDialog = event.target === this.newGameDialog;
    if (this.#isCreatingGame) return;
    this.#isCreatingGame = true;
    const done = await this.#session.createGame(event.detail);
    this.#isCreatingGame = false;
    if (fromDialog && isFailure(done)) {
      this.newGameError = done.message;
    } else {
      if (fromDialog && event.detail.showEval) this.#session.prefer({ evalBar: true });
      this.newGameDialog.close();
      await this.#session.report(done);
    }
  }

  async #showGames(): Promise<void> {
    if (this.#session.hasLobby) return this.#session.showLobby();
    await this.#session.listGames();
    await this.updateComplete;
    this.gamesDialog.open();
  }

  async #openGame(event: EventOf<'game-chosen'>): Promise<void> {
    this.gamesDialog.close();
    await this.#session.openGame(event.detail);
  }

  async #act({ detail: { side, action } }: EventOf<'action-chosen'>): Promise<void> {
    const { game, backend } = this.#session;
    if (!game || !(await this.#session.report(backend.act(game.id, side, action)))) return;
    // The engine answers at once, so no state of the game ever shows the offer.
    const goesOn = this.#session.game?.status === 'active';
    if (action === 'offer_draw' && game[opposite(side)].kind === 'engine' && goesOn)
      this.#tell('The draw was declined.');
  }

  async #copy({ detail: text }: EventOf<'copy-asked'>): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#tell('Copied.');
    } catch {
      this.#tell(`The browser refused to copy this: ${text}`);
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rk-app': App;
  }
}
