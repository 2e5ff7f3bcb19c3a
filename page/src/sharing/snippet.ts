import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { copyText } from '../state/notices.ts';
import { Component } from '../ui/component.ts';
import { iconButton } from '../ui/icons.ts';

/** The shell line that gives Claude Code this relay's tools. */
export function connectCommand(relay: { publicUrl: string; authRequired: boolean }): string {
  const key = relay.authRequired ? ' --header "Authorization: Bearer $CHESS_API_KEY"' : '';
  return `claude mcp add --transport http chess ${relay.publicUrl}/mcp${key}`;
}

/** A labelled text with a button that copies it. */
@customElement('rk-snippet')
export class Snippet extends Component {
  static override styles = css`
    .row {
      align-items: start;
      gap: 0;
      margin-top: 4px;
      border-radius: var(--radius);
      background: var(--raised);
    }
    code {
      padding: 8px 0 8px 10px;
      font-size: 0.78rem;
      white-space: pre-line;
    }
  `;

  @property() label = '';
  @property() text = '';

  override render() {
    return html`
      <p class="muted">${this.label}</p>
      <div class="row">
        <code class="grow">${this.text}</code>
        ${iconButton('copy', `Copy: ${this.label}`, () => copyText(this.text))}
      </div>
    `;
  }
}
