import { css, html, type TemplateResult } from 'lit';

export const sectionBarStyles = css`
  .bar {
    justify-content: center;
    min-height: 44px;
    padding: 0 8px;
    gap: 2px;
  }
  nav {
    display: flex;
    margin-right: 8px;
    padding: 2px;
    border-radius: 8px;
    background: var(--hover);
  }
  nav button {
    min-height: 30px;
    padding: 0 14px;
  }
  nav button[aria-pressed="true"] {
    background: var(--panel);
    box-shadow: var(--shadow);
    font-weight: 600;
  }
  @media (width < 560px) {
    .bar {
      padding: 0 4px 0 8px;
      gap: 0;
    }
    nav {
      flex: 1;
      margin-right: 2px;
    }
    nav button {
      flex: auto;
      padding: 0 2px;
      font-size: 0.85rem;
    }
  }
`;

/** The buttons that choose a part of a view. They go into a row of the class `bar`. */
export function sectionButtons<Name extends string>(
  sections: Record<Name, [label: string, content: unknown]>,
  shown: Name,
  show: (name: Name) => unknown,
): TemplateResult {
  return html`<nav aria-label="Sections">
    ${(Object.keys(sections) as Name[]).map((name) => html`<button class="plain" aria-pressed=${name === shown} @click=${() => show(name)}>${sections[name][0]}</button>`)}
  </nav>`;
}
