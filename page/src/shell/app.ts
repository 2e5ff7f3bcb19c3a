import { html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { View } from '#core/types.ts';
import { agent } from '../agent/webmcp.ts';
import type { NewGameDialog } from '../dialogs/new-game-dialog.ts';
import { isMe, isPersonToMove, opposite } from '../shared/sides.ts';
import { relay } from '../state/connection.ts';
import { notices, report } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import { addressOf, LOBBY, router } from '../state/router.ts';
import { Component } from '../ui/component.ts';
import type { Dialog } from '../ui/dialog.ts';
import type { EventOf } from '../ui/events.ts';
import { icon, iconButton } from '../ui/icons.ts';
import type { GameSetup } from '../ui/presets.ts';
import { appStyles } from './app-styles.ts';
import { extras, views } from './late.ts';
import '../game/game-view.ts';
import './welcome.ts';

const VIEWS: [View, string][] = [
  ['play', 'Play'],
  ['analysis', 'Analysis'],
  ['learn', 'Learn'],
  ['library', 'Library'],
];

async function reviewGame(): Promise<void> {
  router.show('analysis');
  await (await views.load())?.reviewOpenGame();
}

async function exportData({ detail }: EventOf<'export-asked'>): Promise<void> {
  if (detail === 'progress') await (await views.load())?.material.export();
  else await report((await extras.load())?.exportGames() ?? {});
}

/** The page: its header, the current view, the dialogs and notices. */
@customElement('rk-app')
export class App extends Component {
  static override styles = appStyles;

  @query('rk-new-game-dialog') private newGameDialog!: NewGameDialog;
  @query('rk-games-dialog') private gamesDialog!: Dialog;
  @query('rk-settings-dialog') private settingsDialog!: Dialog;
  #shownPlace = '';

  protected override updated(): void {
    // On a phone, the control that led here may lie far below the board.
    const place = router.view === 'play' ? addressOf(router.play ?? LOBBY) : router.view;
    if (place !== this.#shownPlace) scrollTo({ top: 0 });
    this.#shownPlace = place;
    const { game } = openGame;
    const isAwaited =
      game && isPersonToMove(game) && !isMe(game[opposite(game.turn)]) && game.moves.length > 0;
    document.title = isAwaited ? 'Your turn · Rookery' : 'Rookery';
  }

  override render() {
    const waiting = notices.reloadReason ? 'The board needs a reload.' : 'Setting up the board…';
    const showsCoach = preferences.showsCoach && views.module !== undefined;
    return html`
      <header class="row">
        <h1 class="row">${icon('rook')}<span class="wide">Rookery</span></h1>
        ${router.play ? this.#renderMenu() : nothing}
      </header>
      <div class=${showsCoach ? 'with-coach' : ''}>
        <main @game-review-asked=${reviewGame} @export-asked=${exportData}
          @new-game-asked=${(event: EventOf<'new-game-asked'>) => this.#askNewGame(event.detail)}>
          ${this.#renderView() ?? html`<p class="loading muted">${waiting}</p>`}
          <rk-new-game-dialog></rk-new-game-dialog>
          <rk-games-dialog></rk-games-dialog>
          <rk-settings-dialog></rk-settings-dialog>
        </main>
        ${showsCoach ? html`<rk-coach></rk-coach>` : nothing}
      </div>
      ${router.play ? html`<rk-storage-banner @export-asked=${exportData}></rk-storage-banner>` : nothing}
      <div role="alert">${this.#renderNotice()}</div>
    `;
  }

  #renderMenu() {
    return html`
      <nav class="grow" aria-label="Views">
        ${VIEWS.map(([view, name]) => html`<button class="plain" aria-pressed=${router.view === view} @click=${() => this.#showView(view)}>${name}</button>`)}
      </nav>
      <button class="coach plain" aria-expanded=${preferences.showsCoach}
        @click=${() => preferences.set({ showsCoach: !preferences.showsCoach })}>${icon('llm')}<span class="wide">Coach</span></button>
      <button class="primary" @click=${() => this.#askNewGame()}>${icon('plus')}<span class="roomy">New<span class="wide"> game</span></span></button>
      <button class="plain" @click=${this.#showGames}>${icon('list')}<span class="wide">${relay.servesPage ? 'Lobby' : 'Games'}</span></button>
      ${iconButton('settings', 'Settings', async () => (await extras.load()) && this.settingsDialog.open())}
    `;
  }

  #renderView() {
    const { view, play } = router;
    const { game } = openGame;
    if (!play) return undefined;
    if (view !== 'play') return views.module?.renderView();
    if (play.name === 'arena') return html`<rk-arena-view .arenaId=${play.id}></rk-arena-view>`;
    const isNew = !preferences.isWelcomed && agent.calls.length === 0;
    const welcome = isNew ? html`<rk-welcome slot="welcome"></rk-welcome>` : nothing;
    if (play.name === 'lobby' || !game) return html`<rk-lobby>${welcome}</rk-lobby>`;
    const isUntouched = !game.relay && game.status === 'active' && game.moves.length === 0;
    return html`
      ${game.relay ? html`<rk-open-seat .game=${game}></rk-open-seat>` : nothing}
      <rk-game-view .game=${game}>
        ${isUntouched ? welcome : nothing}
        <rk-agent-panel .game=${game}></rk-agent-panel>
      </rk-game-view>
    `;
  }

  #renderNotice() {
    const text = notices.text || notices.reloadReason;
    if (!text) return nothing;
    const offersReload = text === notices.reloadReason;
    return html`
      <div class="notice panel row">
        <span>${text}</span>
        ${offersReload ? html`<button class="primary" @click=${() => location.reload()}>Reload</button>` : nothing}
        ${iconButton('close', 'Dismiss', () => (offersReload ? notices.offerReload('') : notices.show('')))}
      </div>
    `;
  }

  #showView(view: View): void {
    router.show(view);
    // Tries a failed download again, even if the view is open already.
    if (view !== 'play') void views.load();
  }

  async #askNewGame(setup?: GameSetup): Promise<void> {
    if (await extras.load()) await this.newGameDialog.ask(setup);
  }

  async #showGames(): Promise<void> {
    if (relay.servesPage) {
      router.show('play');
      router.setPlay(LOBBY, { isNewStep: true });
    } else if (await extras.load()) {
      await this.gamesDialog.open();
    }
  }
}
