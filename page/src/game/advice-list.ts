import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Arrow } from '#core/types.ts';
import { baseStyles } from '../shared/styles.ts';

/** Ranked moves with their reasons: an agent's suggestions, or the engine's lines. */
@customElement('rk-advice-list')
export class AdviceList extends LitElement {
  static override styles = [
    baseStyles,
    css`
      section {
        gap: 4px;
        padding: 10px 12px;
        border-bottom: 1px solid var(--line);
      }
      h2 {
        font-size: 0.8rem;
        letter-spacing: 0.04em;
        text-transform: uppercase;
      }
      ol {
        list-style: none;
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
    `,
  ];

  @property() heading = '';
  @property() note = '';
  @property({ attribute: false }) moves: Arrow[] = [];
  /** Keeps each reason to one line, so that a list that changes does not jump. */
  @property({ type: Boolean }) compact = false;

  override render() {
    return html`
      <section class="stack" aria-label=${this.heading}>
        <h2 class="muted">${this.heading}</h2>
        ${this.note ? html`<p>${this.note}</p>` : nothing}
        <ol>
          ${this.moves.map(
            ({ san, evalText, reason }) => html`
            <li>
              <strong>${san}</strong><span class="score">${evalText}</span>
              <span class="muted ${this.compact ? 'clipped' : ''}" title=${reason}>${reason}</span>
            </li>`,
          )}
        </ol>
        <slot></slot>
      </section>
    `;
  }
}
