import { css } from 'lit';
import { sideDiscStyles } from '../ui/side-disc.ts';

export const gamesStyles = css`
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-items: start;
    max-width: 1100px;
    margin: auto;
    padding: 4px 8px 16px;
  }
  .layout.empty {
    max-width: 460px;
  }
  .welcome {
    padding: 16px 8px 4px;
    font-size: 1.125rem;
    text-align: center;
  }
  .list {
    padding: 12px;
  }
  ul {
    margin: 0 -6px;
    container-type: inline-size;
  }
  li.row {
    gap: 0;
    border-top: 1px solid var(--raised);
  }
  li > span button {
    padding: 0 6px;
    color: var(--muted);
  }
  .game {
    display: grid;
    grid-template-columns: minmax(0, 5fr) 3em minmax(0, 6fr);
    gap: 0 12px;
    padding: 5px 6px;
    text-align: left;
  }
  .player {
    display: flex;
    align-items: baseline;
    gap: 6px;
    font-variant-numeric: tabular-nums;
  }
  .own .clipped {
    font-weight: 600;
  }
  ${sideDiscStyles}
  .player .grow {
    flex: 1 0 auto;
  }
  .outcome {
    font-size: 0.875rem;
    font-weight: 600;
    text-align: center;
  }
  .won {
    color: var(--accent-text);
  }
  .lost {
    color: var(--danger);
  }
  .about span {
    display: block;
  }
  .place {
    text-align: center;
  }
  .undo {
    position: fixed;
    z-index: 6;
    inset: auto 0 72px;
    width: fit-content;
    margin: auto;
  }
  .undo .panel {
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--line);
  }

  @container (width < 520px) {
    .game {
      grid-template-columns: minmax(0, 1fr) 2.6em;
      gap: 0 8px;
    }
    .about {
      grid-column: 1 / -1;
      font-size: 0.8rem;
    }
  }

  @media (width < 900px) {
    .layout:not(.empty, .with-sources) rk-source-panel {
      display: none;
    }
  }

  @media (width >= 900px) {
    .layout:not(.empty) {
      grid-template-columns: 320px minmax(0, 1fr);
    }
    .sources {
      display: none;
    }
  }
`;
