import { css, html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { AnalysisSnapshot, Color, ReviewedMoveView } from '#core/types.ts';
import { cornerOf } from '../board/geometry.ts';
import { playedLine } from '../board/played-line.ts';
import { type Shape, shapeOf } from '../board/shapes.ts';
import { Component } from '../ui/component.ts';
import type { EventOf } from '../ui/events.ts';
import { editBoard } from './analysis-store.ts';
import { badgeStyles, renderBadge } from './move-badge.ts';
import { walk } from './walk.ts';
import '../board/move-board.ts';

/** The analysis board itself: the position, the person's arrows, and a review's badge and arrows. */
@customElement('rk-analysis-board')
export class AnalysisBoard extends Component {
  static override styles = [
    badgeStyles,
    css`
      :host {
        position: relative;
        container-type: inline-size;
      }
      .badge {
        position: absolute;
        box-shadow: 0 1px 3px rgb(0 0 0 / 0.5);
        font-size: max(11px, 2.8cqi);
        pointer-events: none;
        translate: -50% -50%;
      }
    `,
  ];

  @property({ attribute: false }) board!: AnalysisSnapshot;
  @property() bottom: Color = 'white';
  /** On the move that led to the position. */
  @property({ attribute: false }) verdict: ReviewedMoveView | undefined;
  /** The engine's or the agent's arrows. */
  @property({ attribute: false }) advice: Shape[] = [];
  /** Whether a finger or the main button draws, and does not move. */
  @property({ type: Boolean }) draws = false;
  @query('rk-move-board') private surface!: HTMLElement;

  override focus(): void {
    this.surface.focus();
  }

  override render() {
    const { board, verdict } = this;
    const arrows = [...this.advice, ...[...(verdict?.arrows ?? []), ...board.shapes].map(shapeOf)];
    const [, from, to] = /^([a-h][1-8])([a-h][1-8])/.exec(walk.attempt?.pending ?? '') ?? [];
    return html`
      <rk-move-board .position=${board} .bottom=${this.bottom} .arrows=${walk.isSearching ? [] : arrows}
        .pendingMove=${from && to ? { from, to } : undefined} .drawing=${this.draws ? 'always' : 'saved'}
        @move-made=${this.#play} @shape-drawn=${this.#draw}></rk-move-board>
      ${this.#renderBadge()}
    `;
  }

  /** On the square's upper right corner, but not over the board's edge. */
  #renderBadge() {
    const square = this.board.lastMove?.[1];
    if (!square || walk.isSearching || playedLine.steps.length > 0) return nothing;
    const { x, y } = cornerOf(square, this.bottom);
    const [left, top] = [Math.min(x + 0.92, 7.78), Math.max(y + 0.08, 0.22)];
    return renderBadge(this.verdict, `left: ${left * 12.5}%; top: ${top * 12.5}%`);
  }

  #play({ detail: { uci } }: EventOf<'move-made'>): void {
    void (walk.isSearching ? walk.answer(uci) : editBoard({ node: this.board.node, moves: [uci] }));
  }

  /** Drawing a shape again rubs it out, or changes its colour. */
  #draw({ detail }: EventOf<'shape-drawn'>): void {
    const { node, shapes } = this.board;
    const others = shapes.filter((shape) => shape.slice(1) !== detail.slice(1));
    const drawn = shapes.includes(detail) ? others : [...others, detail];
    void editBoard({ node, shapes: drawn.length > 0 ? drawn : ['none'] });
  }
}
