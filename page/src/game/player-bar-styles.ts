import { css } from 'lit';

export const playerBarStyles = css`
  :host {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 46px;
  }
  .badge {
    position: relative;
    flex: none;
    width: 36px;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--line);
    --ink: #292724;
  }
  .white {
    --skin: #fafafa;
  }
  .black {
    --skin: #33302c;
    --ink: #fafafa;
  }
  .red {
    --skin: #d8342c;
    --ink: #fff;
  }
  .yellow {
    --skin: #f6c915;
  }
  .badge.to-move {
    box-shadow:
      0 0 0 2px var(--page),
      0 0 0 4px var(--accent);
  }
  .badge .icon {
    position: absolute;
    right: -6px;
    bottom: -3px;
    width: 16px;
    height: 16px;
    padding: 1px;
    border-radius: 50%;
    background: var(--panel);
  }
  /* It keeps to the bar's height, so that the board never moves, and opens over it on demand. */
  .thought {
    position: relative;
    flex: 1 0 20%;
    height: 40px;
    margin-left: 8px;
  }
  .thought::before {
    content: "";
    position: absolute;
    top: 16px;
    left: -8px;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--cloud);
    box-shadow: -6px 3px 0 -1.5px var(--cloud);
  }
  .thought p {
    position: absolute;
    top: 50%;
    z-index: 4;
    max-width: 100%;
    padding: 3px 12px;
    border-radius: 18px;
    background: var(--cloud);
    font-size: 0.8rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    translate: 0 -50%;
  }
  .thought p:not(:hover, :focus) span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .thought p:is(:hover, :focus) {
    max-width: max(100%, 200px);
    width: max-content;
    box-shadow: var(--shadow);
  }
  :host(:first-of-type) .thought p:is(:hover, :focus) {
    translate: 0 -20px;
  }
  :host(:last-of-type) .thought p:is(:hover, :focus) {
    translate: 0 calc(20px - 100%);
  }
  @media (width < 480px) {
    :is(.taken, .lead):has(~ .thought) {
      display: none;
    }
  }
  button {
    flex: none;
  }
  select {
    min-width: 0;
    max-width: 11em;
    padding: 0 2px;
    border-color: transparent;
    background: var(--page);
    cursor: pointer;
    field-sizing: content;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  select:hover {
    border-color: var(--line);
  }
  .taken {
    display: flex;
    flex: none;
    align-items: end;
    padding: 1px 2px;
    border-radius: var(--radius);
    background: light-dark(transparent, #b5afa5);
    color: #292724;
  }
  .taken img {
    width: 20px;
  }
  .taken small {
    margin: 0 2px 0 -2px;
    font-size: 0.7rem;
    font-weight: 700;
    line-height: 1.1;
  }
`;
