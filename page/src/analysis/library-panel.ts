import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { AnalysisSnapshot, Color } from '#core/types.ts';
import { SIDE_NAMES } from '../shared/sides.ts';
import { LibraryQuery } from '../state/library-query.ts';
import { Component } from '../ui/component.ts';
import type { EventOf } from '../ui/events.ts';
import { panelStyles } from '../ui/panel-styles.ts';
import { editBoard } from './analysis-store.ts';
import { keptGame } from './kept-game.ts';
import './own-moves.ts';

const MOVES_SHOWN = 6;
const MOST_CHAPTERS = 1000;

const chapterTags = (study: string, chapter: string) => [
  { name: 'StudyName', value: study },
  { name: 'ChapterName', value: chapter },
];

/** Whether the board's game is in the library, its study's chapters, and the person's own moves here. */
@customElement('rk-library-panel')
export class LibraryPanel extends Component {
  static override styles = [
    panelStyles,
    css`
      section > .row > button {
        flex: none;
        font-size: 0.875rem;
      }
      ul {
        max-height: 200px;
        overflow-y: auto;
      }
      ul,
      rk-own-moves {
        margin: 0 -6px;
      }
    `,
  ];

  @property({ attribute: false }) board!: AnalysisSnapshot;
  @property() side: Color = 'white';
  /** While the person looks for a move, or plays on without evaluations, the tree would help them. */
  @property({ type: Boolean }) showsTree = true;
  @property({ type: Boolean }) keepsMainLine = false;
  @state() private namesStudy = false;
  @state() private isTreeOpen = matchMedia('(width >= 760px)').matches;
  readonly #summary = new LibraryQuery('find_games');
  readonly #chapters = new LibraryQuery('find_games');

  override render() {
    const { gameId } = this.board;
    const study = gameId && keptGame.copy.gameId === gameId ? keptGame.copy.study : undefined;
    const hasOwnGames = (this.#summary.read({ own: true, limit: 0 })?.total ?? 0) > 0;
    const toggle = () => {
      this.namesStudy = !this.namesStudy;
    };
    return html`
      <section class="panel stack" aria-label="In the library">
        <div class="row wrap">
          ${this.#renderState()}
          ${study ? nothing : html`<button aria-expanded=${this.namesStudy} @click=${toggle}>Add to a study…</button>`}
        </div>
        <p class="error" role="alert">${keptGame.problem && `Your last change is not in the library. ${keptGame.problem}`}</p>
        ${this.namesStudy && !study ? this.#renderStudyForm() : nothing}
        ${study ? this.#renderChapters(study) : nothing}
        ${hasOwnGames && this.showsTree ? this.#renderTree() : nothing}
      </section>
    `;
  }

  #renderState() {
    const isKept = keptGame.copy.gameId || !keptGame.isSaved;
    if (this.board.gameId && isKept && !keptGame.problem)
      return html`<p class="grow muted">${keptGame.isSaved ? 'Saved in the library' : 'Saving…'}</p>`;
    return html`<button class="grow" @click=${() => keptGame.save({ keep: true })}>Keep in the library</button>`;
  }

  #renderStudyForm() {
    const add = (event: SubmitEvent) => {
      event.preventDefault();
      const fields = new FormData(event.target as HTMLFormElement);
      this.namesStudy = false;
      void editBoard({ tags: chapterTags(`${fields.get('study')}`, `${fields.get('chapter')}`) });
    };
    return html`<form class="stack tight" @submit=${add}>
      <input name="study" aria-label="Study" placeholder="The study's name" required maxlength="100" />
      <div class="row">
        <input class="grow" name="chapter" aria-label="Chapter" placeholder="This chapter's name" maxlength="100" />
        <button>Add</button>
      </div>
    </form>`;
  }

  #renderChapters(study: string) {
    const chapters = this.#chapters.read({ study, limit: MOST_CHAPTERS })?.games ?? [];
    const add = () => {
      let number = chapters.length + 1;
      while (chapters.some(({ chapter }) => chapter === `Chapter ${number}`)) number++;
      return editBoard({ pgn: '[Result "*"] *', tags: chapterTags(study, `Chapter ${number}`) });
    };
    return html`
      <div class="row"><h3 class="grow clipped">${study}</h3><button ?disabled=${chapters.length === 0} @click=${add}>New chapter</button></div>
      <ul aria-label="Chapters">
        ${chapters.map(
          (
            { id, chapter, white, black },
            index,
          ) => html`<li><button class="plain" aria-current=${id === this.board.gameId}
            @click=${() => editBoard({ gameId: id })}>${index + 1}. ${chapter ?? `${white ?? '?'} – ${black ?? '?'}`}</button></li>`,
        )}
      </ul>
    `;
  }

  #renderTree() {
    const { fen, moves } = this.board.history;
    const play = ({ detail }: EventOf<'branch-chosen'>) =>
      editBoard({ moves: [detail], onlyTried: this.keepsMainLine });
    const toggle = (event: Event) => {
      this.isTreeOpen = (event.target as HTMLDetailsElement).open;
    };
    return html`<details ?open=${this.isTreeOpen} @toggle=${toggle}>
      <summary>Your games as ${SIDE_NAMES[this.side]}</summary>
      ${this.isTreeOpen ? html`<rk-own-moves .place=${{ fen, moves, color: this.side }} .most=${MOVES_SHOWN} @branch-chosen=${play}></rk-own-moves>` : nothing}
    </details>`;
  }
}
