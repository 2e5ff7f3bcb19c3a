import { css, html, LitElement, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { iconButton } from './icons.ts';
import { baseStyles } from './styles.ts';

/** The frame of every dialog. The native element brings focus handling and the Escape key. */
export abstract class Dialog extends LitElement {
  static override styles = [
    baseStyles,
    css`
      dialog {
        width: min(460px, 100vw - 16px);
        max-width: none;
        max-height: none;
        padding: 0;
        border: 0;
        color: inherit;
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 0.5);
      }
      dialog > .stack {
        gap: 14px;
        max-height: calc(100dvh - 16px);
        padding: 12px 18px 18px;
        overflow-y: auto;
        scroll-padding-bottom: 72px;
      }
      /* However long the dialog is, the button that completes it stays in view. */
      .stack > .primary:last-child {
        position: sticky;
        bottom: 0;
        box-shadow: 0 8px 0 14px var(--panel);
      }
      h2 {
        font-size: 1.15rem;
      }
      input[type="checkbox"] {
        flex: none;
      }
      label.row > span:first-child {
        flex: 0 0 3.6em;
      }
    `,
  ];

  /** Only for a dialog in which nothing can be half done. */
  protected readonly closesOnClickOutside: boolean = false;
  @query('dialog') private dialog!: HTMLDialogElement;

  open(): void {
    this.dialog.showModal();
  }

  close(): void {
    this.dialog.close();
  }

  /** Resolves to the value of the button that closed it, if one did. */
  protected openUntilClosed(): Promise<string> {
    this.dialog.returnValue = '';
    this.open();
    return new Promise((resolve) =>
      this.dialog.addEventListener('close', () => resolve(this.dialog.returnValue), { once: true }),
    );
  }

  protected frame(title: string, content: TemplateResult): TemplateResult {
    const closeOnBackdrop = (event: Event) =>
      this.closesOnClickOutside && event.target === this.dialog && this.close();
    return html`
      <dialog class="panel" aria-labelledby="title" @mousedown=${closeOnBackdrop}>
        <div class="stack">
          <div class="row">
            <h2 id="title" class="grow">${title}</h2>
            ${iconButton('close', 'Close', () => this.close())}
          </div>
          ${content}
        </div>
      </dialog>
    `;
  }
}
