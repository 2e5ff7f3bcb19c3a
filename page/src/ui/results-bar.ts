import { css, html, type TemplateResult } from 'lit';
import type { ResultsView } from '#core/types.ts';

type Results = Omit<ResultsView, 'accuracy'>;

export const resultsBarStyles = css`
  .results {
    display: flex;
    height: 16px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--raised);
    font-size: 0.7rem;
    line-height: 16px;
    text-align: center;
    forced-color-adjust: none;
  }
  .results span {
    flex-basis: 0;
    min-width: 0;
    color: #fff;
  }
  .wins {
    background: #3d6b2a;
  }
  .draws {
    background: #6f6b64;
  }
  .losses {
    background: #a8382f;
  }
`;

const LEAST_SHARE_LABELLED = 0.2;

/** The share of the points that the finished games have brought. */
export function scoreOf({ wins, draws, losses }: Results): string {
  const finished = wins + draws + losses;
  return finished > 0 ? `${Math.round((100 * (wins + draws / 2)) / finished)}%` : '–';
}

/** The person's wins, draws and losses. */
export function resultsBar({ games, wins, draws, losses }: Results): TemplateResult {
  const words = `${wins} won, ${draws} drawn, ${losses} lost`;
  return html`<span class="results" role="img" aria-label=${words} title=${words}>
    ${Object.entries({ wins, draws, losses }).map(
      ([kind, count]) =>
        html`<span class=${kind} .style=${`flex-grow: ${count / games}`}>${count / games >= LEAST_SHARE_LABELLED ? `${Math.round((100 * count) / games)}%` : ''}</span>`,
    )}
  </span>`;
}
