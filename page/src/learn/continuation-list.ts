import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { OpeningReport, RepertoireView } from '#core/types.ts';
import { SIDE_NAMES } from '../shared/sides.ts';
import { WHOLE } from '../shared/usage.ts';
import { LibraryQuery } from '../state/library-query.ts';
import { explorer } from './explorer.ts';
import { LearnElement } from './learn-element.ts';

/** The moves from the explorer's position: the learner's own first, then the books', with how often each came up in the library. */
@customElement('rk-continuation-list')
export class ContinuationList extends LearnElement {
  static override styles = css`
    .choices button {
      align-items: baseline;
    }
    strong {
      flex: 0 0 3.2em;
      white-space: nowrap;
    }
    em {
      display: block;
    }
  `;

  readonly #played = new LibraryQuery('explore_games');

  override render() {
    const { report, repertoire } = explorer;
    const own = repertoire?.moves ?? [];
    const known = report?.continuations ?? [];
    const played = this.#played.read({ moves: explorer.moves })?.moves ?? [];
    const gamesWith = (move: string) =>
      this.#played.isStale ? 0 : (played.find(({ san }) => san === move)?.games ?? 0);
    return html`
      <div class="stack tight">
        <h3 class="caption" ?hidden=${own.length === 0}>Your repertoire</h3>
        <ul class="choices" aria-label="Your repertoire" ?hidden=${own.length === 0}>${own.map((move) => this.#renderOwn(move))}</ul>
        <div class="row"><h3 class="caption grow">Known moves</h3><span class="caption" ?hidden=${played.length === 0}>Your games</span></div>
        <ul class="choices" aria-label="Known moves">${known.map((move) => this.#renderKnown(move, gamesWith(move.san)))}</ul>
        ${report && known.length === 0 ? html`<p class="muted">The opening list and your studies end here.</p>` : nothing}
      </div>
    `;
  }

  #renderOwn({ san, side, sources, comment }: RepertoireView['moves'][number]) {
    return this.#renderMove(san, `As ${SIDE_NAMES[side]}, from ${sources.join(', ')}`, comment, '');
  }

  #renderKnown(
    { san, name, comment, sources }: OpeningReport['continuations'][number],
    games: number,
  ) {
    // The heading names the family already.
    const family = `${explorer.report?.name?.split(':')[0]}: `;
    const shortName = name?.startsWith(family) ? name.slice(family.length) : name;
    const words = [shortName, ...sources].filter(Boolean).join(' · ');
    return this.#renderMove(san, words, comment, games > 0 ? WHOLE.format(games) : '');
  }

  #renderMove(san: string, words: string, comment: string, count: string) {
    return html`
      <li><button class="plain" @click=${() => explorer.play(san)}>
        <strong>${san}</strong>
        <span class="grow">${words}${comment ? html`<em class="muted">${comment}</em>` : nothing}</span>
        <span class="muted">${count}</span>
      </button></li>
    `;
  }
}
