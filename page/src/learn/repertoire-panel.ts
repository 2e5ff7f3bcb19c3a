import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Color, LosingMove, TreeRow } from '#core/types.ts';
import { editBoard } from '../analysis/analysis-store.ts';
import { lineButtons, lineStyles, numbered } from '../analysis/line-buttons.ts';
import { START_FEN } from '../board/pieces.ts';
import { LibraryQuery } from '../state/library-query.ts';
import { router } from '../state/router.ts';
import { fieldValue } from '../ui/events.ts';
import { options } from '../ui/options.ts';
import { explorer } from './explorer.ts';
import { LearnElement } from './learn-element.ts';
import { practice } from './practice.ts';
import { repertoire } from './repertoire.ts';
import { section } from './section.ts';
import { counted } from './wording.ts';

/** No chapter's name starts with a space. */
const NEW_CHAPTER = ' new';
const DEEPEST_INDENT = 8;

/** The explorer has only lines from the standard start. */
function show(fen: string | undefined, moves: string[]): void {
  if (fen) {
    void editBoard({ fen, moves });
    router.show('analysis');
    return;
  }
  // On a phone the board is far above.
  scrollTo({ top: 0 });
  void explorer.show(moves);
}

/** One side's repertoire as a tree, with its gaps and the moves in it that lose. */
@customElement('rk-repertoire-panel')
export class RepertoirePanel extends LearnElement {
  static override styles = [
    lineStyles,
    css`
      .tree {
        max-height: 320px;
        overflow-y: auto;
        font-size: 0.875rem;
      }
      .tree li {
        margin-left: calc(var(--depth) * 9px);
        padding-left: 6px;
        border-left: 2px solid var(--line);
      }
      .tree li.gap {
        border-left: 2px dotted var(--mistake);
      }
      .tree button.move {
        display: inline-flex;
        width: auto;
      }
      .gap button.move {
        color: var(--mistake);
      }
      .losing button {
        background: var(--danger-wash);
      }
    `,
  ];

  @state() private isNaming = false;
  readonly #tree = new LibraryQuery('study.tree');

  override render() {
    const { side, chapter, unchecked } = repertoire;
    const { rows = [], isWhole = true } = this.#tree.read({ side, chapter }) ?? {};
    const losing = repertoire.losingMoves.filter((move) => move.side === side);
    const drill = () => {
      section.show('practice');
      void practice.start({ kind: 'drill', side, chapter });
    };
    return html`
      <section class="panel stack tight" aria-label="My repertoire">
        <h2>My repertoire</h2>
        ${this.#renderChoice()}
        <ul class="losing stack tight" aria-label="Moves that lose" ?hidden=${losing.length === 0}>
          ${losing.map((move) => this.#renderLosing(move))}
        </ul>
        <ul class="tree" aria-label="Lines" ?hidden=${rows.length === 0}>${rows.map((row) => this.#renderRow(row))}</ul>
        <p class="muted" ?hidden=${rows.length > 0}>Play a line on the board, and add it to your repertoire.</p>
        <p class="muted" ?hidden=${isWhole}>There is more than fits here. Choose a chapter to see the rest.</p>
        <p class="muted" ?hidden=${unchecked === 0}>The engine has yet to check ${counted(unchecked, 'move')}.</p>
        <div class="halves" ?hidden=${rows.length === 0}>
          <button @click=${drill}>Drill</button>
          <button @click=${() => repertoire.export()}>Export PGN</button>
        </div>
      </section>
    `;
  }

  #renderChoice() {
    const { side, chapter } = repertoire;
    const names = [...new Set([...repertoire.chaptersOf(side), chapter])].filter(Boolean);
    const chapters: [string, string][] = [
      ['', 'All chapters'],
      ...names.map((name): [string, string] => [name, name]),
      [NEW_CHAPTER, 'New chapter…'],
    ];
    const chooseChapter = (event: Event) => {
      this.isNaming = fieldValue(event) === NEW_CHAPTER;
      if (!this.isNaming) repertoire.choose(side, fieldValue(event));
    };
    const name = (event: SubmitEvent) => {
      event.preventDefault();
      repertoire.choose(
        side,
        `${new FormData(event.target as HTMLFormElement).get('name')}`.trim(),
      );
      this.isNaming = false;
    };
    return html`
      <div class="halves">
        <select aria-label="Side" @change=${(event: Event) => repertoire.choose(fieldValue(event) as Color)}>
          ${options({ white: 'As White', black: 'As Black' }, side)}
        </select>
        <select aria-label="Chapter" @change=${chooseChapter}>${options(chapters, this.isNaming ? NEW_CHAPTER : chapter)}</select>
      </div>
      <form class="row tight" ?hidden=${!this.isNaming} @submit=${name}>
        <input class="grow" name="name" aria-label="The chapter's name" placeholder="A name" maxlength="100" required />
        <button>Start it</button>
      </form>
    `;
  }

  #renderLosing({ fen, moves, why }: LosingMove) {
    return html`<li><button class="plain" @click=${() => show(fen, moves.slice(0, -1))}>
      <strong>${numbered(fen ?? START_FEN, moves)}?</strong><br />${why}.
    </button></li>`;
  }

  #renderRow({ fen, before, moves, depth, gap, transposes }: TreeRow) {
    const shown = explorer.moves;
    const isOnIt = !fen && shown.every((san, ply) => san === [...before, ...moves][ply]);
    const press = (_: string[], plies: number) => show(fen, [...before, ...moves.slice(0, plies)]);
    const remark = gap ? `gap: ${gap}% play it` : transposes && 'transposes';
    return html`<li class=${gap ? 'gap' : ''} .style=${`--depth: ${Math.min(depth, DEEPEST_INDENT)}`}>
      ${lineButtons(numbered(fen ?? START_FEN, moves, before.length), press, isOnIt ? shown.length - before.length : 0)}
      ${remark ? html`<span class="muted">${remark}</span>` : nothing}
    </li>`;
  }
}
