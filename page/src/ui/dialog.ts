import { type CSSResultGroup, css, html } from 'lit';
import { query, state } from 'lit/decorators.js';
import { isFailure } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import { report } from '../state/notices.ts';
import { Component } from './component.ts';
import { iconButton } from './icons.ts';

/** The frame of every dialog. The native element brings focus handling and the Escape key. */
export abstract class Dialog extends Component {
  static override styles: CSSResultGroup = css`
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
  `;

  protected abstract readonly heading: string;
  /** Only for a dialog in which nothing can be half done. */
  protected readonly closesOnClickOutside: boolean = false;
  @state() protected error = '';
  @query('dialog') private dialog!: HTMLDialogElement;

  protected abstract renderContent(): unknown;

  async open(): Promise<void> {
    await this.updateComplete;
    this.dialog.showModal();
  }

  close(): void {
    this.dialog.close();
  }

  /** Closes once the step has worked. Otherwise it stays open with the error and what was typed. */
  protected async closeAfter(step: Done | Promise<Done>): Promise<boolean> {
    const done = await step;
    this.error = isFailure(done) ? done.message : '';
    if (isFailure(done)) return false;
    this.close();
    return report(done);
  }

  /** Resolves to the value of the button that closed it, if one did. */
  protected async openUntilClosed(): Promise<string> {
    await this.open();
    this.dialog.returnValue = '';
    return new Promise((resolve) =>
      this.dialog.addEventListener('close', () => resolve(this.dialog.returnValue), { once: true }),
    );
  }

  override render() {
    const closeOnBackdrop = (event: Event) =>
      this.closesOnClickOutside && event.target === this.dialog && this.close();
    return html`
      <dialog class="panel" aria-labelledby="title" @mousedown=${closeOnBackdrop}>
        <div class="stack">
          <div class="row">
            <h2 id="title" class="grow">${this.heading}</h2>
            ${iconButton('close', 'Close', () => this.close())}
          </div>
          ${this.renderContent()}
        </div>
      </dialog>
    `;
  }
}
