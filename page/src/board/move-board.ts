import { SignalWatcher } from '@lit-labs/signals';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Color, StudyBoard } from '#core/types.ts';
import { type EventOf, emit } from '../ui/events.ts';
import type { Board, Drawing, Step } from './board.ts';
import { playedLine } from './played-line.ts';
import type { Shape } from './shapes.ts';
import './board.ts';
import './promotion-picker.ts';

/**
 * A position outside a game, in which the person moves for the side to move.
 *
 * @fires move-made - Once a pawn that promotes has its piece.
 */
@customElement('rk-move-board')
export class MoveBoard extends SignalWatcher(LitElement) {
  static override styles = css`
    :host {
      position: relative;
      display: block;
    }
  `;

  @property({ attribute: false }) position!: StudyBoard;
  @property() bottom: Color = 'white';
  @property({ attribute: false }) arrows: Shape[] = [];
  /** A move that is shown as made while it is judged. */
  @property({ attribute: false }) pendingMove: Step | undefined;
  @property() drawing: Drawing = 'passing';
  @property({ type: Boolean }) locked = false;
  /** A pawn's step that waits for its piece, and the position that it was made in. */
  @state() private promoting: (Step & { fen: string }) | undefined;
  @query('rk-board') private surface!: Board;

  override focus(): void {
    this.surface.focus();
  }

  override render() {
    const { fen, check, lastMove, targets, turn } = this.position;
    const promoting = this.promoting?.fen === fen ? this.promoting : undefined;
    return (
      playedLine.render(this.bottom) ??
      html`
      <rk-board .fen=${fen} .bottom=${this.bottom} .check=${check} .targets=${this.locked ? {} : targets}
        .pendingMove=${promoting ?? this.pendingMove} .arrows=${this.arrows} .drawing=${this.drawing} @piece-moved=${this.#drop}
        .lastMove=${lastMove ? { from: lastMove[0], to: lastMove[1] } : undefined}></rk-board>
      ${
        promoting
          ? html`<rk-promotion-picker .square=${promoting.to} .side=${turn} .bottom=${this.bottom}
            @promotion-chosen=${(event: EventOf<'promotion-chosen'>) => this.#promote(promoting, event.detail)}></rk-promotion-picker>`
          : nothing
      }
    `
    );
  }

  #drop({ detail: { from, to } }: EventOf<'piece-moved'>): void {
    const { promoting, fen } = this.position;
    if (promoting.includes(from + to)) this.promoting = { from, to, fen };
    else emit(this, 'move-made', { from, to, uci: from + to });
  }

  #promote({ from, to }: Step, role: string | undefined): void {
    this.promoting = undefined;
    if (role) emit(this, 'move-made', { from, to, uci: from + to + role });
  }
}
