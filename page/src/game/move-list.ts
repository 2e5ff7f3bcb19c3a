import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { ShownMove } from '#core/types.ts';
import type { Game } from '../shared/game.ts';
import { sideName } from '../shared/sides.ts';
import { describeMoveUsage } from '../shared/usage.ts';
import { Component } from '../ui/component.ts';
import { emit } from '../ui/events.ts';
import { stepBar } from '../ui/step-bar.ts';
import { errorOf, verdictStyles } from '../ui/verdicts.ts';

/**
 * The moves and their notes, with buttons to step through them.
 *
 * @fires ply-chosen
 * @fires board-flipped
 */
@customElement('rk-move-list')
export class MoveList extends Component {
  static override styles = [
    verdictStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      .steps {
        gap: 0;
        padding: 2px;
        border-bottom: 1px solid var(--line);
      }
      .steps button {
        flex: 1;
      }
      .moves {
        position: relative;
        display: grid;
        flex: 1;
        grid-template-columns: 3em 1fr 1fr;
        align-content: start;
        overflow-y: auto;
      }
      .number {
        grid-column: 1;
        align-content: center;
        background: var(--raised);
        color: var(--muted);
        font-size: 0.8rem;
        text-align: center;
      }
      .moves button {
        justify-content: start;
        min-height: 30px;
        border: 0;
        border-radius: 0;
        outline-offset: -2px;
      }
      .white {
        grid-column: 2;
      }
      .black {
        grid-column: 3;
      }
      .moves button[aria-current="true"] {
        font-weight: 700;
      }
      .note {
        grid-column: 1 / -1;
        padding: 5px 12px;
        border-block: 1px solid var(--line);
        background: var(--raised);
        font-size: 0.85rem;
        overflow-wrap: anywhere;
      }
      .note small {
        display: block;
        color: var(--muted);
      }
      .moves:has(.empty) {
        overflow: hidden;
      }
      .empty {
        grid-column: 1 / -1;
        padding: 18px;
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;
  @property({ type: Number }) ply = 0;
  @query('.moves') private list!: HTMLElement;

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.#scrollToCurrent()).observe(this.list);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('ply')) return;
    const current = this.#scrollToCurrent();
    if (this.list.matches(':focus-within')) current?.focus({ preventScroll: true });
  }

  #scrollToCurrent(): HTMLElement | null {
    const { list } = this;
    const current = list.querySelector<HTMLElement>('[aria-current="true"]');
    // Not scrollIntoView, which would drag the whole page along.
    list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
    return current;
  }

  override render() {
    const { moves } = this.game;
    const ends = { atStart: this.ply === 0, atEnd: this.ply === moves.length };
    return html`
      ${stepBar(
        ends,
        (plies) => emit(this, 'ply-chosen', this.ply + plies),
        () => emit(this, 'board-flipped'),
      )}
      <div class="moves" role="group" aria-label="Moves">
        ${moves.length === 0 ? html`<p class="empty muted">No moves yet</p>` : nothing}
        ${moves.map((move, index) => this.#renderMove(move, moves[index - 1]))}
      </div>
    `;
  }

  #renderMove(move: ShownMove, previous?: ShownMove) {
    const startsRow = move.color === 'white' || !previous || previous.comment || previous.usage;
    const error = errorOf(move.classification);
    const usage = describeMoveUsage(move, this.game[move.color]);
    return html`
      ${startsRow ? html`<span class="number" aria-hidden="true">${move.number}</span>` : nothing}
      <button class="plain ${move.color} ${move.classification ?? ''}" aria-current=${move.ply === this.ply}
        aria-label="${move.san}${error?.sign ?? ''}: move ${move.number}, ${sideName(this.game, move.color).toLowerCase()}, ${move.words}${error ? `, ${move.classification}` : ''}"
        tabindex=${move.ply === Math.max(this.ply, 1) ? 0 : -1}
        @click=${() => emit(this, 'ply-chosen', move.ply)}>${move.san}${error?.sign}</button>
      ${move.comment || usage ? html`<p class="note">${move.comment}${usage ? html`<small>${usage}</small>` : nothing}</p>` : nothing}
    `;
  }
}
