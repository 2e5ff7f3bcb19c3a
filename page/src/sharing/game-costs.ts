import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Color } from '#core/types.ts';
import type { Game } from '../shared/game.ts';
import { SIDES, sideName } from '../shared/sides.ts';
import { describeUsage, WHOLE } from '../shared/usage.ts';
import { Component } from '../ui/component.ts';

/** What a game's models have spent so far, and why one has stopped. Without models it is empty. */
@customElement('rk-game-costs')
export class GameCosts extends Component {
  static override styles = css`
    .stack {
      padding: 12px;
      border-bottom: 1px solid var(--line);
      overflow-wrap: anywhere;
    }
  `;

  @property({ attribute: false }) game!: Game;

  override render() {
    const { game } = this;
    if (!game.white.usage && !game.black.usage) return nothing;
    return html`
      <div class="stack" role="group" aria-labelledby="title">
        <h2 id="title">Models</h2>
        ${SIDES.map((side) => this.#renderSide(side))}
        ${game.tokenCap ? html`<p class="muted">They stop at ${WHOLE.format(game.tokenCap)} tokens.</p>` : nothing}
      </div>
    `;
  }

  #renderSide(side: Color) {
    const { name, effort, usage, error } = this.game[side];
    if (!usage) return nothing;
    const time = this.game.moves.reduce(
      (sum, move) => sum + (move.color === side ? move.thinkMs : 0),
      0,
    );
    return html`
      <div>
        <p>${sideName(this.game, side)}: ${name}${effort && (effort === 'none' ? ', not thinking' : `, ${effort} effort`)}</p>
        <p class="muted">${describeUsage(usage, time)}</p>
        ${error ? html`<p class="error">${error}</p>` : nothing}
      </div>
    `;
  }
}
