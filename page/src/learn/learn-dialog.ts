import { css } from 'lit';
import { property } from 'lit/decorators.js';
import { Dialog } from '../ui/dialog.ts';
import type { Study } from './study.ts';

/** A dialog of the Learn view. */
export abstract class StudyDialog extends Dialog {
  static override styles = [
    ...Dialog.styles,
    css`
      label.row > span:first-child {
        flex-basis: 5.2em;
      }
      p {
        overflow-wrap: anywhere;
      }
    `,
  ];

  // It changes inside, so every assignment counts.
  @property({ attribute: false, hasChanged: () => true }) study!: Study;
}
