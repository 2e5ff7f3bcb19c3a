import { css } from 'lit';

/** The layout of the Learn view's sections that have no board: cards, in two columns where they fit. */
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
  td button {
    min-height: 28px;
    padding: 0 8px;
  }
  tbody tr {
    border-top: 1px solid var(--raised);
  }
`;
