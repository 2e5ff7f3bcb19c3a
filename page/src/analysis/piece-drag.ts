import { css, html, nothing, type ReactiveControllerHost } from 'lit';
import { distanceBetween, type Point } from '../board/geometry.ts';
import { pieceUrl } from '../board/piece-pictures.ts';

/** In pixels. A shorter way is a click. */
const DRAG_THRESHOLD = 6;

export const dragStyles = css`
  .draggable {
    cursor: grab;
    touch-action: none;
  }
  img.dragged {
    position: fixed;
    z-index: 1;
    width: 48px;
    translate: -50% -50%;
  }
`;

interface Drag {
  letter: string;
  /** Empty for a new piece. */
  from: string;
  start: Point;
  /** Unset until the pointer has moved too far for a click. */
  at?: Point;
}

/** Drags a piece from an element to one that has `data-place`, or away. */
export class PieceDrag {
  readonly #host: ReactiveControllerHost & Element;
  readonly #drop: (letter: string, from: string, to: string) => void;
  #drag: Drag | undefined;
  #wasDragged = false;

  /** `to` is empty for a drop off the board. */
  constructor(
    host: ReactiveControllerHost & Element,
    drop: (letter: string, from: string, to: string) => void,
  ) {
    this.#host = host;
    this.#drop = drop;
  }

  /** The square whose piece is in the air. */
  get from(): string | undefined {
    return this.#drag?.at && this.#drag.from;
  }

  /** Whether the click that follows a release belongs to a drag. */
  endsDrag(click: MouseEvent): boolean {
    return this.#wasDragged && click.detail > 0;
  }

  start(event: PointerEvent, letter: string | undefined, from = ''): void {
    this.#wasDragged = false;
    if (!letter || !pieceUrl(letter) || event.button !== 0) return;
    const source = event.currentTarget as HTMLElement;
    const listening = new AbortController();
    const listen = (
      name: 'pointermove' | 'pointerup' | 'lostpointercapture',
      act: (event: PointerEvent) => void,
    ) => source.addEventListener(name, act, { signal: listening.signal });
    const drag: Drag = { letter, from, start: { x: event.clientX, y: event.clientY } };
    source.setPointerCapture(event.pointerId);
    listen('pointermove', ({ clientX: x, clientY: y }) => {
      if (drag.at || distanceBetween(drag.start, { x, y }) > DRAG_THRESHOLD) drag.at = { x, y };
      this.#show(drag);
    });
    listen('pointerup', ({ clientX, clientY }) => {
      const to =
        this.#host.shadowRoot?.elementFromPoint(clientX, clientY)?.getAttribute('data-place') ?? '';
      this.#wasDragged = drag.at !== undefined && (to !== from || !from);
      if (this.#wasDragged) this.#drop(letter, from, to);
    });
    listen('lostpointercapture', () => {
      listening.abort();
      this.#show(undefined);
    });
  }

  render() {
    const { letter = '', at } = this.#drag ?? {};
    return at
      ? html`<img class="dragged" src=${pieceUrl(letter)} alt="" .style=${`left: ${at.x}px; top: ${at.y}px`} />`
      : nothing;
  }

  #show(drag: Drag | undefined): void {
    this.#drag = drag;
    this.#host.requestUpdate();
  }
}
