import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { SuggestionArrow } from '#core/types.ts';
import { Component } from '../ui/component.ts';
import { emit } from '../ui/events.ts';

/**
 * Ranked moves with their reasons: an agent's suggestions, or the engine's lines.
 *
 * @fires move-typed
 */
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
    li button {
      justify-content: start;
      min-height: 26px;
      margin-left: -5px;
      padding: 0 4px;
      font-weight: 700;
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
  /** Makes each move a button, and keeps its reason to one line. */
  @property({ type: Boolean }) playable = false;
  /** The rows to keep room for, so that a list that changes does not jump. */
  @property({ type: Number }) reserved = 0;

  override render() {
    return html`
      <section class="stack" aria-label=${this.heading}>
        <div class="row"><h2 class="grow caption">${this.heading}</h2><slot name="switch"></slot></div>
        ${this.note ? html`<p>${this.note}</p>` : nothing}
        <ol .style=${`min-height: ${this.reserved * 26}px`}>
          ${this.moves.map(
            ({ san, evalText, reason }) => html`
            <li>
              ${this.playable ? html`<button class="plain" @click=${() => emit(this, 'move-typed', san)}>${san}</button>` : html`<strong>${san}</strong>`}
              <span class="score">${evalText}</span>
              <span class="muted ${this.playable ? 'clipped' : ''}" title=${reason}>${reason}</span>
            </li>`,
          )}
        </ol>
        <slot></slot>
      </section>
    `;
  }
}
