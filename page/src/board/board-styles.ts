import { css, unsafeCSS } from 'lit';
import { SQUARE_COLORS } from './geometry.ts';

/** Draws a square's `data-rank` and `data-file` in its corners. */
export const coordinateStyles = css`
  .square::before {
    content: attr(data-rank);
    position: absolute;
    top: 4%;
    left: 4%;
  }
  .square::after {
    content: attr(data-file);
    position: absolute;
    right: 5%;
    bottom: 4%;
  }
`;

export const boardStyles = css`
  :host {
    position: relative;
    display: block;
    aspect-ratio: 1;
    container-type: inline-size;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    forced-color-adjust: none;
  }
  /* It shows a line of the coach's, and not its own position. */
  :host(.line) {
    outline: 3px solid var(--focus);
  }
  [role="grid"] {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-rows: repeat(8, 1fr);
    overflow: hidden;
    border-radius: 4px;
    box-shadow: var(--shadow);
  }
  [role="row"] {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
  }

  .square {
    --wash: transparent;
    --mark: rgb(20 85 30 / 0.5);
    position: relative;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: var(--sign, none), linear-gradient(var(--wash), var(--wash)), var(--light-square);
    color: var(--on-light-square);
    font:
      700 max(9px, 1.9cqi) / 1 system-ui,
      sans-serif;
    touch-action: manipulation;
  }
  .dark {
    background-color: var(--dark-square);
    color: var(--on-dark-square);
  }
  ${coordinateStyles}
  .square:focus-visible {
    outline: 3px solid #1565c0;
    outline-offset: -3px;
  }

  .last {
    --wash: ${unsafeCSS(SQUARE_COLORS.lastMove)};
  }
  .premoving .square {
    --mark: rgb(20 30 85 / 0.45);
  }
  .selected {
    --wash: var(--mark);
  }
  .premove {
    --wash: rgb(20 30 85 / 0.45);
  }
  .check {
    --sign: radial-gradient(#f00, #e70000 25%, rgb(169 0 0 / 0) 70%);
  }
  .target {
    --sign: radial-gradient(var(--mark) 19%, transparent 20%);
    cursor: pointer;
  }
  .target.occupied {
    --sign: radial-gradient(transparent 79%, var(--mark) 80%);
  }
  .target.under {
    --sign: none;
    --wash: rgb(20 85 30 / 0.3);
  }
  @media (hover: hover) {
    .target:hover {
      --sign: none;
      --wash: rgb(20 85 30 / 0.3);
    }
  }
  /* Elsewhere on the board a finger still scrolls the page. */
  .drawing .square,
  .movable {
    cursor: grab;
    touch-action: none;
  }

  .piece,
  svg {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
  .piece {
    width: 12.5%;
    height: 12.5%;
    transition: translate 0.18s ease-out;
    will-change: translate;
  }
  .piece.dropped {
    z-index: 1;
    transition: none;
  }
  .piece.dragged {
    z-index: 2;
    scale: 1.08;
    transition: none;
  }
  @media (prefers-reduced-motion: reduce) {
    .piece {
      transition: none;
    }
  }

  svg {
    width: 100%;
    height: 100%;
  }
  .arrow,
  .ring {
    color: #15781b;
    fill: currentColor;
  }
  .arrow.suggested,
  .blue {
    color: #0b4fa8;
  }
  .red {
    color: #b3261e;
  }
  .yellow {
    color: #e68f00;
  }
  .ring {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.07;
    opacity: 0.8;
  }
`;
