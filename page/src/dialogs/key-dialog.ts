import { html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Dialog } from '../ui/dialog.ts';

@customElement('rk-key-dialog')
class KeyDialog extends Dialog {
  protected override readonly heading = 'This relay needs its key';
  @property() complaint = '';
  @query('input') private field!: HTMLInputElement;

  async ask(): Promise<string | undefined> {
    return (await this.openUntilClosed()) === 'use' ? this.field.value.trim() : undefined;
  }

  protected override renderContent() {
    return html`
      <form class="stack" method="dialog">
        <p class="muted">Watching is free, but starting and joining games takes the relay's API key. It is kept in this browser.</p>
        <label class="row"><span>Key</span><input class="grow" type="password" pattern="[ -~]+" required autofocus /></label>
        <p class="error" role="alert">${this.complaint}</p>
        <button class="primary" value="use">Use this key</button>
      </form>
    `;
  }
}

let answer: Promise<string | undefined> | undefined;

/** Resolves to nothing if the person backs out. Callers who ask meanwhile get the same answer. */
export function askForKey(complaint: string): Promise<string | undefined> {
  if (answer) return answer;
  const dialog = document.body.appendChild(Object.assign(new KeyDialog(), { complaint }));
  answer = dialog.ask().finally(() => {
    dialog.remove();
    answer = undefined;
  });
  return answer;
}
