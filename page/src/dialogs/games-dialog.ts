import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Summary } from '#core/types.ts';
import { Dialog } from '../ui/dialog.ts';
import '../lobby/game-list.ts';

/** What a page without a relay has for a lobby. */
@customElement('rk-games-dialog')
export class GamesDialog extends Dialog {
  @property({ attribute: false }) games: Summary[] = [];
  @property() openId = '';
  protected override readonly closesOnClickOutside = true;

  override render() {
    return this.frame(
      'Your games',
      html`
      <rk-game-list .games=${this.games} .openId=${this.openId}></rk-game-list>
      <p class="muted">Games are kept in this browser only.</p>
    `,
    );
  }
}
