import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A select's options, from each value and its name. */
export function options(
  names: Record<string, string> | [value: string, name: string][],
  chosen: string,
): TemplateResult[] {
  return (Array.isArray(names) ? names : Object.entries(names)).map(
    ([value, name]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
  );
}
