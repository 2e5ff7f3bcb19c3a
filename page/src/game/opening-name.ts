import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Input, isFailure, type NamedLine } from '#core/types.ts';
import { backend } from '../state/connection.ts';
import { Component } from '../ui/component.ts';

const LONGEST_WAIT_FOR_IDLE_MS = 1000;

let pageIsIdle: Promise<unknown> | undefined;

/** The first look-up makes the core fetch the list, which must not delay the first paint. */
function afterFirstPaint(): Promise<unknown> {
  pageIsIdle ??= new Promise((resolve) => {
    if (typeof requestIdleCallback === 'undefined') setTimeout(resolve, LONGEST_WAIT_FOR_IDLE_MS);
    else requestIdleCallback(resolve, { timeout: LONGEST_WAIT_FOR_IDLE_MS });
  });
  return pageIsIdle;
}

/** The name of the last known opening position in a line, or nothing. */
@customElement('rk-opening-name')
export class OpeningName extends Component {
  static override styles = css`
    p {
      padding: 4px 12px;
      border-top: 1px solid var(--line);
    }
  `;

  @property({ attribute: false, hasChanged: (a, b) => JSON.stringify(a) !== JSON.stringify(b) })
  line!: Input<'study.opening'>;
  @state() private opening: NamedLine | undefined;
  #request = new AbortController();

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('line')) void this.#lookUp();
  }

  override render() {
    const { eco, name } = this.opening ?? {};
    return name
      ? html`<p class="muted clipped" title=${name}><strong>${eco}</strong> ${name}</p>`
      : nothing;
  }

  async #lookUp(): Promise<void> {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    await afterFirstPaint();
    const opening = await backend.ask('study.opening', this.line, { signal });
    if (!signal.aborted) this.opening = isFailure(opening) ? undefined : opening;
  }
}
