import { css } from 'lit';

/** Adds to the study layout. The graph goes below the board. */
export const analysisStyles = css`
  :host {
    --surround: 172px;
  }
  :host(.with-players) {
    --surround: 196px;
  }
  rk-game-players {
    margin: 2px 8px -6px;
  }
  rk-key-moments {
    grid-area: moments;
    margin: 8px 8px 0;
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
  /* They keep their room. While the person looks for a move, the notes would give it away. */
  .withheld,
  .trying :is(rk-move-tree, rk-tree-controls) {
    visibility: hidden;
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
    /* The reason has to be in view with the board. */
    rk-eval-graph {
      --height: 40px;
    }
  }

  @media (height < 480px) and (orientation: landscape) {
    :host {
      grid-template-areas: "table top" "table moments" "table side" "players bottom" "agent agent";
      grid-template-rows: auto auto minmax(300px, 1fr) auto auto;
    }
    .table > .stage {
      align-self: start;
    }
    .table > rk-game-players {
      grid-area: players;
    }
  }

  @media (width >= 760px) and (height >= 480px) {
    :host {
      grid-template-areas: "table moments" "table side" "agent agent";
      grid-template-rows: auto 1fr auto;
    }
    rk-eval-graph {
      margin: 8px 0 0;
    }
    rk-game-players {
      margin-inline: 0;
    }
    rk-key-moments {
      margin: 4px 0;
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

  @media (height >= 480px) {
    @container (width >= 1180px) {
      :host {
        grid-template-areas: "moments table side" "agent table side";
        grid-template-rows: auto 1fr;
      }
      .side {
        min-height: calc(100svh - 68px);
      }
    }
  }
`;
