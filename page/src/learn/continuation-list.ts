import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { OpeningReport, RepertoireView } from '#core/types.ts';
import { SIDE_NAMES } from '../shared/sides.ts';
import { WHOLE } from '../shared/usage.ts';
import { LibraryQuery } from '../state/library-query.ts';
import { iconButton } from '../ui/icons.ts';
import { explorer } from './explorer.ts';
import { LearnElement } from './learn-element.ts';
import { repertoire } from './repertoire.ts';
import '../ui/confirm-button.ts';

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
    .own {
      gap: 0;
    }
    .own > :not(:first-child) {
      flex: none;
      width: auto;
    }
    form {
      padding: 0 6px 6px;
    }
    .choices form button {
      flex: none;
      width: auto;
    }
    em {
      display: block;
    }
  `;

  /** The side, and the line up to the move, whose note is being written. */
  @state() private noting = '';
  readonly #played = new LibraryQuery('explore_games');

  override render() {
    const { report } = explorer;
    const own = explorer.repertoire?.moves ?? [];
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
    const moves = [...explorer.moves, san];
    const key = `${side} ${moves}`;
    const toggleNote = async () => {
      this.noting = this.noting === key ? '' : key;
      await this.updateComplete;
      this.renderRoot.querySelector('input')?.focus();
    };
    const save = (event: SubmitEvent) => {
      event.preventDefault();
      this.noting = '';
      void repertoire.comment(
        side,
        moves,
        `${new FormData(event.target as HTMLFormElement).get('note')}`,
      );
    };
    return html`<li>
      <div class="own row">
        ${this.#renderMove(san, `As ${SIDE_NAMES[side]}, from ${sources.join(', ')}`, comment, '')}
        ${iconButton('note', `Note on ${san}`, toggleNote)}
        <rk-confirm-button icon="trash" label="Remove ${san}" confirmation="Remove it and what follows"
          @confirmed=${() => repertoire.remove(side, moves)}></rk-confirm-button>
      </div>
      ${
        this.noting === key
          ? html`<form class="row tight" @submit=${save}>
            <input class="grow" name="note" aria-label="Your note" maxlength="2000" .value=${comment} /><button>Save</button>
          </form>`
          : nothing
      }
    </li>`;
  }

  #renderKnown(
    { san, name, comment, sources }: OpeningReport['continuations'][number],
    games: number,
  ) {
    // The heading names the family already.
    const family = `${explorer.report?.name?.split(':')[0]}: `;
    const shortName = name?.startsWith(family) ? name.slice(family.length) : name;
    const words = [shortName, ...sources].filter(Boolean).join(' · ');
    return html`<li>${this.#renderMove(san, words, comment, games > 0 ? WHOLE.format(games) : '')}</li>`;
  }

  #renderMove(san: string, words: string, comment: string, count: string) {
    return html`
      <button class="plain" @click=${() => explorer.play(san)}>
        <strong>${san}</strong>
        <span class="grow">${words}${comment ? html`<em class="muted">${comment}</em>` : nothing}</span>
        <span class="muted">${count}</span>
      </button>
    `;
  }
}
