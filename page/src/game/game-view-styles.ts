import { css } from 'lit';

/** A phone stacks everything. Wider screens put the moves, then the agent, beside the board. */
export const gameViewStyles = css`
  :host {
    --bars: 92px;
    --gauge: 8px;
    /* Below the board there is room for an offer or the result, and a note. */
    --board: min(100vw, 100svh - var(--beyond-board, 250px));
    display: grid;
    grid-template: "table" "side" "agent" / minmax(0, 1fr);
    gap: 2px;
    padding-bottom: 16px;
  }
  .table {
    grid-area: table;
    justify-self: center;
    width: max(var(--board), 260px);
    max-width: 100%;
  }
  .table rk-player-bar {
    padding: 0 8px;
  }
  .stage {
    display: flex;
  }
  .surface {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  rk-eval-bar {
    flex: none;
    width: var(--gauge);
  }
  .side {
    grid-area: side;
    display: flex;
    flex-direction: column;
    margin: 0 8px;
    overflow: hidden auto;
  }
  .controls {
    order: -1;
    padding: 6px 8px 8px;
    border-bottom: 1px solid var(--line);
  }
  .side > rk-move-entry {
    padding: 8px;
    border-top: 1px solid var(--line);
  }
  ::slotted(rk-welcome) {
    flex: none;
    order: -2;
    border-bottom: 1px solid var(--line);
  }
  .note {
    max-height: calc(2lh + 6px);
    padding: 3px 8px;
    overflow-y: auto;
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
  .advice {
    flex: none;
    max-height: 40vh;
    overflow-y: auto;
  }
  rk-move-list {
    flex: none;
    height: 200px;
  }
  slot:not([name]) {
    grid-area: agent;
    display: block;
    min-width: 0;
    margin: 10px 8px 0;
  }

  @media (width >= 760px) and (height >= 480px) {
    :host {
      --gauge: 20px;
      --side: clamp(290px, 28vw, 340px);
      --board: max(260px, min(100cqw - var(--side) - 48px, 100svh - 152px - var(--above, 0px)));
      grid-template: "table side" "agent agent" / var(--board) var(--side);
      justify-content: center;
      gap: 0 16px;
    }
    .table rk-player-bar {
      padding: 0 0 0 3px;
    }
    .stage {
      gap: 6px;
    }
    /* The panel takes its height from the board, however long the game is. */
    .side {
      min-height: 360px;
      margin: calc(var(--bars) / 2) 0;
      contain: size;
    }
    .controls {
      order: 0;
      padding: 10px 12px;
      border-top: 1px solid var(--line);
      border-bottom: 0;
    }
    rk-move-list {
      flex: 1 1 90px;
      height: auto;
    }
    .advice {
      flex: 0 1 auto;
    }
    slot:not([name]) {
      margin: 8px 0 0;
    }
  }

  /* A phone held sideways has the board on the left, and all else beside it. */
  @media (height < 480px) and (orientation: landscape) {
    :host {
      --board: min(100svh - 56px, 100vw - 280px);
      grid-template:
        "table top" auto
        "table side" 1fr
        "table bottom" auto
        "agent agent" / var(--board) minmax(0, 440px);
      justify-content: center;
      gap: 0;
      padding-left: 8px;
    }
    .table {
      display: contents;
    }
    .table > * {
      grid-area: bottom;
    }
    .table > :first-child {
      grid-area: top;
    }
    .table > :nth-child(2) {
      grid-area: table;
    }
    .side {
      overflow-y: auto;
      contain: size;
    }
  }

  @media (height >= 480px) {
    @container (width >= 1180px) {
      :host {
        --side: clamp(290px, 22vw, 360px);
        --board: max(
          260px,
          min(100cqw - 2 * var(--side) - 64px, 100svh - 152px - var(--above, 0px))
        );
        grid-template: "agent table side" / var(--side) var(--board) var(--side);
        padding-bottom: 0;
      }
      slot:not([name]) {
        margin: calc(var(--bars) / 2) 0;
        contain: size;
      }
      slot:not([name])::slotted(*) {
        height: 100%;
      }
    }
  }
`;
