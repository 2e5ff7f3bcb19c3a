import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { StandingView } from '#core/types.ts';
import { intervalOf } from '../shared/arena-wording.ts';
import { ticksAround } from '../shared/ticks.ts';
import { Component } from '../ui/component.ts';

/** Each rating as a dot on its 95% interval, which fades out on a side where it has no bound. */
@customElement('rk-rating-plot')
export class RatingPlot extends Component {
  static override styles = css`
    .plot {
      display: grid;
      grid-template-columns: fit-content(35%) 1fr;
      align-items: center;
      gap: 0 16px;
      padding-right: 16px;
      font-size: 0.875rem;
    }
    .track {
      position: relative;
      height: 30px;
    }
    .track > * {
      position: absolute;
      top: 50%;
      translate: -50% -50%;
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

  @property({ attribute: false }) standings: StandingView[] = [];

  override render() {
    const rated = this.standings.filter(({ elo }) => elo !== null);
    if (rated.length === 0) return nothing;
    const ticks = ticksAround(
      rated.flatMap(({ elo, low, high }) => [elo, low, high]).filter((value) => value !== null),
    );
    const [start = 0, end = 1] = [ticks[0], ticks.at(-1)];
    const share = (value: number) => (100 * (value - start)) / (end - start);
    const at = (value: number) => `left: ${share(value)}%`;
    const summary = rated
      .map((player) => `${player.name}: ${player.elo}, ${intervalOf(player)}`)
      .join('; ');
    return html`
      <div class="plot" role="img" aria-label="Ratings. ${summary}">
        ${rated.map(
          ({ name, elo, low, high, isAnchor }) => html`
            <span class="clipped">${name}</span>
            <div class="track">
              ${ticks.map((tick) => html`<span class="tick" .style=${at(tick)}></span>`)}
              <span class="range ${low === null ? 'no-low' : ''} ${high === null ? 'no-high' : ''}"
                .style=${`${at(low ?? start)}; right: ${100 - share(high ?? end)}%`}></span>
              <span class="dot ${isAnchor ? 'anchor' : ''}" .style=${at(elo ?? 0)}></span>
            </div>
          `,
        )}
        <span></span>
        <div class="track muted">${ticks.map((tick) => html`<span .style=${at(tick)}>${tick}</span>`)}</div>
      </div>
    `;
  }
}
