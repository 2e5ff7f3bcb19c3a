import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Color } from '#core/types.ts';
import type { Targets } from '../shared/game.ts';
import { emit, preventDefault } from '../ui/events.ts';
import { boardStyles } from './board-styles.ts';
import { cornerOf, distanceBetween, isDark, LINES, type Point, squareAt } from './geometry.ts';
import { pieceUrl } from './piece-pictures.ts';
import { followPieces, type Piece, pieceName } from './pieces.ts';
import { drawShape, markOf, type Shape, shapeOf, toggleShape } from './shapes.ts';

export interface Step {
  from: string;
  to: string;
}

/**
 * What becomes of a shape that is drawn with the right button: it lasts until the next move, or the
 * owner saves it. With 'always', a finger or the left button draws as well.
 */
export type Drawing = 'passing' | 'saved' | 'always';

interface Gesture {
  kind: 'drag' | 'draw';
  from: string;
  start: Point;
  at: Point;
  /** Whether the pointer has moved too far for a click. */
  travelled: boolean;
  wasSelected: boolean;
}

const DRAG_THRESHOLD = 0.1;
const KEY_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * A board for mouse, finger, keyboard and screen reader. It knows no rules: it is handed the
 * squares that each piece may go to.
 *
 * @fires piece-moved - The owner of the game plays the move.
 * @fires shape-drawn
 * @fires board-cleared - The person pressed a square with no movable piece, which cancels a premove.
 */
@customElement('rk-board')
export class Board extends LitElement {
  static override styles = boardStyles;

  @property() fen = '';
  @property() bottom: Color = 'white';
  @property({ attribute: false }) targets: Targets = {};
  @property({ attribute: false }) check: string | null = null;
  @property({ attribute: false }) lastMove: Step | undefined;
  /** A move that is shown as made while the game decides on it. */
  @property({ attribute: false }) pendingMove: Step | undefined;
  @property({ attribute: false }) premove: Step | undefined;
  /** Whether `targets` are premoves. */
  @property({ type: Boolean }) premoving = false;
  @property({ attribute: false }) arrows: Shape[] = [];
  @property() drawing: Drawing = 'passing';

  @state() private selected = '';
  @state() private cursor = 'e2';
  @state() private gesture: Gesture | undefined;
  @state() private marks: Shape[] = [];
  #pieces: Piece[] = [];
  /** Where a dragged piece was let go; it must not glide there a second time. */
  #droppedOn = '';

  override focus(): void {
    this.#focusSquare(this.cursor);
  }

