import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Color } from '#core/types.ts';
import type { Summary } from '../shared/game.ts';
import { KIND_NAMES, sideName, VARIANT_NAMES } from '../shared/sides.ts';
import { openGame } from '../state/open-game.ts';
import { Component } from '../ui/component.ts';
import { emit } from '../ui/events.ts';
import { savedGames } from './saved-games.ts';
import '../ui/confirm-button.ts';
import './thumbnail.ts';

/** What the core calls a person who has given no name. */
const UNNAMED = 'Human';
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function nameIn(game: Summary, side: Color): string {
  const isMine = game[`${side}Kind`] === 'human' && (!game.onRelay || game.yours?.includes(side));
  return isMine && game[side] === UNNAMED ? KIND_NAMES.human : game[side];
}

function renderMark({ yours = [], status, turn, ...game }: Summary) {
  if (yours.length === 0) return nothing;
  const isMyTurn = status === 'active' && yours.includes(turn) && game[`${turn}Kind`] === 'human';
  return html`<span class="pill ${isMyTurn ? 'on' : ''}">${isMyTurn ? 'Your turn' : 'Yours'}</span>`;
}

/** @fires game-chosen */
@customElement('rk-game-list')
export class GameList extends Component {
  static override styles = css`
    li + li {
      border-top: 1px solid var(--line);
    }
    .game {
      gap: 12px;
      padding: 8px;
      text-align: left;
    }
    .game .grow > * {
      display: block;
    }
    .game[aria-current="true"]:not(:hover) {
      background: none;
    }
    .game[aria-current="true"] strong,
    .open {
      color: var(--accent-text);
    }
    .open {
      font-size: 0.875rem;
    }
    .game .grow > .title {
      display: flex;
      align-items: baseline;
      gap: 8px;
    }
  `;

  @property({ attribute: false }) games: Summary[] = [];
  @property() openId = '';
  @property({ type: Boolean }) readonly = false;
  /** The game being deleted. Its row has the focus, which must move on when the row goes. */
  #deleted: { id: string; row: number; surroundings: ParentNode } | undefined;

  protected override updated(): void {
    const deleted = this.#deleted;
    if (!deleted || this.games.some(({ id }) => id === deleted.id)) return;
    this.#deleted = undefined;
    const rows = this.renderRoot.querySelectorAll<HTMLElement>('.game');
    rows[Math.min(deleted.row, rows.length - 1)]?.focus();
  }

  /** Deleting the last game removes the whole list, so the focus moves outside it. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#deleted?.surroundings.querySelector('button')?.focus({ preventScroll: true });
  }

  override render() {
    return html`<ul>${repeat(
      this.games,
      ({ id }) => id,
      (game) => this.#renderGame(game),
    )}</ul>`;
  }

  #renderGame(game: Summary) {
    const title = `${nameIn(game, 'white')} vs ${nameIn(game, 'black')}`;
    const moves = Math.ceil(game.moveCount / 2);
    const facts = [
      game.resultText?.replace(/\.$/, '') ?? `${sideName(game, game.turn)} to move`,
      `${moves} ${moves === 1 ? 'move' : 'moves'}`,
      ...(game.variant === 'chess' ? [] : [VARIANT_NAMES[game.variant]]),
      WHEN.format(game.updatedAt),
    ];
    const openSeats = (game.onRelay ? (game.openSeats ?? []) : []).map(
      (side) =>
        `${sideName(game, side)} for ${game[`${side}Kind`] === 'agent' ? 'an agent' : 'a person'}`,
    );
    return html`
      <li class="row">
        <button class="game plain grow" aria-current=${game.id === this.openId} @click=${() => this.#open(game.id)}>
          <rk-thumbnail .game=${game}></rk-thumbnail>
          <span class="grow">
            <span class="title"><strong class="clipped">${title}</strong> ${renderMark(game)}</span>
            <span class="muted">${facts.join(' · ')}</span>
            ${openSeats.length > 0 ? html`<span class="open">Open: ${openSeats.join(', ')}</span>` : nothing}
          </span>
        </button>
        ${this.readonly ? nothing : this.#renderDelete(game.id, title)}
      </li>
    `;
  }

  #open(id: string): void {
    emit(this, 'game-chosen');
    void openGame.open(id);
  }

  #renderDelete(id: string, title: string) {
    const remove = () => {
      const row = this.games.findIndex((game) => game.id === id);
      this.#deleted = { id, row, surroundings: this.getRootNode() as ParentNode };
      void savedGames.delete(id);
    };
    return html`<rk-confirm-button icon="trash" label="Delete ${title}" confirmation="Really delete"
      @confirmed=${remove}></rk-confirm-button>`;
  }
}
