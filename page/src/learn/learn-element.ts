import { type CSSResultGroup, css } from 'lit';
import { Component } from '../ui/component.ts';
import { panelStyles } from '../ui/panel-styles.ts';

const ownStyles = css`
  p,
  li,
  h2,
  h3 {
    overflow-wrap: anywhere;
  }
  h3.caption {
    font-size: 0.8rem;
  }
  select {
    min-width: 0;
  }
  /* A list whose buttons line up with the text round it. */
  .choices {
    margin: 0 -6px;
  }
  .choices button {
    display: flex;
    justify-content: start;
    gap: 8px;
  }
`;

export const learnStyles = [panelStyles, ownStyles];

/** A part of the Learn view. */
export abstract class LearnElement extends Component {
  static override styles: CSSResultGroup = learnStyles;
}
