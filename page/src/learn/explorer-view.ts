import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Color } from '#core/types.ts';
import { SIDE_NAMES, SIDES } from '../shared/sides.ts';
import { emit } from '../ui/events.ts';
import { stepBar } from '../ui/step-bar.ts';
import { BoardSection } from './board-section.ts';
import { explorer } from './explorer.ts';
import { repertoire } from './repertoire.ts';
import { tutor } from './tutor.ts';
import './continuation-list.ts';
import './opening-facts.ts';
import './opening-search.ts';
import './repertoire-panel.ts';

/**
 * Walks through the openings on a board.
 *
 * @fires new-game-asked
 */
@customElement('rk-explorer-view')
export class ExplorerView extends BoardSection {
  static override styles = css`
    .line {
      flex: none;
      max-height: 112px;
      padding: 6px;
      overflow-y: auto;
      border-bottom: 1px solid var(--line);
    }
    .line button {
      min-height: 26px;
      padding: 0 4px;
      gap: 3px;
      font-weight: 600;
    }
    .line .muted {
      font-weight: 400;
    }
    .line p {
      padding: 3px 6px;
    }
    .tutor {
      margin-bottom: 10px;
    }
    .keep button {
      padding: 0 8px;
      font-size: 0.875rem;
    }
    @media (width < 760px) {
      .scroller {
        max-height: 280px;
      }
    }
  `;

  @state() private moveError = '';
  #shownSide: Color | undefined;

  /** The side at the bottom. */
  protected get side(): Color {
    return repertoire.side;
  }

  protected override willUpdate(): void {
    // Another side goes to the bottom, however the board had been turned.
    if (this.side !== this.#shownSide) [this.#shownSide, this.isFlipped] = [this.side, false];
  }

  protected override async play(move: string): Promise<boolean> {
    const refusal = await explorer.play(move);
    this.moveError = refusal?.message ?? '';
    return !refusal;
  }

  protected override step(plies: number): void {
    this.moveError = '';
    void explorer.step(plies);
  }

  override render() {
    const { board, report, line, ply } = explorer;
    const name = report?.name ?? (ply === 0 ? 'The starting position' : 'No named opening');
    const ends = { atStart: ply === 0, atEnd: ply === line.length };
    return html`
      ${this.renderTable({
        heading: html`<h2 class="grow clipped" title=${name} aria-live="polite"><span class="muted">${report?.eco}</span> ${name}</h2>
          <span class="muted" ?hidden=${!report?.name || report.isExact}>named earlier</span>`,
        position: board,
        side: this.side,
        arrows: explorer.repertoire?.moves ?? [],
      })}
      <section class="side panel" aria-label="Explorer">
        <div class="line" role="group" aria-label="Moves">${this.#renderLine()}</div>
        <div class="scroller" tabindex="0" role="group" aria-label="From here">
          <div role="status">${this.renderTutor()}</div>
          ${this.renderMoves()}
        </div>
        ${stepBar(ends, (plies) => this.step(plies), this.flip)}
        <div class="controls stack">${this.renderEntry(this.moveError)} ${this.#renderKeep()}</div>
        ${this.#renderExtras()}
      </section>
      <div class="panels stack">${this.renderPanels()}</div>
    `;
  }

  protected renderMoves(): unknown {
    return html`<rk-continuation-list></rk-continuation-list>`;
  }

  protected renderPanels(): unknown {
    return html`<rk-repertoire-panel></rk-repertoire-panel><rk-opening-search></rk-opening-search><rk-opening-facts></rk-opening-facts>`;
  }

  #renderLine() {
    const { line, ply } = explorer;
    if (line.length === 0) return html`<p class="muted">Play a move, or choose one below.</p>`;
    return line.map(
      (san, index) => html`<button class="plain" aria-current=${index + 1 === ply}
        @click=${() => explorer.show(line.slice(0, index + 1))}>
        ${index % 2 === 0 ? html`<span class="muted">${index / 2 + 1}.</span>` : nothing}${san}
      </button>`,
    );
  }

  #renderKeep() {
    return html`
      <div class="keep row tight" role="group" aria-labelledby="keep">
        <span id="keep" class="grow muted">Add to my repertoire</span>
        ${SIDES.map(
          (
            side,
            index,
          ) => html`<button aria-label="Add this line as ${SIDE_NAMES[side]}" ?disabled=${explorer.ply <= index}
            @click=${() => repertoire.add(side, explorer.moves)}>${SIDE_NAMES[side]}</button>`,
        )}
      </div>
    `;
  }

  #renderExtras() {
    const { board, start, moves } = explorer;
    if (!board) return nothing;
    return html`
      <div class="extras row wrap">
        <button class="plain muted" @click=${() => tutor.explain()}>Explain</button>
        <button class="plain muted" @click=${() => this.analyse({ fen: start?.fen, moves })}>Analyse</button>
        <button class="plain muted" @click=${() => emit(this, 'new-game-asked', { fen: board.fen, side: board.turn })}>Play from here</button>
      </div>
    `;
  }
}
