import { css } from 'lit';

/**
 * Adapts the game view's layout to Analysis and Learn: a heading stands above the board, and
 * panels replace the agent's. `--surround` is the height that the board has to leave free.
 */
export const studyLayoutStyles = css`
  .side {
    margin-top: 8px;
  }
  .heading {
    padding: 0 8px;
  }
  .heading h2 {
    font-weight: 600;
  }
  .panels {
    grid-area: agent;
    align-content: start;
    margin: 10px 8px 0;
  }
  .controls {
    order: 0;
    border-top: 1px solid var(--line);
    border-bottom: 0;
  }
  .steps,
  .extras {
    gap: 0;
    padding: 2px;
    border-top: 1px solid var(--line);
  }
  .steps button,
  .extras button {
    flex: auto;
  }
  .extras button {
    min-height: 30px;
    padding: 0 4px;
    font-size: 0.8rem;
  }

  @media (width < 760px) or (height < 480px) {
    .steps {
      order: -2;
      border-top: 0;
      border-bottom: 1px solid var(--line);
    }
  }

  @media (width >= 760px) and (height >= 480px) {
    :host {
      --board: max(260px, min(100cqw - var(--side) - 48px, 100svh - var(--surround)));
    }
    .heading {
      padding: 0;
    }
    .side {
      margin: 4px 0 0;
    }
    .panels {
      margin: 12px 0 0;
    }
  }

  @media (height >= 480px) {
    @container (width >= 1180px) {
      :host {
        --board: max(260px, min(100cqw - 2 * var(--side) - 64px, 100svh - var(--surround)));
      }
      .panels {
        margin: 0 -4px;
        padding: 4px;
        overflow-y: auto;
        contain: size;
      }
    }
  }
`;
