import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Color } from '#core/types.ts';
import type { Game, OnRelay } from '../shared/game.ts';
import { isOpen, SIDES } from '../shared/sides.ts';
import { Component } from '../ui/component.ts';
import { nameField } from '../ui/name-field.ts';
import './snippet.ts';

/** With a side, the link also lets its holder take that seat on a relay that has a key. */
export function linkTo(game: Game, { publicUrl }: OnRelay, side?: Color): string {
  const invitation = side && game[side].invitation;
  return `${publicUrl}/#/game/${game.id}${invitation ? `/${invitation}` : ''}`;
}

const seatForPerson = (game: Game) =>
  SIDES.find((side) => isOpen(game, side) && game[side].kind === 'human');

/**
 * While a seat is open to a person: the link to send, or the field for the newcomer's name.
 */
@customElement('rk-open-seat')
export class OpenSeat extends Component {
  static override styles = css`
    section {
      width: min(100% - 16px, 520px);
      margin: 0 auto 8px;
      padding: 8px 12px;
    }
  `;

  @property({ attribute: false }) game!: Game;

  override willUpdate() {
    this.hidden = !seatForPerson(this.game);
  }

  override render() {
    const { game } = this;
    if (!game.relay || this.hidden) return nothing;
    const isSeated = SIDES.some((side) => !game[side].isRemote);
    return html`
      <section class="panel" aria-label="Open seat">
        ${
          isSeated
            ? html`<rk-snippet label="Send this link to the other player" text=${linkTo(game, game.relay, seatForPerson(game))}></rk-snippet>`
            : nameField()
        }
      </section>
    `;
  }
}
