import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Color } from '#core/types.ts';
import { emit, preventDefault } from '../ui/events.ts';

const COLUMNS = [...'1234567'];
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -6, End: 6 };
const DISCS: Record<string, string> = { R: 'red', Y: 'yellow' };

/** By column, the colours of its discs from the bottom. */
function stacksOf(fen: string): string[][] {
  const [placement = ''] = fen.split(' ');
  const rows = placement.replace(/\d/g, (run) => ' '.repeat(Number(run))).split('/');
  return COLUMNS.map((_, x) => rows.flatMap((row) => DISCS[row.charAt(x)] ?? []).reverse());
}

/**
 * A Connect Four board. It knows no rules: it is handed the columns that may be played.
 *
 * @fires column-chosen
 */
@customElement('rk-grid-board')
export class GridBoard extends LitElement {
  static override styles = css`
    :host {
      position: relative;
      display: block;
      aspect-ratio: 1;
      container-type: inline-size;
      user-select: none;
      forced-color-adjust: none;
    }
    .layer {
      position: absolute;
      inset: 0;
      display: grid;
      grid-template: repeat(7, 1fr) / repeat(7, 1fr);
    }
    /* The discs fall behind it. */
    .layer[role="img"]::after {
      content: "";
      z-index: 1;
      grid-area: 2 / 1 / 8 / 8;
      border-radius: 2cqw;
      background:
        radial-gradient(closest-side, transparent 79%, #183c80 81% 84%, #2456b0 86%) 0 0 /
        calc(100% / 7) calc(100% / 6);
    }
    .number {
      place-self: center;
      color: var(--muted);
      font-size: 4cqw;
    }
    .disc,
    button::before {
      border-radius: 50%;
      background: var(--disc);
    }
    .disc {
      margin: 8%;
    }
    .red {
      --disc: #d8342c;
    }
    /* A ring as well as a colour tells the sides apart. */
    .yellow {
      --disc: radial-gradient(closest-side, #f6c915 52%, #b98f00 55% 61%, #f6c915 64%);
    }
    .last,
    .four {
      display: grid;
      place-items: center;
    }
    .last::after,
    .four::after {
      content: "";
      width: 24%;
      aspect-ratio: 1;
      border-radius: 50%;
      background: #1c1a17;
      box-shadow: 0 0 0 0.5cqw #fff;
    }
    .four::after {
      width: 36%;
      border-radius: 0;
      rotate: 45deg;
    }
    button {
      position: relative;
      z-index: 2;
      grid-row: 1 / 8;
      padding: 0;
      border: 0;
      border-radius: 2cqw;
      background: none;
      outline-offset: -2px;
      touch-action: manipulation;
    }
    button[aria-disabled="false"] {
      cursor: pointer;
    }
    button::before {
      position: absolute;
      inset: 1.5cqw 1.5cqw auto;
      aspect-ratio: 1;
    }
    button[aria-disabled="false"]:focus-visible::before {
      content: "";
    }
    @media (hover: hover) {
      button[aria-disabled="false"]:hover::before {
        content: "";
      }
    }
    @media (prefers-reduced-motion: no-preference) {
      .last {
        animation: fall calc(0.12s + 0.04s * var(--depth)) ease-in;
      }
    }
    @keyframes fall {
      from {
        translate: 0 calc(-100cqw / 7 * var(--depth));
      }
    }
  `;

  @property() fen = '';
  /** Cells are named as in chess, from a1 to g6. */
  @property({ attribute: false }) lastCell: string | undefined;
  @property({ attribute: false }) fours: string[] | undefined;
  /** Those that may be played now. Unset for a spectator. */
  @property({ attribute: false }) columns: string[] | undefined;
  @property() turn: Color = 'white';

  override focus(): void {
    this.renderRoot.querySelectorAll('button')[3]?.focus();
  }

  override render() {
    const stacks = stacksOf(this.fen);
    const labels = stacks.map((stack, x) => `Column ${x + 1}: ${stack.join(', ') || 'empty'}`);
    return html`
      <div class="layer" role="img" aria-label="Connect Four board, from the bottom. ${labels.join('. ')}.">
        ${COLUMNS.map((column) => html`<span class="number">${column}</span>`)}
        ${stacks.map((stack, x) => stack.map((colour, y) => this.#renderDisc(colour, x, y)))}
      </div>
      ${
        this.columns
          ? html`<div class="layer" @keydown=${this.#onKey}>${COLUMNS.map((column, x) => this.#renderButton(column, labels[x]))}</div>`
          : nothing
      }
    `;
  }

  #onKey(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...this.renderRoot.querySelectorAll('button')];
    const column = buttons.indexOf(event.target as HTMLButtonElement) + step;
    buttons[Math.min(Math.max(column, 0), buttons.length - 1)]?.focus();
  }

  #renderDisc(colour: string, x: number, y: number) {
    const cell = 'abcdefg'.charAt(x) + (y + 1);
    const looks = {
      disc: true,
      [colour]: true,
      last: cell === this.lastCell,
      four: this.fours?.includes(cell) ?? false,
    };
    return html`<span class=${classMap(looks)} data-cell=${cell}
      .style=${`grid-area: ${7 - y} / ${x + 1}; --depth: ${6 - y}`}></span>`;
  }

  #renderButton(column: string, label = '') {
    const isOpen = this.columns?.includes(column) ?? false;
    return html`<button class=${this.turn === 'white' ? 'red' : 'yellow'} data-column=${column}
      aria-label=${label} aria-disabled=${!isOpen} @mousedown=${preventDefault}
      @click=${() => isOpen && emit(this, 'column-chosen', column)}></button>`;
  }
}
