import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LibrarySummary } from '#core/types.ts';
import { counted } from '../learn/wording.ts';
import { Component } from '../ui/component.ts';
import { sectionBarStyles, sectionButtons } from '../ui/section-bar.ts';
import { library, type SectionName } from './library.ts';
import './games-section.ts';
import './import-list.ts';
import './insights-section.ts';
import './openings-section.ts';
import './rating-section.ts';

function sectionsOf(summary?: LibrarySummary): Record<SectionName, [string, unknown]> {
  const ifOwn = (content: unknown) =>
    summary?.ownGames
      ? content
      : html`<div class="lack stack">
        <p>${summary?.games ? 'Say which player is you, and this page fills with your games.' : 'This page is made from your own games.'}</p>
        <button class="primary" @click=${() => library.show('games')}>${summary?.games ? 'Say who you are' : 'Add your games'}</button>
      </div>`;
  return {
    games: ['My games', html`<rk-games-section .summary=${summary}></rk-games-section>`],
    openings: ['My openings', ifOwn(html`<rk-openings-section></rk-openings-section>`)],
    insights: ['Insights', ifOwn(html`<rk-insights-section></rk-insights-section>`)],
    rating: ['Rating', html`<rk-rating-section></rk-rating-section>`],
  };
}

/** The person's games, their openings, and what to work on. */
@customElement('rk-library-view')
export class LibraryView extends Component {
  static override styles = [
    sectionBarStyles,
    css`
      .bar {
        flex-wrap: wrap;
      }
      .reviews {
        gap: 2px;
      }
      .reviews button {
        min-height: 30px;
        color: var(--accent-text);
      }
      rk-import-list,
      [role="alert"] {
        box-sizing: border-box;
        max-width: 1100px;
        margin: auto;
        padding: 0 8px;
      }
      .lack {
        justify-items: center;
        padding: 15vh 16px;
        text-align: center;
      }
      @media (width < 560px) {
        nav {
          flex-basis: 100%;
          margin-top: 4px;
        }
      }
    `,
  ];

  override render() {
    const { summary, section } = library;
    const sections = sectionsOf(summary);
    return html`
      <div class="bar row">
        ${sectionButtons(sections, section, (name) => library.show(name))}
        ${summary ? this.#renderReviews(summary) : nothing}
      </div>
      <p class="error" role="alert">${library.problem || (summary?.reviewProblem && `The reviews have stopped. ${summary.reviewProblem}`)}</p>
      <rk-import-list ?hidden=${section === 'openings'}></rk-import-list>
      ${summary ? sections[section][1] : nothing}
    `;
  }

  #renderReviews({ toReview, reviewProblem }: LibrarySummary) {
    const isStopped = library.reviews.isPaused || reviewProblem !== undefined;
    if (!isStopped && toReview === 0) return nothing;
    return html`<div class="reviews row muted">
      ${isStopped ? 'Reviews are paused.' : `Reviewing, ${counted(toReview, 'game')} to go.`}
      <button class="plain" @click=${() => library.setReviews({ isPaused: !isStopped })}>${isStopped ? 'Resume' : 'Pause'}</button>
    </div>`;
  }
}
