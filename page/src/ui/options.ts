import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fieldValue } from './events.ts';

/** Each value with its name. */
export type Choices = Record<string, string> | [value: string, name: string][];

export function options(choices: Choices, chosen: string): TemplateResult[] {
  return (Array.isArray(choices) ? choices : Object.entries(choices)).map(
    ([value, name]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
  );
}

/** A row of a form: a label and its select. */
export function selectRow<Value extends string>(
  label: string,
  choices: Choices,
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  return html`<label class="row">
    <span>${label}</span>
    <select class="grow" @change=${(event: Event) => choose(fieldValue(event) as Value)}>${options(choices, chosen)}</select>
  </label>`;
}
