import { html, type TemplateResult } from 'lit';

export function table(headings: string[], rows: unknown): TemplateResult {
  return html`<table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
