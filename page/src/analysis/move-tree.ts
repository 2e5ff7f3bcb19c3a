import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { AnalysisSnapshot, MoveRun, TreeMove } from '#core/types.ts';
import { Component } from '../ui/component.ts';
import { emit } from '../ui/events.ts';
import { errorOf, verdictStyles } from '../ui/verdicts.ts';
import { editBoard } from './analysis-store.ts';
import { badgeOf } from './move-badge.ts';
import type { Review } from './reviews.ts';

const DEEPEST_INDENT = 6;

/** The nodes of the main line's moves, in order. */
export function mainNodesOf({ runs }: AnalysisSnapshot): number[] {
  return runs.flatMap(({ depth, moves }) => (depth === 0 ? moves.map(({ node }) => node) : []));
}

/** The ply of the move that is shown. It is 0 at the start, and off the main line. */
export const mainPlyOf = (board: AnalysisSnapshot) => mainNodesOf(board).indexOf(board.node) + 1;

/** Other programs wrap long comments, and such a break goes on in lower case. */
const unwrapped = (text: string) => text.replace(/\n(?=\p{Ll})/gu, ' ');

/**
 * A game with its variations and comments, and a review's marks on the main line.
 *
 * @fires menu-asked - For the move that is shown, with its place on the screen.
 */
@customElement('rk-move-tree')
export class MoveTree extends Component {
  static override styles = [
    verdictStyles,
    css`
      :host {
        position: relative;
        padding: 8px;
        overflow-y: auto;
        overflow-wrap: anywhere;
      }
      button {
        align-items: baseline;
        gap: 3px;
        min-height: 26px;
        padding: 2px 4px;
        outline-offset: -2px;
        font-weight: 600;
      }
      small {
        color: var(--muted);
        font-weight: 400;
      }
      .variation {
        padding-left: 4px;
        border-left: 2px solid var(--line);
        font-size: 0.9rem;
      }
      .variation.starts {
        margin-top: 3px;
      }
      .variation button {
        font-weight: 400;
      }
      .comment {
        padding: 0 4px;
        color: var(--muted);
        font-size: 0.875rem;
        white-space: pre-line;
      }
      .brilliant {
        color: var(--accent-text);
      }
      .beside {
        padding: 0 3px;
        border: 1px solid;
        border-radius: 1em;
        font-size: 0.75em;
      }
      .empty {
        padding: 10px;
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) board!: AnalysisSnapshot;
  @property({ attribute: false }) review: Review | undefined;

  protected override updated(): void {
    const current = this.renderRoot.querySelector<HTMLElement>('[aria-current="true"]');
    const top = current?.offsetTop ?? 0;
    // Not scrollIntoView, which would drag the whole page along.
    if (top < this.scrollTop || top > this.scrollTop + this.clientHeight - 30)
      this.scrollTop = top - this.clientHeight / 2;
    if (this.matches(':focus-within')) current?.focus({ preventScroll: true });
  }

  override render() {
    const { runs, introduction } = this.board;
    const plies = new Map(mainNodesOf(this.board).map((node, index) => [node, index]));
    return html`
      <div role="group" aria-label="Moves">
        ${introduction ? html`<p class="comment">${unwrapped(introduction)}</p>` : nothing}
        ${runs.length === 0 ? html`<p class="empty muted">Move a piece, or open a game.</p>` : nothing}
        ${runs.map((run) => this.#renderRun(run, plies))}
      </div>
    `;
  }

  #renderRun({ depth, startsVariation, moves }: MoveRun, plies: Map<number, number>) {
    return html`
      <p class="${depth > 0 ? 'variation' : ''} ${startsVariation ? 'starts' : ''}"
        .style=${`margin-left: ${Math.min(depth, DEEPEST_INDENT) * 8}px`}>
        ${moves.map((move, index) => {
          const isNumbered = move.color === 'white' || index === 0 || moves[index - 1]?.comment;
          return this.#renderMove(move, Boolean(isNumbered), plies.get(move.node));
        })}
      </p>
    `;
  }

  #renderMove(move: TreeMove, isNumbered: boolean, mainIndex = -1) {
    const verdict = this.review?.moves[mainIndex];
    const isNotable =
      verdict && (errorOf(verdict.classification) || verdict.sacrifice || verdict.onlyMove);
    const { look = '', sign = '', name = '' } = isNotable ? badgeOf(verdict) : {};
    const isCurrent = move.node === this.board.node;
    const words = (text: string) =>
      text ? html`<span class="comment">${unwrapped(text)}</span>` : nothing;
    // The person's own mark stands where a mark belongs, and then the review's goes beside it.
    const [ownMark] = move.marks.split(' ');
    const beside = ownMark && sign && sign !== ownMark;
    const openMenu = (event: Event) => this.#openMenu(event, move.node);
    return html`${words(move.intro)}<button class="plain" aria-current=${isCurrent}
      tabindex=${isCurrent || (this.board.node === 0 && mainIndex === 0) ? 0 : -1} @contextmenu=${openMenu}
      @click=${(event: MouseEvent) => (isCurrent && event.detail < 2 ? openMenu(event) : editBoard({ node: move.node }))}>${isNumbered ? html`<small>${move.number}</small>` : nothing}
      <span class=${beside ? '' : look}>${move.san}${ownMark ? '' : sign}${move.marks}</span>${
        beside
          ? html`<span class="beside ${look}" title="The review: ${name}">${sign}</span>`
          : nothing
      }</button>${words(move.comment)}`;
  }

  async #openMenu(event: Event, node: number): Promise<void> {
    event.preventDefault();
    const place = (event.currentTarget as Element).getBoundingClientRect();
    if (await editBoard({ node })) emit(this, 'menu-asked', place);
  }
}
