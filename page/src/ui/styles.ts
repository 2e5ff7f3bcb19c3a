import { css } from 'lit';

/** What every element shares: controls, panels and a few helpers. Its layer lets an element's own rules win. */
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
    h2 {
      font-size: 1rem;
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
    input {
      accent-color: var(--accent);
      min-width: 0;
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
      button:not(.primary, .danger, :disabled, [aria-disabled="true"]):hover {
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
    .grow {
      flex: 1;
      min-width: 0;
    }
    .muted {
      color: var(--muted);
      font-size: 0.875rem;
    }
    .error {
      color: var(--danger);
      font-size: 0.875rem;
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
