import { html, type TemplateResult } from 'lit';

/** Takes what the core takes as a learner's rating. */
export function ratingField(rating: number | undefined): TemplateResult {
  return html`<input name="rating" type="number" min="100" max="3000" inputmode="numeric" required
    .value=${rating === undefined ? '' : String(Math.round(rating))} />`;
}
