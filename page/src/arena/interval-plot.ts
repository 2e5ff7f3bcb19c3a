import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Component } from '../ui/component.ts';

export interface Interval {
  name: string;
  value: number;
  /** Null where it has no bound. */
  low: number | null;
  high: number | null;
  isFixed: boolean;
  /** The interval, for a screen reader. */
  words: string;
}

/** Each value as a dot on its 95% interval, which fades out on a side where it has no bound. */
@customElement('rk-interval-plot')
export class IntervalPlot extends Component {
  static override styles = css`
    .plot {
      display: grid;
      grid-template-columns: fit-content(35%) 1fr;
      align-items: center;
      gap: 0 16px;
      padding-right: 16px;
      font-size: 0.875rem;
    }
    .name {
      line-height: 1.1;
      overflow-wrap: anywhere;
    }
    .track {
      position: relative;
      align-self: stretch;
      min-height: 30px;
      container-type: inline-size;
    }
    .track > * {
      position: absolute;
      top: 50%;
      translate: -50% -50%;
    }
    @container (width < 280px) {
      .labels > :nth-child(even) {
        display: none;
      }
    }
    .tick {
      width: 1px;
      height: 100%;
      background: var(--line);
    }
    .range {
      height: 6px;
      translate: 0 -50%;
      border-radius: 3px;
      background: color-mix(in srgb, var(--accent-text) 45%, transparent);
    }
    .no-low {
      mask: linear-gradient(to right, transparent, #000 50%);
    }
    .no-high {
      mask: linear-gradient(to left, transparent, #000 50%);
    }
    .dot {
      width: 12px;
      height: 12px;
      border-radius: 50%;
      background: var(--accent-text);
    }
    .anchor {
      width: 10px;
      height: 10px;
      border-radius: 0;
      background: var(--muted);
    }
  `;

  @property() label = '';
  @property({ attribute: false }) intervals: Interval[] = [];
  @property({ attribute: false }) ticks: number[] = [];

  override render() {
    const { intervals, ticks } = this;
    const [start = 0, end = 1] = [ticks[0], ticks.at(-1)];
    const share = (value: number) => (100 * (value - start)) / (end - start);
    const at = (value: number) => `left: ${share(value)}%`;
    const summary = intervals
      .map(({ name, value, words }) => `${name}: ${value}, ${words}`)
      .join('; ');
    return html`
      <div class="plot" role="img" aria-label="${this.label}. ${summary}">
        ${intervals.map(
          ({ name, value, low, high, isFixed }) => html`
            <span class="name">${name}</span>
            <div class="track">
              ${ticks.map((tick) => html`<span class="tick" .style=${at(tick)}></span>`)}
              <span class="range ${low === null ? 'no-low' : ''} ${high === null ? 'no-high' : ''}"
                .style=${`${at(low ?? start)}; right: ${100 - share(high ?? end)}%`}></span>
              <span class="dot ${isFixed ? 'anchor' : ''}" .style=${at(value)}></span>
            </div>
          `,
        )}
        <span></span>
        <div class="track labels muted">${ticks.map((tick) => html`<span .style=${at(tick)}>${tick}</span>`)}</div>
      </div>
    `;
  }
}
