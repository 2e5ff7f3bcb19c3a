import { css } from 'lit';

/** What the panels beside the analysis board share. */
export const panelStyles = css`
  section {
    padding: 12px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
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
  h3 {
    font-size: 0.875rem;
  }
  ul {
    list-style: none;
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
  progress {
    accent-color: var(--accent);
  }
`;
