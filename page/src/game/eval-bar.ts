import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { AssessmentView, Color } from '#core/types.ts';
import { Component } from '../ui/component.ts';

@customElement('rk-eval-bar')
export class EvalBar extends Component {
  static override styles = css`
    [role="meter"] {
      position: relative;
      display: flex;
      flex-direction: column-reverse;
      height: 100%;
      overflow: hidden;
      border-radius: 4px;
      background: #403d39;
      box-shadow: var(--shadow);
      container-type: inline-size;
    }
    .from-black[role="meter"] {
      flex-direction: column;
    }
    .white {
      background: #fafafa;
      transition: height 0.7s ease;
    }
    [role="meter"]::after {
      content: attr(data-label);
      position: absolute;
      inset: auto 0 4px;
      color: #292724;
      font-size: 9px;
      font-weight: 700;
      text-align: center;
    }
    .top-leads[role="meter"]::after {
      inset: 4px 0 auto;
    }
    .black-leads[role="meter"]::after {
      color: #fafafa;
    }
    @media (prefers-reduced-motion: reduce) {
      .white {
        transition: none;
      }
    }
    @container (width < 18px) {
      [role="meter"]::after {
        display: none;
      }
    }
  `;

  @property({ attribute: false }) evaluation: AssessmentView | undefined;
  @property() bottom: Color = 'white';

  override render() {
    const { chances = 0, display = '' } = this.evaluation ?? {};
    const leader = chances < 0 ? 'black' : 'white';
    const share = Math.round(50 + 50 * chances);
    // The bar is too narrow for more than three characters, and its end shows the sign.
    const label = display.replace(/^[+-]/, '').replace(/^(\d\d)\..*|^(\d\.\d).*/, '$1$2');
    return html`
      <div role="meter" aria-label="Evaluation" aria-valuenow=${share} aria-valuetext=${display || 'unknown'}
        title=${display} data-label=${label}
        class="from-${this.bottom} ${leader}-leads ${leader === this.bottom ? '' : 'top-leads'}">
        <div class="white" .style=${`height: ${share}%`}></div>
      </div>
    `;
  }
}
