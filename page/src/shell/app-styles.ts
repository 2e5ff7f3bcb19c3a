import { css } from 'lit';

export const appStyles = css`
  header {
    height: 52px;
    padding: 0 12px;
    gap: 4px;
  }
  h1 {
    margin-right: 14px;
    color: var(--accent-text);
    font-size: 1.35rem;
    letter-spacing: -0.02em;
  }
  h1 .icon {
    width: 26px;
    height: 26px;
  }
  h1.row {
    gap: 2px;
  }
  /* The board makes room for the banner above it. */
  rk-open-seat:not([hidden]) + rk-game-view {
    --above: 92px;
  }
  nav {
    display: flex;
  }
  nav button {
    color: var(--muted);
  }
  nav button[aria-pressed="true"] {
    border-radius: 0;
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
    font-weight: 600;
  }
  header button {
    white-space: nowrap;
  }
  .coach[aria-expanded="true"] {
    background: var(--accent-wash);
  }
  /* The views lay themselves out by the room that the coach leaves them. */
  main {
    container-type: inline-size;
  }
  rk-coach {
    position: fixed;
    z-index: 6;
    inset: 56px 8px 8px auto;
    width: clamp(310px, 28vw + 20px, 360px);
    filter: drop-shadow(0 0 6px rgb(0 0 0 / 0.25));
  }
  @media (width >= 1120px) {
    .with-coach {
      display: grid;
      grid-template-columns: clamp(340px, 24vw, 420px) minmax(0, 1fr);
    }
    rk-coach {
      position: sticky;
      inset: 8px auto auto;
      order: -1;
      width: auto;
      height: calc(100svh - 68px);
      margin: 4px 0 0 12px;
      filter: none;
    }
  }
  /* On a phone it takes what the board leaves of the screen. */
  @media (width < 760px) and (orientation: portrait) {
    .with-coach {
      --sheet: max(260px, 100svh - 100vw - 104px);
      --beyond-board: calc(var(--sheet) + 104px);
      padding-bottom: var(--sheet);
    }
    rk-coach {
      inset: auto 0 0;
      width: auto;
      height: var(--sheet);
    }
  }
  .loading {
    padding: 20vh 16px;
    text-align: center;
  }
  .notice {
    position: fixed;
    z-index: 10;
    inset: auto 0 20px;
    width: fit-content;
    max-width: min(560px, 100vw - 24px);
    margin: auto;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .notice button {
    flex: none;
  }
  @media (width < 760px) {
    header {
      padding: 0 8px;
      gap: 0;
    }
    h1 {
      margin-right: 2px;
    }
    header button {
      padding: 0 8px;
    }
    .wide {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @media (width < 480px) {
    h1,
    .roomy {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (width < 420px) {
    header button {
      padding: 0 4px;
      font-size: 0.9rem;
    }
  }
  @media (width < 380px) {
    header button {
      padding: 0 2px;
    }
  }
  @media (width < 350px) {
    nav button {
      font-size: 0.8rem;
    }
  }
`;