  #focusSquare(square: string): void {
    this.cursor = square;
    this.renderRoot.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('fen')) {
      this.#pieces = followPieces(this.#pieces, this.fen);
      this.marks = [];
    }
    // A piece picked up during the opponent's turn stays in hand if it can still move.
    if (this.selected && !this.targets[this.selected]) {
      this.selected = '';
      this.gesture = undefined;
    }
  }

  override render() {
    const { gesture } = this;
    const sketch = gesture?.kind === 'draw' ? this.#shapeOf(gesture) : [];
    return html`
      <div role="grid" aria-label="Chess board" class=${classMap({ premoving: this.premoving, drawing: this.drawing === 'always' })}
        @pointerdown=${this.#press} @pointermove=${this.#drag} @pointerup=${this.#release}
        @pointercancel=${this.#abandon} @keydown=${this.#onKey} @contextmenu=${preventDefault}
        @mousedown=${preventDefault}>
        ${LINES.map((y) => html`<div role="row">${LINES.map((x) => this.#renderSquare({ x, y }))}</div>`)}
      </div>
      ${repeat(
        this.#pieces,
        ({ id }) => id,
        (piece) => this.#renderPiece(piece),
      )}
      <svg viewBox="0 0 8 8" aria-hidden="true">
        ${[...this.arrows, ...this.marks, ...sketch].map((shape) => drawShape(shape, this.bottom))}
      </svg>
    `;
  }

  #renderSquare(point: Point) {
    const square = squareAt(point, this.bottom);
    const letter = this.#pieces.find((piece) => piece.square === square)?.letter;
    const touches = (step?: Step) => step?.from === square || step?.to === square;
    const looks = {
      square: true,
      dark: isDark(point),
      occupied: Boolean(letter),
      movable: Boolean(this.targets[square]),
      last: touches(this.lastMove),
      premove: touches(this.premove),
      check: this.check === square,
      selected: this.selected === square,
      target: this.#isTarget(square),
      under: this.gesture !== undefined && squareAt(this.gesture.at, this.bottom) === square,
    };
    const label = [
      square,
      letter && pieceName(letter),
      looks.check && 'in check',
      looks.target && 'possible move',
    ];
    return html`<button role="gridcell" class=${classMap(looks)} data-square=${square}
      data-rank=${point.x === 0 ? square.charAt(1) : nothing}
      data-file=${point.y === 7 ? square.charAt(0) : nothing}
      aria-label=${label.filter(Boolean).join(', ')} aria-selected=${looks.selected}
      tabindex=${this.cursor === square ? 0 : -1} @click=${(event: MouseEvent) => this.#onClick(event, square)}></button>`;
  }

  #renderPiece({ letter, square }: Piece) {
    const { gesture, pendingMove } = this;
    const dragged = gesture?.kind === 'drag' && gesture.travelled && gesture.from === square;
    const shownOn = pendingMove?.from === square ? pendingMove.to : square;
    const { x, y } = dragged
      ? { x: gesture.at.x - 0.5, y: gesture.at.y - 0.5 }
      : cornerOf(shownOn, this.bottom);
    const looks = {
      piece: true,
      dragged,
      dropped: pendingMove?.from === square && shownOn === this.#droppedOn,
    };
    // Set as a property: a style attribute would break the Content-Security-Policy.
    return html`<img class=${classMap(looks)} src=${pieceUrl(letter)} alt=""
      .style=${`translate: ${x * 100}% ${y * 100}%`} />`;
  }

  #isTarget(square: string): boolean {
    return this.targets[this.selected]?.includes(square) ?? false;
  }

  #pointOf(event: PointerEvent): Point {
    const { left, top, width } = this.getBoundingClientRect();
    return { x: ((event.clientX - left) * 8) / width, y: ((event.clientY - top) * 8) / width };
  }

  #shapeOf({ from, at }: Gesture): Shape[] {
    const to = squareAt(at, this.bottom);
    return to ? [{ from, to }] : [];
  }

  /** Moves the selected piece here, or picks up the piece that stands here. */
  #choose(square: string): void {
    const from = this.selected;
    this.marks = [];
    if (this.#isTarget(square)) {
      this.selected = '';
      emit(this, 'piece-moved', { from, to: square });
    } else {
      this.selected = this.targets[square] ? square : '';
      if (!this.selected) emit(this, 'board-cleared');
    }
  }

  #abandon(): void {
    this.selected = '';
    this.gesture = undefined;
  }

  #press(event: PointerEvent): void {
    const start = this.#pointOf(event);
    const from = squareAt(start, this.bottom);
    if (!event.isPrimary || !from) return;
    const wasSelected = this.selected === from;
    const kind = event.button === 0 && this.drawing !== 'always' ? 'drag' : 'draw';
    this.#droppedOn = '';
    if (kind === 'drag') {
      this.#choose(from);
      if (!this.selected) return;
    } else if (this.selected || this.premove) {
      this.#abandon();
      emit(this, 'board-cleared');
      return;
    }
    this.gesture = { kind, from, start, at: start, travelled: false, wasSelected };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  #drag(event: PointerEvent): void {
    if (!this.gesture || !event.isPrimary) return;
    const at = this.#pointOf(event);
    const travelled =
      this.gesture.travelled || distanceBetween(at, this.gesture.start) > DRAG_THRESHOLD;
    this.gesture = { ...this.gesture, at, travelled };
    // A second button, pressed during a drag, puts the piece back.
    if (this.gesture.kind === 'drag' && event.buttons > 1) this.#abandon();
  }

  #release(event: PointerEvent): void {
    const { gesture } = this;
    if (!gesture || !event.isPrimary) return;
    this.gesture = undefined;
    const to = squareAt(this.#pointOf(event), this.bottom);
    if (gesture.kind === 'draw') {
      if (!to) return;
      const mark = markOf(gesture.from, to, event);
      if (this.drawing === 'passing') this.marks = toggleShape(this.marks, shapeOf(mark));
      else emit(this, 'shape-drawn', mark);
    } else if (this.#isTarget(to)) {
      this.#droppedOn = to;
      this.#choose(to);
    } else if (to !== gesture.from || gesture.wasSelected) {
      this.selected = '';
    }
  }

  /** Keys and assistive tools click without a pointer. */
  #onClick(event: MouseEvent, square: string): void {
    if (event.detail > 0) return;
    if (this.selected === square) this.selected = '';
    else this.#choose(square);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.#choose('');
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const focused = (event.target as HTMLElement).dataset.square ?? this.cursor;
    const { x, y } = cornerOf(focused, this.bottom);
    this.#focusSquare(squareAt({ x: x + step.x, y: y + step.y }, this.bottom) || focused);
  }
}
