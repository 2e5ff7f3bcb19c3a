import { html } from 'lit';
import { preferences } from '../state/preferences.ts';
import { fieldValue } from './events.ts';

/** The name under which the person takes a seat. */
export function nameField() {
  return html`
    <label class="row">
      <span>Name</span>
      <input class="grow" maxlength="60" autocomplete="nickname" placeholder="Yours, for others to see"
        .value=${preferences.name} @input=${(event: Event) => preferences.set({ name: fieldValue(event) })} />
    </label>
  `;
}
