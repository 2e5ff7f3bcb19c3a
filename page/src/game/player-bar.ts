import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Color, Frame, PlayerKind } from '#core/types.ts';
import { pieceUrl } from '../board/piece-pictures.ts';
import { roleName } from '../board/pieces.ts';
import type { Game, Seat } from '../shared/game.ts';
import { RATINGS } from '../shared/ratings.ts';
import { isChess, isMe, isOpen, KIND_NAMES, LEVELS, opposite, sideName } from '../shared/sides.ts';
import { tokensIn, WHOLE } from '../shared/usage.ts';
import { Component } from '../ui/component.ts';
import { emit, fieldValue } from '../ui/events.ts';
import { icon } from '../ui/icons.ts';
import { playerBarStyles } from './player-bar-styles.ts';
import './avatar.ts';

const OFFERED_RATINGS = Array.from({ length: 10 }, (_, step) => RATINGS.lowest + 200 * step);

/**
 * Who plays a side, how they look, what they have taken, and their clock.
 *
 * @fires game-adjusted - The person handed the side to someone else.
 * @fires retry-asked
 * @fires seat-taken
 * @fires seat-left
 */
@customElement('rk-player-bar')
export class PlayerBar extends Component {
  static override styles = playerBarStyles;

  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) frame!: Frame;
  @property() side: Color = 'white';
  /** What to call the person at this screen. */
  @property() ownName = '';
  /** It then offers nothing to press, and calls everybody by their names. */
  @property({ type: Boolean }) readonly = false;

  override render() {
    const { game, side } = this;
    const seat = game[side];
    const active = game.status === 'active';
    const title = sideName(game, side);
    const lead = (side === 'white' ? 1 : -1) * (this.frame.material ?? 0);
    return html`
      <span class="badge ${title.toLowerCase()} ${active && game.turn === side ? 'to-move' : ''}">
        <rk-avatar .emotion=${seat.emotion} .owner=${title}></rk-avatar>${icon(seat.kind)}
      </span>
      ${active && !game.relay && !this.readonly ? this.#renderChooser() : html`<strong class="clipped">${this.#name()}</strong>`}
      ${seat.kind === 'human' && seat.rating ? html`<span class="muted" title="This game counts towards the rating">${seat.rating}</span>` : nothing}
      ${this.#renderCaptures()}
      ${lead > 0 ? html`<span class="lead muted">+${lead}</span>` : nothing}
      ${
        seat.statement && !seat.error
          ? html`<div class="thought"><p tabindex="0"><span>${seat.statement}</span></p></div>`
          : html`<span class="grow clipped ${seat.error ? 'error' : 'muted'}" title=${seat.error ?? nothing}>${this.#status()}</span>`
      }
      ${this.readonly ? nothing : [this.#renderRetry(), this.#renderSeatButton()]}
      ${game.clock ? html`<rk-clock .clock=${game.clock} .side=${side} .owner=${title}></rk-clock>` : nothing}
    `;
  }

  #renderRetry() {
    const { tokenCap, white, black } = this.game;
    if (!this.game[this.side].error) return nothing;
    const spent = [white, black].reduce((sum, { usage }) => sum + (usage ? tokensIn(usage) : 0), 0);
    if (!tokenCap || spent < tokenCap)
      return html`<button @click=${() => emit(this, 'retry-asked')}>Retry</button>`;
    const raised = spent + tokenCap;
    return html`<button title="To ${WHOLE.format(raised)} tokens" @click=${() => emit(this, 'retry-asked', raised)}>Raise cap</button>`;
  }

  #renderSeatButton() {
    const { game, side } = this;
    const [seat, other] = [game[side], game[opposite(side)]];
    if (!game.relay || game.status !== 'active' || seat.kind !== 'human') return nothing;
    if (isOpen(game, side))
      return html`<button class=${isMe(other) ? '' : 'primary'} @click=${() => emit(this, 'seat-taken', side)}>Play as ${sideName(game, side)}</button>`;
    const hasMoved = game.moves.some(({ color }) => color === side);
    if (!isMe(seat) || other.kind !== 'human' || !other.claimed || (hasMoved && !isMe(other)))
      return nothing;
    return html`<button class="plain muted" @click=${() => emit(this, 'seat-left', side)}>Give seat back</button>`;
  }

  #name(): string {
    const seat = this.game[this.side];
    if (!isMe(seat) || this.readonly) return seat.name;
    // Over the board, one name cannot stand for both sides.
    return (!isMe(this.game[opposite(this.side)]) && this.ownName) || KIND_NAMES.human;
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
    const { level, rating } = seat.kind === 'engine' ? seat : ({} as Partial<Seat>);
    const seated = `${seat.kind}:${level ?? ''}${rating ? `:${rating}` : ''}`;
    const option = (value: string, label: string) =>
      html`<option value=${value} .selected=${value === seated}>${value === seated ? this.#name() : label}</option>`;
    const sorted = (values: number[]) => [...new Set(values)].sort((a, b) => a - b);
    const ratings = isChess(this.game)
      ? sorted([...OFFERED_RATINGS, rating ?? RATINGS.lowest])
      : [];
    const label = `Who plays ${sideName(this.game, this.side)}`;
    return html`
      <select aria-label=${label} title=${label} @change=${this.#handOver}>
        ${option('human:', KIND_NAMES.human)} ${option('agent:', KIND_NAMES.agent)} ${seat.kind === 'llm' ? option(seated, '') : nothing}
        ${ratings.map((value) => option(`engine::${value}`, `Rookery ${value}`))}
        ${sorted([...LEVELS, level ?? 1]).map((value) => option(`engine:${value}`, `Engine L${value}`))}
      </select>
    `;
  }

  #handOver(event: Event): void {
    const [kind, level, rating] = fieldValue(event).split(':');
    emit(this, 'game-adjusted', {
      side: this.side,
      kind: kind as Exclude<PlayerKind, 'llm'>,
      ...(rating ? { rating: Number(rating) } : level && { level: Number(level) }),
    });
    // Otherwise the arrow keys would go on changing the player instead of the move shown.
    if (!(event.target as Element).matches(':focus-visible')) (event.target as HTMLElement).blur();
  }

  #renderCaptures() {
    const taken = this.frame.captured?.[this.side] ?? [];
    if (taken.length === 0) return nothing;
    return html`
      <span class="taken" role="img" aria-label="Has taken: ${taken.map(roleName).join(', ')}">
        ${[...new Set(taken)].map((role) => {
          const count = taken.filter((other) => other === role).length;
          return html`<img alt="" src=${pieceUrl(this.side === 'white' ? role : role.toUpperCase())} />${count > 1 ? html`<small>${count}</small>` : nothing}`;
        })}
      </span>
    `;
  }
}
