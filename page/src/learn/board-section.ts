import { type CSSResultGroup, css, html, nothing } from 'lit';
import type { Color, StudyBoard } from '#core/types.ts';
import { type Edit, editBoard } from '../analysis/analysis-store.ts';
import type { Step } from '../board/board.ts';
import type { Shape } from '../board/shapes.ts';
import { BoardView } from '../game/board-view.ts';
import { studyLayoutStyles } from '../game/study-layout-styles.ts';
import { opposite } from '../shared/sides.ts';
import { openGame } from '../state/open-game.ts';
import { router } from '../state/router.ts';
import type { EventOf } from '../ui/events.ts';
import { learnStyles } from './learn-element.ts';
import { shownFen, tutor } from './tutor.ts';
import { voice } from './voice.ts';
import '../board/move-board.ts';

const sectionStyles = css`
  :host {
    --surround: 148px;
  }
  section.table,
  section.side {
    padding: 0;
  }
  .heading {
    min-height: 38px;
  }
  .scroller {
    flex: 1 1 auto;
    align-content: start;
    padding: 12px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .tutor {
    padding: 8px 10px;
    border-left: 3px solid var(--focus);
    background: var(--raised);
  }
  @media (height < 480px) and (orientation: landscape) {
    :host {
      --board: min(100svh - 104px, 100vw - 280px);
    }
  }
`;

interface BoardOptions {
  heading: unknown;
  position: StudyBoard | undefined;
  /** The side at the bottom, until the person flips the board. */
  side: Color;
  arrows: Shape[];
  locked?: boolean;
  pendingMove?: Step;
}

/** A section of the Learn view that has a board, with its keys and the tutor's arrows. */
export abstract class BoardSection extends BoardView {
  static override styles: CSSResultGroup = [learnStyles, studyLayoutStyles, sectionStyles];

  /** Resolves to whether the move was taken. */
  protected abstract play(move: string, step?: Step): Promise<boolean>;

  protected analyse(line: Edit): void {
    void editBoard(line);
    router.show('analysis');
  }

  protected renderTable({ heading, position, side, arrows, locked, pendingMove }: BoardOptions) {
    const play = ({ detail }: EventOf<'move-made'>) => this.play(detail.uci, detail);
    const suggestion = position && openGame.suggestionFor(position.fen);
    const suggested = suggestion?.arrows.map(({ from, to }, rank) => ({ from, to, rank })) ?? [];
    return html`
      <section class="table" aria-label="Table">
        <div class="heading row">${heading}</div>
        ${
          position
            ? html`<rk-move-board .position=${position} .bottom=${this.isFlipped ? opposite(side) : side}
              .arrows=${[...arrows, ...(tutor.turn?.arrows ?? []), ...suggested]} .locked=${locked ?? false}
              .pendingMove=${pendingMove} @move-made=${play}></rk-move-board>`
            : nothing
        }
      </section>
    `;
  }

  protected renderEntry(error: string) {
    const play = async ({ detail }: EventOf<'move-typed'>) => {
      const { entry } = this;
      if (await this.play(detail)) entry?.clear(detail);
    };
    return html`<rk-move-entry .offersNote=${false} .error=${error} @move-typed=${play}></rk-move-entry>`;
  }

  protected renderTutor() {
    const words = [tutor.isThinking ? 'The tutor is thinking…' : tutor.turn?.text, voice.caption];
    const { note, arrows = [] } = openGame.suggestionFor(shownFen() ?? '') ?? {};
    const reasons = arrows.map(({ san, reason }) => reason && `${san}: ${reason}`);
    return [...words, note, ...reasons]
      .filter(Boolean)
      .map((text) => html`<p class="tutor">${text}</p>`);
  }
}
