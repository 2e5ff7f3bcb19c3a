import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import pieceUrls from 'rookery-pieces';
import type { Frame, Game, PlayerKind, Side } from '#core/types.ts';
import { roleName } from '../board/pieces.ts';
import { emit, fieldValue } from '../shared/events.ts';
import { icon } from '../shared/icons.ts';
import { isMe, isOpen, KIND_NAMES, LEVELS, SIDE_NAMES } from '../shared/sides.ts';
import { baseStyles } from '../shared/styles.ts';
import './clock.ts';

/**
 * Who plays a side, what they have taken, and their clock.
 *
 * @fires game-adjusted - The person handed the side to someone else.
 * @fires retry-asked
 * @fires seat-taken
 */
@customElement('rk-player-bar')
export class PlayerBar extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        gap: 8px;
        height: 46px;
      }
      .badge {
        display: grid;
        flex: none;
        place-items: center;
        width: 32px;
        height: 32px;
        border-radius: var(--radius);
        box-shadow: 0 0 0 1px var(--line);
      }
      .badge.white {
        background: #fafafa;
        color: #292724;
      }
      .badge.black {
        background: #33302c;
        color: #fafafa;
      }
      .badge.to-move {
        box-shadow:
          0 0 0 2px var(--page),
          0 0 0 4px var(--accent);
      }
      button {
        flex: none;
      }
      select {
        max-width: 11em;
        padding: 0 2px;
        border-color: transparent;
        background: var(--page);
        cursor: pointer;
        field-sizing: content;
        font-weight: 600;
        text-overflow: ellipsis;
      }
      select:hover {
        border-color: var(--line);
      }
      .taken {
        display: flex;
        align-items: center;
        padding: 1px 1px 1px 5px;
        border-radius: var(--radius);
        background: light-dark(transparent, #6f6a62);
      }
      .taken img {
        width: 22px;
        margin-left: -4px;
      }
      .taken img.again {
        margin-left: -15px;
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) frame!: Frame;
  @property() side: Side = 'white';

  override render() {
    const { game, side } = this;
    const seat = game[side];
    const active = game.status === 'active';
    const lead = side === 'white' ? this.frame.material : -this.frame.material;
    return html`
      <span class="badge ${side} ${active && game.turn === side ? 'to-move' : ''}">${icon(seat.kind)}</span>
      ${active && !game.relay ? this.#renderChooser() : html`<strong class="clipped">${this.#name()}</strong>`}
      ${this.#renderCaptures()}
      ${lead > 0 ? html`<span class="muted">+${lead}</span>` : nothing}
      <span class="grow clipped ${seat.error ? 'error' : 'muted'}" title=${seat.error ?? nothing}>${this.#status()}</span>
      ${seat.error ? html`<button @click=${() => emit(this, 'retry-asked')}>Retry</button>` : nothing}
      ${isOpen(game, side) && seat.kind === 'human' ? html`<button class="primary" @click=${() => emit(this, 'seat-taken', side)}>Play as ${SIDE_NAMES[side]}</button>` : nothing}
      ${game.clock ? html`<rk-clock .clock=${game.clock} .side=${side}></rk-clock>` : nothing}
    `;
  }

  #name(): string {
    const seat = this.game[this.side];
    return isMe(seat) ? KIND_NAMES.human : seat.name;
  }

  #status(): string {
    const seat = this.game[this.side];
    if (this.game.status !== 'active') return '';
    if (seat.error) return seat.error;
    if (isOpen(this.game, this.side))
      return seat.kind === 'agent' ? 'waiting for an agent to join' : 'open seat';
    if (seat.thinking || (seat.isRemote && this.game.turn === this.side)) return 'thinking…';
    if (seat.waiting) return seat.isRemote ? 'connected' : 'waiting…';
    return '';
  }

  #renderChooser() {
    const seat = this.game[this.side];
    const option = (kind: PlayerKind, label: string, level?: number) => {
      const seated = seat.kind === kind && seat.level === level;
      return html`<option value="${kind}:${level ?? ''}" .selected=${seated}>${seated ? this.#name() : label}</option>`;
    };
    const label = `Who plays ${SIDE_NAMES[this.side]}`;
    return html`
      <select aria-label=${label} title=${label} @change=${this.#handOver}>
        ${option('human', KIND_NAMES.human)} ${option('agent', KIND_NAMES.agent)}
        ${LEVELS.map((level) => option('engine', `Engine L${level}`, level))}
      </select>
    `;
  }

  #handOver(event: Event): void {
    const [kind, level] = fieldValue(event).split(':');
    emit(this, 'game-adjusted', {
      side: this.side,
      kind: kind as PlayerKind,
      level: Number(level) || undefined,
    });
    // Otherwise the arrow keys would go on changing the player instead of the move shown.
    if (!(event.target as Element).matches(':focus-visible')) (event.target as HTMLElement).blur();
  }

  #renderCaptures() {
    const taken = this.frame.captured[this.side];
    if (taken.length === 0) return nothing;
    return html`
      <span class="taken" role="img" aria-label="Has taken: ${taken.map(roleName).join(', ')}">
        ${taken.map(
          (role, index) => html`<img alt="" class=${role === taken[index - 1] ? 'again' : ''}
          src=${pieceUrls[this.side === 'white' ? role : role.toUpperCase()] ?? ''} />`,
        )}
      </span>
    `;
  }
}
