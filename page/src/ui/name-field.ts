import { html } from 'lit';
import { emit, fieldValue } from './events.ts';

/** The name under which the person sits down. `host` fires `preferences-changed` as it is typed. */
export function nameField(host: EventTarget, name: string) {
  const rename = (event: Event) => emit(host, 'preferences-changed', { name: fieldValue(event) });
  return html`
    <label class="row">
      <span>Name</span>
      <input class="grow" maxlength="60" autocomplete="nickname" placeholder="Yours, for others to see"
        .value=${name} @input=${rename} />
    </label>
  `;
}
