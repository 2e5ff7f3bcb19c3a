import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Component } from './component.ts';
import { emit } from './events.ts';
import { type IconName, icon } from './icons.ts';

const GAP_PX = 6;

/**
 * A button for what cannot be undone. It opens a question beside itself, with the focus on Cancel,
 * so that neither a double click nor a held key confirms.
 *
 * @fires confirmed
 */
@customElement('rk-confirm-button')
export class ConfirmButton extends Component {
  static override styles = css`
    :host {
      display: inline-grid;
      min-width: auto;
    }
    button {
      white-space: nowrap;
    }
    .ask:not(.plain) {
      padding: 0 6px;
    }
    :popover-open {
      display: flex;
      gap: 6px;
      position: absolute;
      inset: auto;
      margin: 0;
      padding: 6px;
      border: 1px solid var(--line);
      color: inherit;
    }
  `;

  @property() label = '';
  /** Shown in the label's place. */
  @property() icon: IconName | undefined;
  /** The label of the button that confirms. */
  @property() confirmation = '';
  @query('.ask') private askButton!: HTMLElement;
  @query('[popover]') private question!: HTMLElement;

  override render() {
    const { label } = this;
    return html`
      <button class="ask ${this.icon ? 'plain' : ''}" popovertarget="question" popovertargetaction="show"
        aria-label=${label} title=${label} @click=${this.#ask}>${this.icon ? icon(this.icon) : label}</button>
      <div id="question" class="panel" popover>
        <button class="danger" @click=${this.#confirm}>${this.confirmation}</button>
        <button autofocus @click=${() => this.question.hidePopover()}>Cancel</button>
      </div>
    `;
  }

  /** The question goes above the button, or below it at the top of the window. */
  #ask(): void {
    const { question } = this;
    const { top, bottom, right } = this.askButton.getBoundingClientRect();
    const place = (x: number, y: number) => {
      question.style.left = `${scrollX + x}px`;
      question.style.top = `${scrollY + y}px`;
    };
    // It takes the focus as it opens, and would scroll the page to wherever it was before.
    place(0, top);
    question.togglePopover(true);
    const above = top - question.offsetHeight - GAP_PX;
    place(Math.max(right - question.offsetWidth, GAP_PX), above < 0 ? bottom + GAP_PX : above);
  }

  #confirm(): void {
    this.question.hidePopover();
    emit(this, 'confirmed');
  }
}
