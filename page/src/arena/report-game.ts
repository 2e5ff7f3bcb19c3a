import { css, html, nothing, svg } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Color, ReportedGame, ReportedMove, Variant } from '#core/types.ts';
import { endingOf } from '../shared/arena-wording.ts';
import { isChess, opposite } from '../shared/sides.ts';
import { Component } from '../ui/component.ts';
import { stepBar } from '../ui/step-bar.ts';
import { errorOf, verdictStyles } from '../ui/verdicts.ts';
import '../board/board.ts';
import '../board/grid-board.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const labelOf = ({ number, color, san }: ReportedMove) =>
  `${number}${color === 'white' ? '.' : '…'} ${san}`;

/** One game of a report: its board, its moves, and what was said and found of each. */
@customElement('rk-report-game')
export class ReportGame extends Component {
  static override styles = [
    verdictStyles,
    css`
      :host {
        padding: 14px;
      }
      h2 {
        font-size: 1rem;
      }
      section {
        overflow-wrap: anywhere;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
        align-items: start;
        gap: 14px;
      }
      .steps {
        justify-content: center;
      }
      .moves {
        position: relative;
        max-height: 15rem;
        overflow-y: auto;
      }
      .moves button {
        min-height: 28px;
        padding: 2px 4px;
        white-space: nowrap;
      }
      .moves [aria-current="true"] {
        background: var(--accent-wash);
      }
      .notes {
        min-height: 6rem;
        align-content: start;
      }
      .chances {
        width: 100%;
        height: 72px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: #403d39;
      }
      .chances line {
        stroke: #8a867f;
        vector-effect: non-scaling-stroke;
      }
      .chances .now {
        stroke: #d85000;
        stroke-width: 2;
      }
    `,
  ];

  @property({ attribute: false }) game!: ReportedGame;
  @property() variant: Variant = 'chess';
  @state() private ply: number | undefined;
  @state() private isFlipped = false;

  get #ply(): number {
    return this.ply ?? this.game.moves.length;
  }

  readonly #step = (plies: number) => {
    this.ply = Math.min(Math.max(this.#ply + plies, 0), this.game.moves.length);
  };

  #stepByKey(event: KeyboardEvent): void {
    const plies = STEPS[event.key];
    if (!plies || event.defaultPrevented) return;
    event.preventDefault();
    this.#step(plies);
  }

  protected override updated(): void {
    const current = this.renderRoot.querySelector<HTMLElement>('[aria-current="true"]');
    current?.parentElement?.scrollTo({ top: current.offsetTop - 100 });
  }

  override render() {
    const { game } = this;
    const ends = { atStart: this.#ply === 0, atEnd: this.#ply === game.moves.length };
    const flip = () => {
      this.isFlipped = !this.isFlipped;
    };
    return html`
      <section class="stack" aria-label="Game ${game.round}" @keydown=${this.#stepByKey}>
        <h2>${game.round}. ${game.white} against ${game.black}</h2>
        <p class="muted">${endingOf(game)}</p>
        <div class="columns">
          <div class="stack">${this.#renderBoard()} ${stepBar(ends, this.#step, flip)}</div>
          <div class="stack">
            <div class="notes stack" role="status">${this.#renderNotes()}</div>
            ${this.#renderChances()}
            <div class="moves">${game.moves.map((move, index) => this.#renderMove(move, index + 1))}</div>
          </div>
        </div>
      </section>
    `;
  }

  #renderBoard() {
    const { game } = this;
    const move = game.moves[this.#ply - 1];
    const fen = move?.fen ?? game.startFen;
    if (!isChess(this))
      return html`<rk-grid-board .fen=${fen} .lastCell=${move?.to}></rk-grid-board>`;
    const usual: Color = game.solution && game.moves[0]?.color === 'white' ? 'black' : 'white';
    return html`<rk-board .fen=${fen} .bottom=${this.isFlipped ? opposite(usual) : usual} .lastMove=${move}></rk-board>`;
  }

  #renderMove(move: ReportedMove, ply: number) {
    const error = errorOf(move.classification);
    const text = move.color === 'white' || ply === 1 ? labelOf(move) : move.san;
    return html`<button class="plain" aria-current=${ply === this.#ply} @click=${() => this.#step(ply - this.#ply)}
      ><span class=${error ? (move.classification ?? '') : ''}>${text}${error?.sign}</span></button>`;
  }

  #renderNotes() {
    const move = this.game.moves[this.#ply - 1];
    if (!move) return html`<p class="muted">The starting position.</p>`;
    const {
      classification = '',
      better,
      evaluation,
      comment,
      illegalTries,
      falseClaims = [],
    } = move;
    const error = errorOf(move.classification);
    return html`
      <p>
        <strong>${labelOf(move)}</strong> <span class="muted">${this.game[move.color]}${evaluation ? ` · ${evaluation}` : ''}</span>
      </p>
      ${error ? html`<p class=${classification}>${error.name}. ${better} was better.</p>` : nothing}
      ${illegalTries ? html`<p>After ${illegalTries} illegal ${illegalTries === 1 ? 'try' : 'tries'}.</p>` : nothing}
      ${comment ? html`<p><q>${comment}</q></p>` : nothing}
      ${falseClaims.map(({ text, fact }) => html`<p class="blunder">False: <q>${text}</q>. ${fact}</p>`)}
    `;
  }

  #renderChances() {
    const { moves } = this.game;
    const points = moves.flatMap(({ chances }, index) =>
      chances === undefined ? [] : [[index + 1, 1 - chances]],
    );
    const [first = [], last = []] = [points[0], points.at(-1)];
    if (points.length < 2) return nothing;
    const area = [[0, 2], [0, first[1]], ...points, [last[0], 2]].join(' ');
    return html`
      <svg class="chances" role="img" aria-label="White's winning chances, move by move" viewBox="0 0 ${moves.length} 2" preserveAspectRatio="none">
        ${svg`<polygon points=${area} fill="#f4f2ee" />
          <line x1="0" x2=${moves.length} y1="1" y2="1" />
          <line class="now" x1=${this.#ply} x2=${this.#ply} y1="0" y2="2" />`}
      </svg>
    `;
  }
}
