import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { AnalysisSnapshot, Color } from '#core/types.ts';
import { formatTime } from '../game/clock.ts';
import { opposite, SIDE_NAMES, SIDES } from '../shared/sides.ts';
import { Component } from '../ui/component.ts';
import { sideDiscStyles } from '../ui/side-disc.ts';

const ratingOf = ({ tags }: AnalysisSnapshot, side: Color) =>
  Number(tags[`${SIDE_NAMES[side]}Elo`]) || undefined;

export const hasClocksOrRatings = (board: AnalysisSnapshot) =>
  SIDES.some((side) => board.clocks[side] !== null || ratingOf(board, side));

/** Both players' ratings, and their clocks at the move that is shown. */
@customElement('rk-game-players')
export class GamePlayers extends Component {
  static override styles = css`
    .halves {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 16px;
      height: 28px;
      font-size: 0.9rem;
    }
    .row {
      gap: 5px;
    }
    ${sideDiscStyles}
    .pill {
      margin-left: auto;
      background: var(--panel);
      font-size: inherit;
      font-variant-numeric: tabular-nums;
    }
  `;

  @property({ attribute: false }) board!: AnalysisSnapshot;
  @property() bottom: Color = 'white';

  override render() {
    return html`<div class="halves">${[this.bottom, opposite(this.bottom)].map((side) => this.#renderPlayer(side))}</div>`;
  }

  #renderPlayer(side: Color) {
    const { tags, clocks, turn } = this.board;
    const clock = clocks[side];
    const name = tags[SIDE_NAMES[side]] ?? SIDE_NAMES[side];
    const rating = ratingOf(this.board, side);
    return html`<div class="row" role="group" aria-label=${SIDE_NAMES[side]}>
      <span class="disc ${side}"></span>
      <span class="clipped">${name}</span>
      <span class="muted">${name.endsWith(` ${rating}`) ? nothing : rating}</span>
      ${clock === null ? nothing : html`<span class="pill ${turn === side ? 'on' : ''}" role="timer">${formatTime(clock)}</span>`}
    </div>`;
  }
}
