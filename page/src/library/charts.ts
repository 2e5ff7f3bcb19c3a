import { css, html, type TemplateResult } from 'lit';
import type { GameAccuracy } from '#core/types.ts';
import { plotFrame } from '../learn/plots.ts';
import { percent } from '../ui/verdicts.ts';
import { longDate } from './wording.ts';

const ACCURACY_STEP = 20;
/** The line is the mean of this share of the games, up to each one. */
const TREND_SHARE = 0.15;

export interface Bar {
  name: unknown;
  /** From 0 to 1. */
  length: number;
  value: string;
  note?: string;
}

export const chartStyles = css`
  .field .dot {
    width: 5px;
    height: 5px;
    background: var(--muted);
    opacity: 0.6;
  }
  .chart th {
    width: 42%;
  }
  .chart th span {
    display: block;
    font-size: 0.8rem;
  }
  .chart td:last-child {
    width: 3em;
  }
  .track {
    height: 10px;
    border-radius: 2px;
    background: var(--raised);
  }
  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent-text);
    forced-color-adjust: none;
  }
`;

export function barChart(bars: Bar[]): TemplateResult {
  return html`<table class="chart"><tbody>
    ${bars.map(
      ({ name, length, value, note }) => html`<tr>
        <th scope="row">${name}<span class="muted">${note}</span></th>
        <td><div class="track"><div .style=${`width: ${100 * length}%`}></div></div></td>
        <td>${value}</td>
      </tr>`,
    )}
  </tbody></table>`;
}

export function accuracyBar(name: unknown, accuracy: number | null, note?: string): Bar {
  return { name, length: (accuracy ?? 0) / 100, value: percent(accuracy), note };
}

/** A dot for each game, the oldest first, and a line for the trend. */
export function accuracyPlot(games: GameAccuracy[]): TemplateResult {
  const values = games.map(({ accuracy }) => accuracy);
  const low = Math.min(Math.floor(Math.min(...values) / ACCURACY_STEP) * ACCURACY_STEP, 60);
  const ticks = Array.from(
    { length: (100 - low) / ACCURACY_STEP + 1 },
    (_, index) => low + index * ACCURACY_STEP,
  );
  const x = (index: number) => (100 * index) / Math.max(games.length - 1, 1);
  const y = (accuracy: number) => (100 * (100 - accuracy)) / (100 - low);
  const span = Math.max(Math.round(TREND_SHARE * games.length), Math.min(games.length, 3));
  const trend = values.slice(span - 1).map((_, first) => {
    const mean = values.slice(first, first + span).reduce((sum, value) => sum + value) / span;
    return { index: first + span - 1, mean };
  });
  return plotFrame(
    `Accuracy, from ${percent(trend[0]?.mean ?? null)} in the first of these games to ${percent(trend.at(-1)?.mean ?? null)} in the last.`,
    ticks,
    [games[0], games.at(-1)].map((game) => longDate(game?.date)),
    html`
      ${games.map(
        ({ date, opponent, accuracy }, index) =>
          html`<span class="dot" title="${percent(accuracy)} against ${opponent || '?'}, ${longDate(date)}" .style=${`left: ${x(index)}%; top: ${y(accuracy)}%`}></span>`,
      )}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" pointer-events="none">
        <polyline points=${trend.map(({ index, mean }) => `${x(index)},${y(mean)}`).join(' ')} />
      </svg>`,
  );
}
