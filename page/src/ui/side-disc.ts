import { css } from 'lit';

/** For a span of the classes `disc` and a side, which stands before a player's name. */
export const sideDiscStyles = css`
  .disc {
    flex: none;
    width: 11px;
    height: 11px;
    border: 1px solid var(--muted);
    border-radius: 50%;
    background: #fff;
    forced-color-adjust: none;
  }
  .disc.black {
    background: #1b1a18;
  }
`;
