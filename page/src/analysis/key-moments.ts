import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { AnalysisSnapshot, Color, ReviewedMoveView } from '#core/types.ts';
import { SIDE_NAMES } from '../shared/sides.ts';
import { Component } from '../ui/component.ts';
import { emit, fieldValue } from '../ui/events.ts';
import { icon } from '../ui/icons.ts';
import { options } from '../ui/options.ts';
import { editBoard } from './analysis-store.ts';
import type { Review } from './reviews.ts';
import { keyMoments, walk } from './walk.ts';
import './move-verdict.ts';

/**
 * Walks through the moves of a review that mattered for one side.
 *
 * @fires side-chosen - The side that the person played.
 */
@customElement('rk-key-moments')
export class KeyMoments extends Component {
  static override styles = css`
    section {
      gap: 8px;
      padding: 8px 12px 12px;
    }
    .steps {
      gap: 4px;
    }
    .steps button {
      gap: 0;
      padding: 0 6px;
    }
    .steps .primary {
      padding-left: 12px;
    }
    h2 {
      font-weight: 400;
      text-align: center;
    }
    .welcome {
      font-size: 1.125rem;
    }
  `;

  @property({ attribute: false }) review!: Review;
  @property({ attribute: false }) board!: AnalysisSnapshot;
  @property() side: Color = 'white';

  override render() {
    const moments = keyMoments(this.review, this.side);
    const ply = walk.plyOf(this.board, this.review);
    const move = this.review.moves[ply - 1];
    const place = moments.findIndex((moment) => moment.ply === ply) + 1;
    const previous = moments.findLast((moment) => moment.ply < ply);
    // A review is often asked for at the end of the game, from where the walk has to start.
    const isAtEnd = ply >= this.review.moves.length && place === 0;
    const next = isAtEnd ? moments[0] : moments.find((moment) => moment.ply > ply);
    const goTo = (moment?: ReviewedMoveView) => moment && editBoard({ ply: moment.ply });
    return html`
      <section class="panel stack" aria-label="Key moments">
        <div class="row steps">
          <button aria-label="Previous key moment" title="Previous key moment" aria-disabled=${!previous}
            @click=${() => goTo(previous)}>${icon('back')}</button>
          <h2 class="grow muted">${place > 0 ? `Key moment ${place} of ${moments.length}` : 'Key moments'}</h2>
          <button class="primary" aria-label="Next key moment" aria-disabled=${!next}
            @click=${() => goTo(next)}>Next${icon('forward')}</button>
        </div>
        ${move ? html`<rk-move-verdict .move=${move} .board=${this.board}></rk-move-verdict>` : nothing}
        <p class="muted" ?hidden=${place === 0 || next}>That was ${SIDE_NAMES[this.side]}'s last key moment.</p>
        ${!move || isAtEnd ? this.#renderWelcome(moments.length) : nothing}
      </section>
    `;
  }

  #renderWelcome(count: number) {
    const choose = (event: Event) => emit(this, 'side-chosen', fieldValue(event) as Color);
    return html`
      <p class="welcome">
        ${count === 0 ? `${SIDE_NAMES[this.side]} made no error.` : `${SIDE_NAMES[this.side]} had ${count} key moment${count > 1 ? 's' : ''}. Press Next to go through them.`}
      </p>
      <label class="row muted">
        I played <select class="grow" @change=${choose}>${options(SIDE_NAMES, this.side)}</select>
      </label>
    `;
  }
}
