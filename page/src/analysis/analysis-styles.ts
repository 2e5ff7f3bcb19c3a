import { css } from 'lit';

/** Adds to the study layout. The graph goes below the board. */
export const analysisStyles = css`
  :host {
    --surround: 172px;
  }
  .heading {
    min-height: 46px;
    gap: 4px;
  }
  .heading button {
    padding: 0 8px;
    white-space: nowrap;
  }
  rk-eval-graph {
    margin: 8px 8px 0;
  }
  .controls.stack {
    gap: 6px;
    padding: 8px;
  }
  rk-move-tree {
    flex: none;
    height: 200px;
  }

  @media (width < 760px) and ((height >= 480px) or (orientation: portrait)) {
    :host {
      display: flex;
      flex-direction: column;
    }
    .table {
      order: -2;
      align-self: center;
    }
    /* Until there is a review, the button that starts one matters more than the moves. */
    .panels.unreviewed {
      order: -1;
    }
    rk-move-verdict {
      order: -1;
    }
  }

  @media (width >= 760px) and (height >= 480px) {
    rk-eval-graph {
      margin: 8px 0 0;
    }
    .side {
      min-height: min(640px, 100svh - 68px);
    }
    .advice {
      flex: none;
    }
    rk-move-tree {
      flex: 1 1 60px;
      height: auto;
    }
  }

  @media (width >= 1180px) and (height >= 480px) {
    .side {
      min-height: calc(100svh - 68px);
    }
  }
`;
