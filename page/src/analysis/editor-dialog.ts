import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Color } from '#core/types.ts';
import { coordinateStyles } from '../board/board-styles.ts';
import { cornerOf, isDark, LINES, type Point, squareAt } from '../board/geometry.ts';
import { pieceUrl } from '../board/piece-pictures.ts';
import { pieceName, placementOf, placementText, START_FEN } from '../board/pieces.ts';
import { opposite } from '../shared/sides.ts';
import { observed } from '../shared/signals.ts';
import { Dialog } from '../ui/dialog.ts';
import { emit, fieldValue } from '../ui/events.ts';
import { icon } from '../ui/icons.ts';
import { analysis } from './analysis-store.ts';
import { uncertainStyles } from './board-picture.ts';
import type { Picture } from './picture.ts';
import { dragStyles, PieceDrag } from './piece-drag.ts';

const EMPTY = '8/8/8/8/8/8/8/8 w - - 0 1';
const CASTLING = { K: 'White O-O', Q: 'White O-O-O', k: 'Black O-O', q: 'Black O-O-O' };

class Draft {
  @observed fen = START_FEN;
  @observed image: ImageBitmap | undefined;
  /** Squares of the picture that were hard to read, until the person sets them. */
  @observed uncertain: string[] = [];
  firstFen = START_FEN;
  /** The side below. Unset once the position has been used. */
  bottom: Color | undefined;
}

/** Outlives the element, because an agent can close the Analysis view at any moment. */
const draft = new Draft();

/**
 * Writes a FEN by hand, or corrects one that was read from a picture. Whether the position is
 * possible is for the core to say.
 *
 * @fires board-flipped
 */
@customElement('rk-editor-dialog')
export class EditorDialog extends Dialog {
  static override styles = [
    uncertainStyles,
    coordinateStyles,
    dragStyles,
    css`
      .boards {
        display: flex;
        gap: 8px;
        justify-content: center;
      }
      .boards > * {
        flex: 0 1 max(44svh, 240px);
        min-width: 0;
      }
      @media (width < 560px) {
        .boards {
          flex-wrap: wrap;
        }
      }
      @media (width >= 760px) {
        dialog {
          width: fit-content;
        }
        .columns {
          grid-template-columns: auto 320px;
          align-items: start;
          gap: 16px;
        }
        .boards > * {
          flex: none;
          width: clamp(240px, 100svh - 150px, 380px);
        }
        .boards:has(rk-board-picture) > * {
          width: min((100vw - 416px) / 2, 380px);
        }
      }
      .squares,
      .palette {
        display: grid;
        grid-template-columns: repeat(8, 1fr);
      }
      .palette {
        width: min(100%, max(44svh, 240px));
        margin: auto;
        grid-template-columns: repeat(7, 1fr);
        gap: 2px;
      }
      .squares button,
      .palette button {
        aspect-ratio: 1;
        min-width: 0;
        min-height: 0;
        padding: 0;
        border: 0;
        outline-offset: -2px;
      }
      .squares button {
        position: relative;
        border-radius: 0;
        font:
          700 10px / 1 system-ui,
          sans-serif;
      }
      .squares button,
      .palette button {
        background: var(--light-square);
        color: #292724;
      }
      .squares .dark {
        background: var(--dark-square);
      }
      [aria-pressed="true"] {
        box-shadow: inset 0 0 0 3px #15781b;
      }
      img {
        width: 100%;
        pointer-events: none;
      }
      .halves {
        gap: 4px;
      }
    `,
  ];

  protected override readonly heading = 'Set up a position';
  @property() bottom: Color = 'white';
  /** A piece's letter, or one of the two tools. */
  @state() private tool = 'move';
  @state() private lifted = '';
  @state() private isResumed = false;
  /** What the board behind the editor showed when that was last opened. */
  #boardFen = START_FEN;
  readonly #drag = new PieceDrag(this, (letter, from, to) => this.#place(letter, from, to));

  /** Opens on the board's position, or on the work that was left here unfinished. */
  resume(boardFen: string): void {
    this.#boardFen = boardFen;
    const hasDraft = draft.bottom && (draft.image || draft.fen !== draft.firstFen);
    if (!hasDraft) {
      this.edit(boardFen);
      return;
    }
    if (draft.image && draft.bottom !== this.bottom) emit(this, 'board-flipped');
    [this.isResumed, this.error] = [true, ''];
    void this.open();
  }

