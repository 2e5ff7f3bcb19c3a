import { css } from 'lit';

/** What the panels of the Analysis and Learn views share. */
export const panelStyles = css`
  section,
  article {
    padding: 12px;
  }
  th,
  td {
    padding: 2px 0 2px 8px;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }
  tr > :first-child {
    padding-left: 0;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  thead th {
    color: var(--muted);
  }
  progress {
    display: block;
    width: 100%;
  }
  h3 {
    font-size: 0.875rem;
  }
  li button {
    display: block;
    width: 100%;
    min-height: 26px;
    padding: 3px 6px;
    font-size: 0.875rem;
    text-align: left;
    overflow-wrap: anywhere;
  }
`;
