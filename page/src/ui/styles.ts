import { css } from 'lit';

/** What every element shares: controls, panels and a few helpers. An element's own rules override it. */
export const baseStyles = css`
  @layer base {
    :host {
      display: block;
      min-width: 0;
    }
    *,
    ::before,
    ::after {
      box-sizing: border-box;
    }
    :focus-visible {
      outline: 2px solid var(--focus);
      outline-offset: 1px;
    }
    h1,
    h2,
    h3,
    p,
    ol,
    ul {
      margin: 0;
      padding: 0;
    }
    ol,
    ul {
      list-style: none;
    }
    h2 {
      font-size: 1rem;
    }
    summary {
      cursor: pointer;
      font-size: 0.875rem;
    }
    details[open] summary {
      margin-bottom: 8px;
    }
    table {
      width: 100%;
      border-collapse: collapse;
      font-size: 0.875rem;
      font-variant-numeric: tabular-nums;
    }
    a {
      color: var(--accent-text);
    }
    code {
      font:
        0.85em ui-monospace,
        monospace;
      overflow-wrap: anywhere;
    }

    button,
    input,
    select {
      font: inherit;
      color: inherit;
    }
    button,
    select,
    input:where(:not([type="checkbox"])) {
      min-height: 34px;
      padding: 0 10px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--raised);
    }
    input,
    progress {
      accent-color: var(--accent);
      min-width: 0;
    }
    /* A dark accent gets a white track, which looks like a full bar. */
    progress {
      accent-color: var(--accent-text);
    }
    input::placeholder {
      color: var(--muted);
    }
    button {
      display: inline-flex;
      align-items: center;
      justify-content: center;
      gap: 6px;
      cursor: pointer;
      touch-action: manipulation;
    }
    button.plain {
      border-color: transparent;
      background: none;
    }
    button.plain[aria-current="true"] {
      background: var(--accent-wash);
    }
    button.primary {
      border-color: transparent;
      background: var(--accent);
      color: #fff;
      font-weight: 600;
    }
    button.danger {
      border-color: var(--danger);
      background: var(--danger-wash);
      color: var(--danger);
    }
    button:disabled,
    button[aria-disabled="true"] {
      opacity: 0.4;
      cursor: default;
    }
    @media (hover: hover) {
      button:not(
        .primary,
        .danger,
        :disabled,
        [aria-disabled="true"],
        [aria-current="true"]
      ):hover {
        background: var(--hover);
      }
      button.primary:hover {
        filter: brightness(0.92);
      }
    }
    @media (pointer: coarse) {
      button,
      select {
        min-height: 42px;
      }
      /* Below 16px, iOS zooms in on a focused field. */
      input,
      select {
        font-size: 16px;
      }
    }

    .icon {
      flex: none;
      width: 20px;
      height: 20px;
      fill: none;
      stroke: currentColor;
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .panel {
      border-radius: var(--radius);
      background: var(--panel);
      box-shadow: var(--shadow);
    }
    .row {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    .stack {
      display: grid;
      gap: 10px;
      grid-template-columns: minmax(0, 1fr);
    }
    .halves {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 8px;
    }
    .halves > :first-child:nth-last-child(odd) {
      grid-column: 1 / -1;
    }
    .tight {
      gap: 6px;
    }
    .wrap {
      flex-wrap: wrap;
    }
    .grow {
      flex: 1;
      min-width: 0;
    }
    .pill {
      flex: none;
      padding: 1px 9px;
      border-radius: 1em;
      background: var(--raised);
      font-size: 0.8rem;
    }
    .callout {
      margin: 0;
      padding: 8px 10px;
      border-radius: var(--radius);
      background: var(--raised);
    }
    .pill.on {
      color: var(--accent-text);
      font-weight: 600;
    }
    .pill.on,
    .callout.on {
      background: var(--accent-wash);
    }
    .muted,
    .caption {
      color: var(--muted);
      font-size: 0.875rem;
    }
    .caption {
      font-size: 0.8rem;
      letter-spacing: 0.04em;
      text-transform: uppercase;
    }
    .error {
      color: var(--danger);
      font-size: 0.875rem;
    }
    .error:empty {
      display: none;
    }
    .clipped {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .unseen {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
  [hidden] {
    display: none;
  }
`;
