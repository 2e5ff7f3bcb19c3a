import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { AnalysisSnapshot, ReviewedMoveView } from '#core/types.ts';
import { SIDE_NAMES } from '../shared/sides.ts';
import { Component } from '../ui/component.ts';
import { verdictStyles } from '../ui/verdicts.ts';
import { analysis, editBoard } from './analysis-store.ts';
import { lineButtons, lineStyles } from './line-buttons.ts';
import { badgeOf, badgeStyles, renderBadge } from './move-badge.ts';
import { mainNodesOf } from './move-tree.ts';
import { type Attempt, walk } from './walk.ts';

/** A sentence, and the numbered moves that it may end with. */
const SENTENCE = /^(.*?)(?:: (\d+\.+ .*))?$/;

/** What a review says of one move. */
@customElement('rk-move-verdict')
export class MoveVerdict extends Component {
  static override styles = [
    verdictStyles,
    badgeStyles,
    lineStyles,
    css`
      .stack {
        gap: 6px;
      }
      .badge {
        font-size: 0.85rem;
      }
      .sentence {
        font-size: 1.125rem;
        line-height: 1.4;
      }
      button.move {
        color: var(--accent-text);
      }
      .actions {
        gap: 4px;
      }
      .actions button {
        flex: auto;
        padding: 0 4px;
        font-size: 0.875rem;
      }
      /* On a phone a long sentence would push the buttons off the screen. */
      @media (width < 760px) {
        .sentence,
        .found {
          order: 1;
        }
      }
    `,
  ];

  @property({ attribute: false }) move!: ReviewedMoveView;
  @property({ attribute: false }) board!: AnalysisSnapshot;

  override render() {
    const { number, san, classification, missedWin, uncertain, why, praise, foundBy } = this.move;
    const { attempt } = walk;
    const remarks = [
      badgeOf(this.move).name,
      missedWin && 'a missed win',
      why && uncertain && 'the engine is unsure',
    ];
    return html`
      <div class="stack" role="status">
        <p class="row tight">
          <span aria-hidden="true">${renderBadge(this.move)}</span>
          <span><strong class=${classification}>${number} ${san}</strong> ${remarks.filter(Boolean).join(', ')}</span>
        </p>
        ${attempt ? this.#renderAttempt(attempt) : this.#renderSentence(why ?? praise)}
        ${foundBy && !attempt ? html`<p class="found muted">${foundBy.text}</p>` : nothing}
        ${why ? this.#renderActions(attempt) : nothing}
      </div>
    `;
  }

  #renderSentence(sentence: string | undefined) {
    if (!sentence) return nothing;
    const { number, ply } = this.move;
    const [, claim, line] = SENTENCE.exec(sentence) ?? [];
    // The moves follow the one played, unless they have its number and so stand in its place.
    const start = line?.startsWith(`${number} `) ? ply - 1 : ply;
    const followed = this.board.line.slice(start);
    const sans = line?.split(' ').filter((word) => !word.endsWith('.')) ?? [];
    const current = followed.every((san, index) => san === sans[index]) ? followed.length : 0;
    const press = (moves: string[], plies: number) => this.#show(start, moves, plies);
    return html`<p class="sentence">${claim}${line ? html`: ${lineButtons(line, press, current)}` : nothing}</p>`;
  }

  /** The first button stays the same element, so that it keeps the keyboard's focus. */
  #renderActions(attempt: Attempt | undefined) {
    const { ply, bestPvSan = [], refutationPvSan = [] } = this.move;
    const toggle = () => (attempt ? editBoard({ ply }) : walk.tryAgain(this.move, this.board));
    return html`<div class="row actions">
      <button @click=${toggle}>${attempt ? 'Back to the game' : 'Try again'}</button>
      <button @click=${() => this.#show(ply - 1, bestPvSan, 1)}>${attempt ? 'Show the answer' : 'Better line'}</button>
      <button ?hidden=${attempt || refutationPvSan.length === 0} @click=${() => this.#show(ply, refutationPvSan, 1)}>What follows</button>
    </div>`;
  }

  #renderAttempt({ pending, answer }: Attempt) {
    const task = `Find a better move for ${SIDE_NAMES[this.move.color]}.`;
    return html`<p class="sentence">${pending ? 'Checking…' : (answer ?? task)}</p>`;
  }

  /** Plays a line from the main line's position after `start` plies. */
  #show(start: number, moves: string[], plies: number): void {
    void analysis.showLine(mainNodesOf(this.board)[start - 1] ?? 0, moves, plies);
  }
}
