import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { savedGames } from '../lobby/saved-games.ts';
import { relay } from '../state/connection.ts';
import { openGame } from '../state/open-game.ts';
import { Dialog } from '../ui/dialog.ts';
import '../lobby/game-list.ts';

/** The list of games on a page without a relay, which has no lobby. */
@customElement('rk-games-dialog')
export class GamesDialog extends Dialog {
  protected override readonly heading = 'Your games';
  protected override readonly closesOnClickOutside = true;

  override async open(): Promise<void> {
    await savedGames.refresh();
    await super.open();
  }

  protected override renderContent() {
    const games = (!relay.servesPage && savedGames.list) || [];
    return html`
      <rk-game-list .games=${games} .openId=${openGame.game?.id ?? ''} @game-chosen=${this.close}></rk-game-list>
      <p class="muted">Games are kept in this browser only.</p>
    `;
  }
}