  async #analyse(): Promise<void> {
    if (await this.closeAfter(analysis.edit({ fen: draft.fen }))) draft.bottom = undefined;
  }

  edit(fen: string, picture?: Picture): void {
    [draft.firstFen, draft.bottom] = [fen, picture?.orientation ?? this.bottom];
    [this.isResumed, this.error] = [false, picture?.problem ?? ''];
    [draft.fen, this.tool, this.lifted] = [fen, 'move', ''];
    [draft.image, draft.uncertain] = [picture?.board, picture?.uncertain ?? []];
    void this.open();
  }

  protected override renderContent() {
    const [, turn = 'w', rights = '-'] = draft.fen.trim().split(/\s+/);
    const placement = placementOf(draft.fen.trim());
    const setFen = (fen: string) => {
      draft.fen = fen;
    };
    return html`
      <div class="columns stack">
      <div class="boards">
        ${draft.image ? html`<rk-board-picture .image=${draft.image} .bottom=${this.bottom} .uncertain=${draft.uncertain}></rk-board-picture>` : nothing}
        <div class="squares" role="group" aria-label="Squares">
          ${LINES.flatMap((y) => LINES.map((x) => this.#renderSquare({ x, y }, placement)))}
        </div>
      </div>
      <div class="stack">
      ${draft.image ? this.#renderPictureHelp() : nothing}
      <div class="palette" role="group" aria-label="What a click on a square does">
        ${['move', ...'KQRBNP', 'erase', ...'kqrbnp'].map((tool) => this.#renderTool(tool))}
      </div>
      <div class="row">
        <select class="grow" aria-label="Side to move" @change=${(event: Event) => this.#write({ turn: fieldValue(event) })}>
          <option value="w" .selected=${live(turn === 'w')}>White to move</option>
          <option value="b" .selected=${live(turn === 'b')}>Black to move</option>
        </select>
        <button @click=${() => setFen(START_FEN)}>Start</button>
        <button @click=${() => setFen(EMPTY)}>Clear</button>
      </div>
      <div class="halves">
        ${Object.entries(CASTLING).map(
          ([right, name]) => html`<label class="row">
            <input type="checkbox" .checked=${live(rights.includes(right))} @change=${() => this.#toggleRight(rights, right)} /> ${name}
          </label>`,
        )}
      </div>
      <input aria-label="FEN" spellcheck="false" autocomplete="off" .value=${draft.fen} @input=${(event: Event) => setFen(fieldValue(event))} />
      <button ?hidden=${!this.isResumed} @click=${() => this.edit(this.#boardFen)}>Start again from the board</button>
      </div>
      </div>
      ${this.#drag.render()}
      <p class="error" role="alert">${this.error}</p>
      <button class="primary" @click=${() => this.#analyse()}>Analyse this position</button>
    `;
  }

  #renderPictureHelp() {
    const { uncertain } = draft;
    return html`<div class="stack">
      <p role="status">
        ${uncertain.length > 0 ? html`<b>Check ${uncertain.join(', ')}.</b>` : nothing}
        A picture does not show whose move it is, nor who may castle or capture en passant.
      </p>
      <button @click=${this.#turnRound}>Read with ${this.bottom === 'white' ? 'Black' : 'White'} below</button>
    </div>`;
  }

  #renderSquare(point: Point, placement: Map<string, string>) {
    const square = squareAt(point, this.bottom);
    const letter = placement.get(square);
    const doubt = draft.uncertain.includes(square) ? 'uncertain' : '';
    const label = [square, letter && pieceName(letter), doubt].filter(Boolean).join(', ');
    return html`<button class="square ${isDark(point) ? 'dark' : ''} ${doubt} ${letter ? 'draggable' : ''}" data-place=${square} aria-pressed=${this.lifted === square}
      data-rank=${point.x === 0 ? square.charAt(1) : nothing} data-file=${point.y === 7 ? square.charAt(0) : nothing}
      aria-label=${label} @pointerdown=${(event: PointerEvent) => this.#drag.start(event, letter, square)}
      @click=${(event: MouseEvent) => this.#drag.endsDrag(event) || this.#applyTool(square, placement)}>
      ${letter && pieceUrl(letter) && this.#drag.from !== square ? html`<img src=${pieceUrl(letter)} alt="" />` : nothing}
    </button>`;
  }

  #renderTool(tool: string) {
    const label = { move: 'Move pieces', erase: 'Remove pieces' }[tool] ?? pieceName(tool);
    const choose = (event: MouseEvent) => {
      if (!this.#drag.endsDrag(event)) [this.tool, this.lifted] = [tool, ''];
    };
    return html`<button class=${pieceUrl(tool) ? 'draggable' : ''} aria-label=${label} title=${label} aria-pressed=${this.tool === tool}
      @pointerdown=${(event: PointerEvent) => this.#drag.start(event, tool)} @click=${choose}>
      ${pieceUrl(tool) ? html`<img src=${pieceUrl(tool)} alt="" />` : icon(tool === 'move' ? 'pointer' : 'trash')}
    </button>`;
  }

  #applyTool(square: string, placement: Map<string, string>): void {
    const { tool, lifted } = this;
    if (tool === 'move' && !lifted) {
      this.lifted = placement.has(square) ? square : '';
      return;
    }
    const erases = tool === 'erase' || placement.get(square) === tool;
    const letter = tool === 'move' ? placement.get(lifted) : tool;
    this.#place(letter ?? '', erases ? square : lifted, erases ? '' : square);
  }

  /** Either square may be empty, for a piece that is added or removed. */
  #place(letter: string, from: string, to: string): void {
    const placement = placementOf(draft.fen.trim());
    placement.delete(from);
    if (letter && to) placement.set(to, letter);
    this.lifted = '';
    draft.uncertain = draft.uncertain.filter((other) => other !== to && other !== from);
    this.#write({ pieces: placementText(placement) });
  }

  /** Each piece stays where the picture has it, and the squares change their names. */
  #turnRound(): void {
    const renamed = (square: string) =>
      squareAt(cornerOf(square, this.bottom), opposite(this.bottom));
    const pieces = [...placementOf(draft.fen.trim())];
    this.#write({
      pieces: placementText(new Map(pieces.map(([square, letter]) => [renamed(square), letter]))),
    });
    [draft.uncertain, this.lifted] = [draft.uncertain.map(renamed), ''];
    draft.bottom = opposite(this.bottom);
    emit(this, 'board-flipped');
  }

  #toggleRight(rights: string, toggled: string): void {
    const kept = Object.keys(CASTLING).filter(
      (right) => rights.includes(right) !== (right === toggled),
    );
    this.#write({ rights: kept.join('') || '-' });
  }

  /** Resets the en-passant square and the counters, which an edited position cannot have. */
  #write(change: { pieces?: string; turn?: string; rights?: string }): void {
    const [pieces, turn = 'w', rights = '-'] = draft.fen.trim().split(/\s+/);
    draft.fen = `${change.pieces ?? pieces} ${change.turn ?? turn} ${change.rights ?? rights} - 0 1`;
  }
}
