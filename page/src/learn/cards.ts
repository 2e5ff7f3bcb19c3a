import { css, html, type TemplateResult } from 'lit';

/** The layout of a section that has no board: cards, in two columns where they fit. */
export const cardStyles = css`
  :host {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    gap: 12px;
    box-sizing: border-box;
    max-width: 1000px;
    margin: auto;
    padding: 4px 8px 16px;
  }
  section {
    align-content: start;
  }
  .whole {
    grid-column: 1 / -1;
  }
  .totals {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 12px;
  }
  .totals li {
    padding: 10px 12px;
  }
  .totals strong {
    display: block;
    font-size: 1.6rem;
  }
  td button {
    min-height: 28px;
    padding: 0 8px;
  }
  tbody tr {
    border-top: 1px solid var(--raised);
  }
`;

export function card(title: string, content: unknown): TemplateResult {
  return html`<section class="panel stack" aria-label=${title}><h2>${title}</h2>${content}</section>`;
}

export function totals(figures: [value: string | number, name: string][]): TemplateResult {
  return html`<ul class="totals whole">
    ${figures.map(([value, name]) => html`<li class="panel"><strong>${value}</strong> <span class="muted">${name}</span></li>`)}
  </ul>`;
}
