import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { RelayInfo } from '#core/types.ts';
import type { Model } from '../backend/backend.ts';
import { Component } from '../ui/component.ts';
import { emit, fieldValue } from '../ui/events.ts';

const EFFORTS = ['none', 'low', 'medium', 'high', 'xhigh', 'max'];
export const OPENAI = 'openai:';

export function usualModel(relay: RelayInfo | undefined): Model {
  return { model: (relay?.llmAvailable && relay.llmModels[0]?.id) || OPENAI };
}

/**
 * One of the relay's models or any other id, and how hard it should think.
 *
 * @fires model-chosen
 */
@customElement('rk-model-field')
export class ModelField extends Component {
  static override styles = css`
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
      padding-left: calc(3.6em + 8px);
    }
    input {
      flex: 1 1 100%;
    }
  `;

  /** Whose model it is. */
  @property() label = '';
  @property({ attribute: false }) relay!: RelayInfo;
  @property({ attribute: false }) value!: Model;

  override render() {
    const { relay, value } = this;
    const listed = relay.llmAvailable ? relay.llmModels : [];
    // An id that is being typed may pass through a listed one.
    const isTyping = this.renderRoot.querySelector('input:focus') !== null;
    const isListed = !isTyping && listed.some(({ id }) => id === value.model);
    const choose = (field: keyof Model) => (event: Event) =>
      emit(this, 'model-chosen', {
        ...value,
        [field]: fieldValue(event) || (field === 'model' ? '' : undefined),
      });
    return html`
      <select class="grow" aria-label="${this.label} model" @change=${choose('model')}>
        ${listed.map(({ id, label }) => html`<option value=${id} .selected=${live(isListed && id === value.model)}>${label}</option>`)}
        <option value=${relay.openAiAvailable ? OPENAI : ''} .selected=${live(!isListed)}>Another…</option>
      </select>
      <select aria-label="${this.label} effort" @change=${choose('effort')}>
        <option value="" .selected=${live(!value.effort)}>Usual effort</option>
        ${EFFORTS.map((effort) => html`<option .selected=${live(effort === value.effort)}>${effort}</option>`)}
      </select>
      <input aria-label="${this.label} model id" placeholder="A model's id" ?hidden=${isListed} .value=${live(value.model)}
        spellcheck="false" autocapitalize="off" @input=${choose('model')} />
    `;
  }
}
