import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Color } from '#core/types.ts';
import type { Game, OnRelay } from '../shared/game.ts';
import { isOpen, SIDES, sideName } from '../shared/sides.ts';
import { addressOf } from '../state/router.ts';
import { Component } from '../ui/component.ts';
import { linkTo } from './open-seat.ts';
import { commandInstructions, curlInstructions, gameName } from './shell-instructions.ts';
import { connectCommand } from './snippet.ts';

/** A relay game's link, and what to tell an agent so that it takes an open seat. */
@customElement('rk-invitations')
export class Invitations extends Component {
  static override styles = css`
    :host {
      padding: 12px;
      border-bottom: 1px solid var(--line);
    }
  `;

  @property({ attribute: false }) game!: Game;

  override render() {
    const { game } = this;
    if (!game.relay) return nothing;
    const agentSides = SIDES.filter((side) => isOpen(game, side) && game[side].kind === 'agent');
    return html`
      <div class="stack">
        ${game.arena ? html`<p>Game ${game.arena.round} of <a href=${addressOf({ name: 'arena', id: game.arena.id })}>${game.arena.name}</a></p>` : nothing}
        <h2>Invite</h2>
        <rk-snippet label="Anyone with this link can watch" text=${linkTo(game, game.relay)}></rk-snippet>
        ${this.#renderForGuests(game.relay)}
        ${this.#renderForAgents(game.relay, agentSides)}
      </div>
    `;
  }

  #renderForGuests(relay: OnRelay) {
    const { game } = this;
    return SIDES.filter(
      (side) => game[side].invitation && isOpen(game, side) && game[side].kind === 'human',
    ).map(
      (side) =>
        html`<rk-snippet label="With this link, a friend plays ${sideName(game, side)}" text=${linkTo(game, relay, side)}></rk-snippet>`,
    );
  }

  #renderForAgents(relay: OnRelay, sides: Color[]) {
    if (sides.length === 0) return nothing;
    const { id } = this.game;
    const kind = gameName(this.game);
    return html`
      <rk-snippet label="Connect Claude Code, once" text=${connectCommand(relay)}></rk-snippet>
      ${sides.map(
        (side) => html`<rk-snippet label="Tell the agent that plays ${sideName(this.game, side)}"
          text="Join ${kind} game ${id} as ${side} and play it to the end."></rk-snippet>`,
      )}
      <details>
        <summary>For an agent with only a shell</summary>
        <div class="stack">
          ${sides.map(
            (side) => html`
              <rk-snippet label="As ${sideName(this.game, side)}, with the rookery command" text=${commandInstructions(this.game, relay, side)}></rk-snippet>
              <rk-snippet label="As ${sideName(this.game, side)}, with curl" text=${curlInstructions(this.game, relay, side)}></rk-snippet>`,
          )}
        </div>
      </details>
    `;
  }
}
