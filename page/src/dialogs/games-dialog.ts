import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Side, Summary } from '#core/types.ts';
import { emit } from '../shared/events.ts';
import { iconButton } from '../shared/icons.ts';
import { KIND_NAMES, SIDE_NAMES } from '../shared/sides.ts';
import { Dialog } from './dialog.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function nameIn(game: Summary, side: Side): string {
  return game[`${side}Kind`] === 'human' ? KIND_NAMES.human : game[side];
}

/**
 * @fires game-chosen
 * @fires game-deleted - After the person has confirmed it.
 */
@customElement('rk-games-dialog')
export class GamesDialog extends Dialog {
  static override styles = [
    ...Dialog.styles,
    css`
      ul {
        list-style: none;
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      .game {
        display: block;
        padding: 8px;
        text-align: left;
      }
      .game > * {
        display: block;
      }
      .game[aria-current="true"] strong {
        color: var(--accent-text);
      }
    `,
  ];

  @property({ attribute: false }) games: Summary[] = [];
  @property() openId = '';
  @state() private doomedId = '';

  override render() {
    return this.frame(
      'Your games',
      html`
      <ul>${repeat(
        this.games,
        ({ id }) => id,
        (game) => this.#renderGame(game),
      )}</ul>
      <p class="muted">Games are kept in this browser only.</p>
    `,
    );
  }

  #renderGame(game: Summary) {
    const title = `${nameIn(game, 'white')} vs ${nameIn(game, 'black')}`;
    const moves = Math.ceil(game.moveCount / 2);
    const facts = [
      game.resultText?.replace(/\.$/, '') ?? `${SIDE_NAMES[game.turn]} to move`,
      `${moves} ${moves === 1 ? 'move' : 'moves'}`,
      ...(game.variant === 'chess960' ? ['Chess960'] : []),
      WHEN.format(game.updatedAt),
    ];
    return html`
      <li class="row">
        <button class="game plain grow" aria-current=${game.id === this.openId} @click=${() => emit(this, 'game-chosen', game.id)}>
          <strong class="clipped">${title}</strong><span class="muted">${facts.join(' · ')}</span>
        </button>
        ${
          this.doomedId === game.id
            ? html`<button class="danger" @click=${() => emit(this, 'game-deleted', game.id)}>Really delete</button>`
            : iconButton('trash', `Delete ${title}`, () => this.#doom(game.id))
        }
      </li>
    `;
  }

  async #doom(id: string): Promise<void> {
    this.doomedId = id;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.danger')?.focus();
  }
}
