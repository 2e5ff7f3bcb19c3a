import { html } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { Dialog } from '../ui/dialog.ts';

@customElement('rk-key-dialog')
export class KeyDialog extends Dialog {
  @state() private complaint = '';
  @query('input') private field!: HTMLInputElement;
  #answer: Promise<string | undefined> | undefined;

  /** Resolves to nothing if the person backs out. Those who ask meanwhile get the same answer. */
  ask(complaint: string): Promise<string | undefined> {
    this.complaint = complaint;
    this.#answer ??= this.openUntilClosed().then((button) => {
      const key = this.field.value.trim();
      this.field.value = '';
      this.#answer = undefined;
      return button === 'use' ? key : undefined;
    });
    return this.#answer;
  }

  override render() {
    return this.frame(
      'This relay needs its key',
      html`
      <form class="stack" method="dialog">
        <p class="muted">Watching is free, but starting and joining games takes the relay's API key. It is kept in this browser.</p>
        <label class="row"><span>Key</span><input class="grow" type="password" pattern="[ -~]+" required autofocus /></label>
        <p class="error" role="alert">${this.complaint}</p>
        <button class="primary" value="use">Use this key</button>
      </form>
    `,
    );
  }
}
