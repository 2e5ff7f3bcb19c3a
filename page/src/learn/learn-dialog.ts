import { css } from 'lit';
import { Dialog } from '../ui/dialog.ts';

/** A dialog of the Learn view. */
export abstract class LearnDialog extends Dialog {
  static override styles = css`
    label.row > span:first-child {
      flex-basis: 5.2em;
    }
    p {
      overflow-wrap: anywhere;
    }
  `;
}
