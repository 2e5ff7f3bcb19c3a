import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { AnalysisSnapshot, RankedLine } from '#core/types.ts';
import { preferences } from '../state/preferences.ts';
import { Component } from '../ui/component.ts';
import { fieldValue } from '../ui/events.ts';
import { options } from '../ui/options.ts';
import { editBoard } from './analysis-store.ts';
import type { EngineSearch } from './engine-search.ts';
import { lineButtons, lineStyles, numbered } from './line-buttons.ts';

const LINE_COUNTS = [1, 2, 3, 4, 5].map((count): [string, string] => [
  `${count}`,
  count === 1 ? '1 line' : `${count} lines`,
]);
const LINE_HEIGHT = 26;

/** The engine's best lines, of which any move can be pressed. */
@customElement('rk-engine-lines')
export class EngineLines extends Component {
  static override styles = [
    lineStyles,
    css`
      section {
        gap: 4px;
        padding: 8px 12px;
        border-bottom: 1px solid var(--line);
      }
      .row {
        gap: 4px;
      }
      .options > * {
        flex: auto;
        min-height: 26px;
        padding: 0 6px;
        font-size: 0.8rem;
      }
      [aria-pressed="true"] {
        background: var(--danger-wash);
      }
      li {
        height: ${LINE_HEIGHT}px;
      }
      .score {
        flex: none;
        min-width: 3.2em;
        color: var(--accent-text);
        font-size: 0.85rem;
        font-variant-numeric: tabular-nums;
      }
      .line {
        overflow-x: auto;
        scrollbar-width: none;
        white-space: nowrap;
      }
      .line button {
        color: var(--text);
        outline-offset: -2px;
      }
      .step:not(:first-child) button {
        font-weight: 400;
      }
      .threat {
        color: var(--danger);
        font-size: 0.875rem;
      }
    `,
  ];

  @property({ attribute: false }) search!: EngineSearch;
  @property({ attribute: false }) board!: AnalysisSnapshot;
  /** Why the lines may not be shown, if they may not. */
  @property() withheld = '';
  /** Whether the main line is a game that was played, which the engine's moves must not extend. */
  @property({ type: Boolean }) keepsMainLine = false;

  override render() {
    const { isCurrent, latest, problem } = this.search.evaluation;
    const { engineLines, lineCount } = preferences;
    const isOn = engineLines && !this.withheld;
    const note = this.withheld || problem;
    return html`
      <section class="stack" aria-label="Engine">
        <div class="row">
          <h2 class="grow caption">${isCurrent && latest?.depth ? `Engine, depth ${latest.depth}` : 'Engine'}</h2>
          <input type="checkbox" role="switch" aria-label="Engine lines" ?hidden=${this.withheld !== ''} .checked=${engineLines}
            @change=${() => preferences.set({ engineLines: !engineLines })} />
        </div>
        ${note ? html`<p>${note}</p>` : nothing}
        <ol .style=${`min-height: ${isOn ? lineCount * LINE_HEIGHT : 0}px`}>
          ${this.search.lines.map((line) => this.#renderLine(line))}
        </ol>
        ${isOn ? html`${this.#renderThreat()}${this.#renderOptions()}` : nothing}
        <slot></slot>
      </section>
    `;
  }

  #renderLine({ display, pvSan }: RankedLine) {
    const { node, fen } = this.board;
    const play = (moves: string[], plies: number) =>
      editBoard({ node, moves: moves.slice(0, plies), onlyTried: this.keepsMainLine });
    return html`<li class="row">
      <span class="score">${display}</span>
      <span class="line muted">${lineButtons(numbered(fen, pvSan), play)}</span>
    </li>`;
  }

  #renderThreat() {
    const { showsThreat, threat, threatLine } = this.search;
    if (!showsThreat) return nothing;
    const text = threatLine
      ? `Threat: ${threatLine.display} ${threatLine.pvSan.join(' ')}`
      : 'Threat…';
    return html`<p class="threat clipped" title=${threat.problem || text}>${threat.problem || text}</p>`;
  }

  #renderOptions() {
    const { search } = this;
    const { evaluation } = search;
    const choose = (event: Event) => preferences.set({ lineCount: Number(fieldValue(event)) });
    const toggleThreat = () => {
      search.showsThreat = !search.showsThreat;
    };
    return html`<div class="row options">
      <select aria-label="Number of lines" @change=${choose}>${options(LINE_COUNTS, `${preferences.lineCount}`)}</select>
      <button aria-pressed=${search.showsThreat} @click=${toggleThreat}>Threat</button>
      <button @click=${() => (evaluation.isSearching ? evaluation.stop() : evaluation.goDeeper())}>
        ${evaluation.isSearching ? 'Stop' : 'Go deeper'}
      </button>
    </div>`;
  }
}
