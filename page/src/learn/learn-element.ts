import { type CSSResultGroup, css } from 'lit';
import { Component } from '../ui/component.ts';
import { panelStyles } from '../ui/panel-styles.ts';

const learnPanelStyles = css`
  p,
  li,
  h2,
  h3 {
    overflow-wrap: anywhere;
  }
  .caption {
    color: var(--muted);
    font-size: 0.8rem;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .tight {
    gap: 6px;
  }
  select {
    min-width: 0;
  }
  progress {
    display: block;
    width: 100%;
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
  .choices button[aria-current="true"] {
    background: var(--accent-wash);
  }
`;

/** A part of the Learn view.  */
export abstract class LearnElement extends Component {
  static override styles: CSSResultGroup[] = [panelStyles, learnPanelStyles];
}
