import { css, html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Color } from '#core/types.ts';
import { emit } from '../ui/events.ts';
import { cornerOf } from './geometry.ts';
import { pieceUrl } from './piece-pictures.ts';
import { roleName } from './pieces.ts';

const ROLES = ['q', 'n', 'r', 'b'];

/** @fires promotion-chosen - The owner of the game plays the move. */
@customElement('rk-promotion-picker')
export class PromotionPicker extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      z-index: 3;
    }
    [role="dialog"] {
      height: 100%;
      border-radius: 4px;
      background: rgb(20 18 15 / 0.55);
    }
    button {
      position: absolute;
      width: 12.5%;
      height: 12.5%;
      padding: 0;
      border: 0;
      border-radius: 50%;
      background: #d9d6d0;
      box-shadow: inset 0 0 14px #8a867f;
      cursor: pointer;
      transition: border-radius 0.12s;
    }
    button:hover,
    button:focus-visible {
      border-radius: 8%;
      box-shadow: inset 0 0 22px #d68a1f;
    }
    img {
      display: block;
      width: 100%;
    }
  `;

  @property() square = 'a8';
  @property() side: Color = 'white';
  @property() bottom: Color = 'white';

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus();
  }

  override render() {
    const { x, y } = cornerOf(this.square, this.bottom);
    // On press, not click: the tap that opened the picker ends with a click on it.
    return html`
      <div role="dialog" aria-label="Promote the pawn" @pointerdown=${this.#onPress} @keydown=${this.#onKey}>
        ${ROLES.map(
          (role, index) => html`
          <button data-role=${role} .style=${`left: ${x * 12.5}%; top: ${Math.abs(y - index) * 12.5}%`}
            @click=${(event: MouseEvent) => event.detail === 0 && emit(this, 'promotion-chosen', role)}>
            <img src=${pieceUrl(this.side === 'white' ? role.toUpperCase() : role)} alt=${roleName(role)} />
          </button>`,
        )}
      </div>
    `;
  }

  #onPress(event: PointerEvent): void {
    emit(this, 'promotion-chosen', (event.target as Element).closest('button')?.dataset.role);
  }

  #onKey(event: KeyboardEvent): void {
    const buttons = [...this.renderRoot.querySelectorAll('button')];
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (step)
      buttons
        .at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)
        ?.focus();
    else if (ROLES.includes(event.key)) emit(this, 'promotion-chosen', event.key);
    else if (event.key === 'Escape') emit(this, 'promotion-chosen');
    else return;
    event.preventDefault();
  }
}
