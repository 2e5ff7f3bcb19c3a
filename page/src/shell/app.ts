import { html, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { type Game, isFailure, type View } from '#core/types.ts';
import type { Dialog } from '../dialogs/dialog.ts';
import type { KeyDialog } from '../dialogs/key-dialog.ts';
import type { NewGameDialog } from '../dialogs/new-game-dialog.ts';
import type { EventOf } from '../shared/events.ts';
import { icon, iconButton } from '../shared/icons.ts';
import type { Preset } from '../shared/presets.ts';
import { isMe, isPersonToMove, opposite } from '../shared/sides.ts';
import { baseStyles } from '../shared/styles.ts';
import { appStyles } from './app-styles.ts';
import { Session } from './session.ts';
import '../agent/agent-panel.ts';
import '../arena/arena-view.ts';
import '../dialogs/games-dialog.ts';
import '../dialogs/key-dialog.ts';
import '../dialogs/new-game-dialog.ts';
import '../dialogs/settings-dialog.ts';
import '../game/game-view.ts';
import '../lobby/lobby.ts';

const VIEWS: [View, string][] = [
  ['play', 'Play'],
  ['analysis', 'Analysis'],
];
const NOTICE_MS_PER_CHARACTER = 60;
const SHORTEST_NOTICE_MS = 3000;

/** The page: its header, the open game, the dialogs and notices. */
@customElement('rk-app')
export class App extends LitElement {
  static override styles = [baseStyles, appStyles];

  @state() private notice: { text: string; offersReload: boolean } | undefined;
  @state() private newGameError = '';
  @query('rk-new-game-dialog') private newGameDialog!: NewGameDialog;
  @query('rk-key-dialog') private keyDialog!: KeyDialog;
  @query('rk-games-dialog') private gamesDialog!: Dialog;
  @query('rk-settings-dialog') private settingsDialog!: Dialog;

  #noticeTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #session = new Session({
    onChange: () => this.requestUpdate(),
    onNotice: (text, fatal) => (fatal ? this.offerReload(text) : this.#tell(text)),
    askForKey: (complaint) => this.keyDialog.ask(complaint),
  });

  async start(): Promise<void> {
    try {
      await this.#session.start();
    } catch (error) {
      this.offerReload(`Rookery could not start. ${error}`);
    }
  }

  offerReload(text: string): void {
    clearTimeout(this.#noticeTimer);
    this.notice = { text, offersReload: true };
  }

  protected override updated(): void {
    const { game } = this.#session;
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
      ${isReady ? this.#renderMain() : html`<main class="loading muted">Setting up the board…</main>`}
      <div role="alert">${this.#renderNotice()}</div>
    `;
  }

  #renderMenu() {
    const session = this.#session;
    return html`
      <nav class="grow" aria-label="Views">
        ${VIEWS.map(([view, name]) => html`<button class="plain" ?hidden=${session.isInLobby} aria-pressed=${session.view === view} @click=${() => session.showView(view)}>${name}</button>`)}
      </nav>
      <button class="primary" @click=${() => this.#askNewGame()}>${icon('plus')}<span>New<span class="wide"> game</span></span></button>
      <button class="plain" @click=${this.#showGames}>${icon('list')}<span class="wide">${session.hasLobby ? 'Lobby' : 'Games'}</span></button>
      ${iconButton('settings', 'Settings', () => this.settingsDialog.open())}
    `;
  }

  #renderMain() {
    const session = this.#session;
    const { game, games, preferences, relay } = session;
    return html`
      <main @new-game-asked=${(event: EventOf<'new-game-asked'>) => this.#askNewGame(event.detail)}
        @game-requested=${this.#createGame} @game-chosen=${this.#openGame} @copy-asked=${this.#copy}
        @game-deleted=${(event: EventOf<'game-deleted'>) => session.deleteGame(event.detail)}
        @game-adjusted=${(event: EventOf<'game-adjusted'>) => session.adjust(event.detail)}
        @notice-raised=${(event: EventOf<'notice-raised'>) => this.#tell(event.detail)}
        @preferences-changed=${(event: EventOf<'preferences-changed'>) => session.prefer(event.detail)}>
        ${game && !session.isInLobby ? this.#renderGame(game) : this.#renderLobby()}
        <rk-new-game-dialog .level=${preferences.level} .error=${this.newGameError} .relay=${relay}></rk-new-game-dialog>
        <rk-games-dialog .games=${session.hasLobby ? [] : games} .openId=${game?.id ?? ''}></rk-games-dialog>
        <rk-settings-dialog .preferences=${preferences} .evalVisible=${game?.evalVisible ?? true}></rk-settings-dialog>
        <rk-key-dialog></rk-key-dialog>
      </main>
    `;
  }

  #renderLobby() {
    const { arenaId, arenas, games, relay } = this.#session;
    return arenaId
      ? html`<rk-arena-view .arenaId=${arenaId}></rk-arena-view>`
      : html`<rk-lobby .games=${games} .arenas=${arenas} .relay=${relay}></rk-lobby>`;
  }

  #renderGame(game: Game) {
    const session = this.#session;
    const { backend, agent, preferences } = session;
    return html`
      <rk-game-view .backend=${backend} .game=${game} .preferences=${preferences} .suggestion=${session.suggestion} .view=${session.view}
        @action-chosen=${this.#act} @retry-asked=${() => session.report(backend.retry(game.id))}
        @seat-taken=${(event: EventOf<'seat-taken'>) => session.report(backend.takeSeat(game.id, event.detail))}>
        <rk-agent-panel .game=${game} .status=${agent.status} .calls=${agent.calls}></rk-agent-panel>
      </rk-game-view>
    `;
  }

  #renderNotice() {
    if (!this.notice) return nothing;
    return html`
      <div class="notice panel row">
        <span>${this.notice.text}</span>
        ${this.notice.offersReload ? html`<button class="primary" @click=${() => location.reload()}>Reload</button>` : nothing}
        ${iconButton('close', 'Dismiss', this.#dismiss)}
      </div>
    `;
  }

  #tell(text: string): void {
    clearTimeout(this.#noticeTimer);
    this.notice = { text, offersReload: false };
    this.#noticeTimer = setTimeout(
      this.#dismiss,
      SHORTEST_NOTICE_MS + NOTICE_MS_PER_CHARACTER * text.length,
    );
  }

  readonly #dismiss = () => {
    this.notice = undefined;
  };

  #askNewGame(preset?: Preset): void {
    if (preset) this.newGameDialog.choose(preset);
    this.newGameError = '';
    this.newGameDialog.open();
  }

  async #createGame(event: EventOf<'game-requested'>): Promise<void> {
    const fromDialog = event.target === this.newGameDialog;
    const done = await this.#session.createGame(event.detail);
    if (fromDialog && isFailure(done)) {
      this.newGameError = done.message;
    } else {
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
    // The engine declines at once, so no state of the game ever shows the offer.
    if (action === 'offer_draw' && game[opposite(side)].kind === 'engine')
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
