import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { ArenaReport, EndedGame } from '#core/types.ts';
import { Component } from '../ui/component.ts';
import { arenaStyles, factsOf, panel } from './arena-layout.ts';
import { gamesTable, tableStyles } from './arena-tables.ts';
import './arena-results.ts';
import './report-game.ts';

const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'long' });

const roundInAddress = () => Number(/^#game-(\d+)$/.exec(location.hash)?.[1]);

/** An arena's results, and each of its games to step through. */
@customElement('rk-report')
export class Report extends Component {
  static override styles = [
    arenaStyles,
    tableStyles,
    css`
      .scroller {
        max-height: 22rem;
        overflow-y: auto;
      }
    `,
  ];

  @property({ attribute: false }) report!: ArenaReport;
  @state() private round = roundInAddress();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', async () => {
      this.round = roundInAddress();
      await this.updateComplete;
      this.renderRoot.querySelector('rk-report-game')?.scrollIntoView();
    });
  }

  override render() {
    const { arena, games } = this.report;
    const game = games.find(({ round }) => round === this.round) ?? games[0];
    const linkTo = ({ round }: EndedGame) => `#game-${round}`;
    return html`
      <main class="arena">
        <header class="stack">
          <h1>${arena.name}</h1>
          <p class="muted">${DAY.format(arena.createdAt)} · ${factsOf(arena)}</p>
          ${arena.problem ? html`<p class="error">${arena.problem}</p>` : nothing}
        </header>
        <rk-arena-results .arena=${arena}></rk-arena-results>
        ${game ? panel(arena.format === 'puzzles' ? 'Answers' : 'Games', gamesTable(games, linkTo, game)) : nothing}
        ${game ? keyed(game, html`<rk-report-game class="panel" .game=${game} .variant=${arena.variant}></rk-report-game>`) : nothing}
      </main>
    `;
  }
}
