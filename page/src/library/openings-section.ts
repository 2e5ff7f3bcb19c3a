import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Color, OpeningSpot, Speed } from '#core/types.ts';
import { numbered } from '../analysis/line-buttons.ts';
import { START_FEN } from '../board/pieces.ts';
import { explorer } from '../learn/explorer.ts';
import { ExplorerView } from '../learn/explorer-view.ts';
import { counted } from '../learn/wording.ts';
import { SIDE_NAMES } from '../shared/sides.ts';
import { LibraryQuery } from '../state/library-query.ts';
import { type EventOf, fieldValue } from '../ui/events.ts';
import { options } from '../ui/options.ts';
import { scoreOf } from '../ui/results-bar.ts';
import { library } from './library.ts';
import { SPEEDS } from './wording.ts';
import '../analysis/own-moves.ts';

/** The Learn view's explorer, over the person's own games. */
@customElement('rk-openings-section')
export class OpeningsSection extends ExplorerView {
  static override styles = css`
    rk-own-moves {
      margin: 0 -6px;
    }
    .choices button {
      display: block;
    }
    .choices span {
      display: block;
    }
  `;

  @state() private ownSide: Color = 'white';
  @state() private speed: Speed | '' = '';
  readonly #here = new LibraryQuery('explore_games');
  readonly #advice = new LibraryQuery('explore_games');

  override connectedCallback(): void {
    super.connectedCallback();
    void explorer.refresh();
  }

  protected override get side(): Color {
    return this.ownSide;
  }

  get #games() {
    return { color: this.side, speed: this.speed || undefined };
  }

  protected override renderMoves() {
    const place = { ...this.#games, moves: explorer.moves };
    const here = this.#here.read(place);
    const chooseSide = (event: Event) => {
      this.ownSide = fieldValue(event) as Color;
    };
    const chooseSpeed = (event: Event) => {
      this.speed = fieldValue(event) as Speed;
    };
    return html`<div class="stack">
      <div class="halves">
        <select aria-label="Your colour" @change=${chooseSide}>${options({ white: 'As White', black: 'As Black' }, this.side)}</select>
        <select aria-label="Speed" @change=${chooseSpeed}>${options({ '': 'Any speed', ...SPEEDS }, this.speed)}</select>
      </div>
      <rk-own-moves .tree=${this.#here} .place=${place} @branch-chosen=${({ detail }: EventOf<'branch-chosen'>) => this.play(detail)}></rk-own-moves>
      ${
        here?.games
          ? html`<button @click=${() => library.showGames({ ...this.#games, fen: explorer.board?.fen })}>Show ${counted(here.games, 'game')}, scoring ${scoreOf(here)}</button>`
          : nothing
      }
    </div>`;
  }

  protected override renderPanels() {
    const advice = this.#advice.read({ ...this.#games, advice: true });
    if (!advice) return nothing;
    const { recurringErrors = [], repertoireGaps } = advice;
    const side = SIDE_NAMES[this.side];
    const noGaps = repertoireGaps
      ? `No game as ${side} has met a reply that your repertoire lacks.`
      : 'Add your lines to your repertoire, and the replies that it has no answer to appear here.';
    return html`
      ${this.#renderSpots('Where you keep going wrong', recurringErrors, `The reviews so far show no error that you repeat as ${side}.`, -1)}
      ${this.#renderSpots('Replies that your repertoire lacks', repertoireGaps ?? [], noGaps, 0)}
    `;
  }

  /** The board goes to where the person has to choose: `step` plies from the spot's move. */
  #renderSpots(title: string, spots: OpeningSpot[], ifNone: string, step: number) {
    const show = async ({ moves }: OpeningSpot) => {
      await explorer.show(moves);
      await explorer.step(step);
      scrollTo({ top: 0 });
    };
    return html`<section class="panel stack tight" aria-label=${title}>
      <h2>${title}</h2>
      ${spots.length === 0 ? html`<p class="muted">${ifNone}</p>` : nothing}
      <ul class="choices">
        ${spots.map(
          (spot) => html`<li><button class="plain" @click=${() => show(spot)}>
            <strong>${spot.move}</strong> in ${counted(spot.games, 'game')}, scoring ${scoreOf(spot)}
            ${spot.moves.length > 1 ? html`<span class="muted">After ${numbered(START_FEN, spot.moves.slice(0, -1))}</span>` : nothing}
            ${spot.why ? html`<span>${spot.why}.</span>` : nothing}
          </button></li>`,
        )}
      </ul>
    </section>`;
  }
}
