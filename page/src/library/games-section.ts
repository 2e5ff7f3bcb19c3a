import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Color, LibrarySummary, ListedGame } from '#core/types.ts';
import { counted } from '../learn/wording.ts';
import { SIDES } from '../shared/sides.ts';
import { WHOLE } from '../shared/usage.ts';
import { LibraryQuery } from '../state/library-query.ts';
import { Component } from '../ui/component.ts';
import { singleClicksOnly } from '../ui/events.ts';
import { icon, iconButton } from '../ui/icons.ts';
import { percent } from '../ui/verdicts.ts';
import { gamesStyles } from './games-styles.ts';
import { library } from './library.ts';
import { longDate, outcomeOf, SPEEDS, titleOf } from './wording.ts';
import './search-form.ts';
import './source-panel.ts';

const GAMES_A_PAGE = 25;

function renderPlayer(game: ListedGame, side: Color) {
  return html`<span class="player ${game.color === side ? 'own' : ''}">
    <span class="disc ${side}"></span><span class="clipped">${game[side] ?? '?'}</span>
    <span class="grow muted">${game[`${side}Rating`]}</span>
    ${game.accuracy ? html`<span title="Accuracy">${percent(game.accuracy[side])}</span>` : nothing}
  </span>`;
}

function renderGame(game: ListedGame) {
  const { id, white, black, eco, opening, study, date, speed, plies, ply } = game;
  const length = plies > 0 ? counted(Math.ceil(plies / 2), 'move') : 'no moves';
  const outcome = outcomeOf(game);
  return html`<li class="row">
    <button class="game plain grow" @click=${() => library.openGame(id, ply)}>
      <span class="players">${white || black ? SIDES.map((side) => renderPlayer(game, side)) : html`<span class="player"><span class="clipped">${titleOf(game)}</span></span>`}</span>
      <span class="outcome ${outcome.toLowerCase()}">${outcome}</span>
      <span class="about muted">
        <span class="clipped">${study ?? [eco, opening].join(' ')}</span>
        <span class="clipped">${[longDate(date), speed && SPEEDS[speed], length].filter(Boolean).join(' · ')}</span>
      </span>
    </button>
    <span @click=${singleClicksOnly}>${iconButton('trash', `Delete ${titleOf(game)}`, () => library.delete([id]))}</span>
  </li>`;
}

/** The list of games, with the ways to add more beside it. */
@customElement('rk-games-section')
export class GamesSection extends Component {
  static override styles = gamesStyles;

  @property({ attribute: false }) summary!: LibrarySummary;
  /** It holds for the search that it was chosen in. */
  @state() private page = { search: library.search, offset: 0 };
  /** Only a narrow screen hides them. */
  @state() private showsSources = false;
  readonly #found = new LibraryQuery('find_games');

  override render() {
    const isEmpty = this.summary.games + library.deleted.length === 0;
    const toggle = () => {
      this.showsSources = !this.showsSources;
    };
    return html`<div class="layout ${isEmpty ? 'empty' : ''} ${this.showsSources ? 'with-sources' : ''}">
      ${
        isEmpty
          ? html`<p class="welcome">Keep your games here. Rookery reviews them, builds the tree of your openings, and tells you what to work on.</p>`
          : html`<button class="sources" aria-expanded=${this.showsSources} @click=${toggle}>${icon('plus')}Add, sync or back up</button>`
      }
      <rk-source-panel .summary=${this.summary}></rk-source-panel>
      ${isEmpty ? nothing : this.#renderList()}
    </div>`;
  }

  #renderList() {
    const { search, deleted } = library;
    const offset = this.page.search === search ? this.page.offset : 0;
    const { total = 0, games = [] } =
      this.#found.read({ ...search, offset, limit: GAMES_A_PAGE }) ?? {};
    const turn = (to: number) => () => {
      if (to >= 0 && (to < total || to < offset)) this.page = { search, offset: to };
    };
    const clear = () => library.showGames({});
    return html`<section class="list panel stack" aria-label="Games">
      <rk-search-form .studies=${this.summary.studies}></rk-search-form>
      <div class="row">
        <h2 class="grow" aria-live="polite">${counted(total, search.study ? 'chapter' : 'game')}</h2>
        <button class="plain muted" ?hidden=${!Object.values(search).some(Boolean)} @click=${clear}>Show all</button>
        <button ?disabled=${total === 0} @click=${() => library.exportPgn()}>Export PGN</button>
      </div>
      <p class="error" role="alert">${this.#found.problem}</p>
      <ul aria-busy=${this.#found.isStale}>${games.map(renderGame)}</ul>
      <div class="row" ?hidden=${offset === 0 && total <= GAMES_A_PAGE}>
        ${iconButton('back', 'Newer games', turn(offset - GAMES_A_PAGE), offset === 0)}
        <span class="place grow muted">${WHOLE.format(offset + 1)} to ${WHOLE.format(offset + games.length)}</span>
        ${iconButton('forward', 'Older games', turn(offset + GAMES_A_PAGE), offset + GAMES_A_PAGE >= total)}
      </div>
      <div class="undo" role="status">
        ${deleted.length > 0 ? html`<div class="panel row"><span>${deleted.length === 1 ? 'The game is' : `${deleted.length} games are`} deleted.</span><button @click=${() => library.undelete()}>Undo</button></div>` : nothing}
      </div>
    </section>`;
  }
}
