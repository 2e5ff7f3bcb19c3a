import { css, html, type TemplateResult } from 'lit';
import { ticksAround } from '../shared/ticks.ts';
import { daysBetween, shortDate } from './wording.ts';

export interface DayBar {
  date: string;
  total: number;
  /** The part of the total that is drawn in the strong colour. */
  strong: number;
  words: string;
}

export const plotStyles = css`
  .plot {
    display: grid;
    grid-template: 140px auto / auto minmax(0, 1fr);
    gap: 4px 8px;
    padding-top: 8px;
    color: var(--muted);
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
    forced-color-adjust: none;
  }
  .scale,
  .rules {
    display: flex;
    flex-direction: column-reverse;
    justify-content: space-between;
  }
  .scale {
    line-height: 0;
    text-align: right;
  }
  .field {
    position: relative;
  }
  .field > * {
    position: absolute;
    inset: 0;
  }
  .rules > * {
    border-top: 1px solid var(--line);
  }
  .dates {
    grid-column: 2;
    display: flex;
    justify-content: space-between;
  }
  .field svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--accent-text);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  polyline {
    vector-effect: non-scaling-stroke;
  }
  .field .dot {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--accent-text);
    translate: -50% -50%;
  }
  .bars {
    display: flex;
    gap: 2px;
  }
  .bars > * {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
  }
  .strong {
    background: var(--accent-text);
  }
  .weak {
    background: color-mix(in srgb, var(--muted) 55%, transparent);
  }
`;

export function plotFrame(
  summary: string,
  ticks: number[],
  dates: string[],
  marks: unknown,
): TemplateResult {
  return html`
    <div class="plot" role="img" aria-label=${summary}>
      <div class="scale">${ticks.map((tick) => html`<span>${tick}</span>`)}</div>
      <div class="field"><div class="rules">${ticks.map(() => html`<span></span>`)}</div>${marks}</div>
      <div class="dates">${[...new Set(dates)].map((date) => html`<span>${date}</span>`)}</div>
    </div>
  `;
}

/** `days` has the oldest first. */
export function ratingPlot(days: { date: string; rating: number }[]): TemplateResult {
  const ticks = ticksAround(days.map(({ rating }) => rating));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const [first = '', last = ''] = [days[0]?.date, days.at(-1)?.date];
  const points = days.map(({ date, rating }) => ({
    x: (100 * daysBetween(first, date)) / Math.max(daysBetween(first, last), 1),
    y: (100 * (high - rating)) / (high - low),
    words: `${shortDate(date)}: ${Math.round(rating)}`,
  }));
  const ends = new Set([points[0]?.words, points.at(-1)?.words]);
  return plotFrame(
    `Puzzle rating. ${[...ends].join('; ')}`,
    ticks,
    [first, last].map(shortDate),
    html`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points=${points.map(({ x, y }) => `${x},${y}`).join(' ')} /></svg>
      ${points.map(({ x, y, words }) => html`<span class="dot" title=${words} .style=${`left: ${x}%; top: ${y}%`}></span>`)}`,
  );
}

export function barPlot(title: string, bars: DayBar[]): TemplateResult {
  const half = Math.ceil(Math.max(...bars.map(({ total }) => total), 1) / 2);
  const height = (count: number) => `height: ${(50 * count) / half}%`;
  const describe = ({ date, words }: DayBar) => `${shortDate(date)}: ${words}`;
  const busyDays = bars.filter(({ total }) => total > 0).map(describe);
  return plotFrame(
    `${title}. ${busyDays.join('; ') || 'None'}`,
    [0, half, 2 * half],
    [bars[0], bars.at(-1)].flatMap((bar) => bar?.date ?? []).map(shortDate),
    html`<div class="bars">
      ${bars.map(
        (bar) => html`<div title=${describe(bar)}>
          <span class="strong" .style=${height(bar.strong)}></span><span class="weak" .style=${height(bar.total - bar.strong)}></span>
        </div>`,
      )}
    </div>`,
  );
}
