import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fieldValue } from '../ui/events.ts';
import { explorer } from './explorer.ts';
import { LearnElement } from './learn-element.ts';

/** Finds an opening by its name or code, and puts it on the explorer's board. */
@customElement('rk-opening-search')
export class OpeningSearch extends LearnElement {
  static override styles = css`
    ul {
      max-height: 240px;
      overflow-y: auto;
    }
    .choices button {
      align-items: baseline;
    }
    strong {
      flex: none;
    }
  `;

  override render() {
    const { query, matches } = explorer;
    const shown = explorer.moves.join();
    const show = (moves: string[]) => {
      // On a phone the board is far above.
      scrollTo({ top: 0 });
      void explorer.show(moves);
    };
    return html`
      <section class="panel stack" aria-label="Search">
        <input type="search" aria-label="Find an opening" placeholder="Find an opening by name or ECO code" maxlength="100"
          .value=${query} @input=${(event: Event) => explorer.search(fieldValue(event))} />
        ${matches?.length === 0 ? html`<p class="muted" role="status">No opening matches.</p>` : nothing}
        <ul class="choices" aria-label="Matches" ?hidden=${!matches?.length}>
          ${matches?.map(
            ({ eco, name, san }) => html`
            <li><button class="plain" title=${san.join(' ')} aria-current=${san.join() === shown} @click=${() => show(san)}>
              <strong>${eco}</strong> <span class="grow">${name}</span>
            </button></li>`,
          )}
        </ul>
      </section>
    `;
  }
}
