import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { ArenaView, StandingView } from '#core/types.ts';
import { intervalOf } from '../shared/arena-wording.ts';
import { ticksAround } from '../shared/ticks.ts';
import { Component } from '../ui/component.ts';
import { arenaStyles, panel } from './arena-layout.ts';
import { crossTable, qualityTable, standingsTable, tableStyles } from './arena-tables.ts';
import type { Interval } from './interval-plot.ts';
import { conditionsOf, setupList, setupStyles } from './setups.ts';
import './interval-plot.ts';

const ACCURACY_TICKS = [0, 20, 40, 60, 80, 100];

function ratingOf(standing: StandingView): Interval[] {
  const { name, elo, low, high, isAnchor } = standing;
  if (elo === null) return [];
  return [{ name, value: elo, low, high, isFixed: isAnchor, words: intervalOf(standing) }];
}

function accuracyOf({ name, accuracy, accuracyMargin: margin }: StandingView): Interval[] {
  if (accuracy === null) return [];
  const [low, high] = [
    Math.max(accuracy - (margin ?? 0), 0),
    Math.min(accuracy + (margin ?? 0), 100),
  ];
  const words = margin === null ? 'too few games for an interval' : `give or take ${margin}`;
  return [{ name, value: accuracy, low, high, isFixed: false, words }];
}

function plot(heading: string, intervals: Interval[], ticks: number[]) {
  if (intervals.length === 0) return nothing;
  return panel(
    heading,
    html`<rk-interval-plot label=${heading} .intervals=${intervals} .ticks=${ticks}></rk-interval-plot>`,
  );
}

/** An arena's standings, the quality of its moves, and how its players were set up. */
@customElement('rk-arena-results')
export class ArenaResults extends Component {
  static override styles = [
    arenaStyles,
    tableStyles,
    setupStyles,
    css`
      .pair {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
        gap: 12px;
      }
      .pair:not(:has(section)) {
        display: none;
      }
    `,
  ];

  @property({ attribute: false }) arena!: ArenaView;

  override render() {
    const { standings, format, scale, judge } = this.arena;
    const hasPuzzles = format === 'puzzles';
    const ratings = standings.flatMap(ratingOf);
    const bounds = ratings.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]);
    const judged = standings.filter(({ movesJudged }) => movesJudged > 0);
    return html`
      <div class="panels">
        ${panel(
          'Standings',
          html`${standingsTable(standings, hasPuzzles)}
            <p class="muted">${scale} A forfeit counts as ${hasPuzzles ? 'a failure' : 'a loss, and an aborted game does not count'}.</p>`,
        )}
        <div class="pair">
          ${ratings.length > 0 ? plot('Ratings', ratings, ticksAround(bounds)) : nothing}
          ${plot('Accuracy', standings.flatMap(accuracyOf), ACCURACY_TICKS)}
        </div>
        ${
          judged.length > 0
            ? panel(
                'Move quality',
                html`${qualityTable(judged)}
                  <p class="muted">Judged by ${judge}. Accuracy is the mean of a player's games, out of 100. Moves in lost positions do not count. False claims are counted among
                    those in its comments that the board could settle.</p>`,
              )
            : nothing
        }
        ${hasPuzzles ? nothing : panel('Cross table', crossTable(standings))}
        ${panel('Players and conditions', html`${setupList(standings)}<p class="muted">${conditionsOf(this.arena)}</p>`)}
      </div>
    `;
  }
}
