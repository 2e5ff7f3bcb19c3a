import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { SuggestionArrow } from '#core/types.ts';
import { Component } from '../ui/component.ts';

/** An agent's suggestions: ranked moves with their reasons. */
@customElement('rk-advice-list')
export class AdviceList extends Component {
  static override styles = css`
    section {
      gap: 4px;
      padding: 10px 12px;
      border-bottom: 1px solid var(--line);
    }
    li {
      display: grid;
      grid-template-columns: minmax(3.2em, auto) auto 1fr;
      align-items: baseline;
      gap: 6px;
    }
    p,
    span {
      overflow-wrap: anywhere;
    }
    .score {
      color: var(--accent-text);
      font-size: 0.85rem;
      font-variant-numeric: tabular-nums;
    }
  `;

  @property() heading = '';
  @property() note = '';
  @property({ attribute: false }) moves: SuggestionArrow[] = [];

  override render() {
    return html`
      <section class="stack" aria-label=${this.heading}>
        <h2 class="caption">${this.heading}</h2>
        ${this.note ? html`<p>${this.note}</p>` : nothing}
        <ol>
          ${this.moves.map(
            ({ san, evalText, reason }) => html`
            <li>
              <strong>${san}</strong>
              <span class="score">${evalText}</span>
              <span class="muted">${reason}</span>
            </li>`,
          )}
        </ol>
        <slot></slot>
      </section>
    `;
  }
}
