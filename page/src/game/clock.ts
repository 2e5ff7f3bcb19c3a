import { css, html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { ClockView, Color } from '#core/types.ts';

const LOW_MS = 10_000;
const TICK_MS = 100;

export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, '0');
  const whole = `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
  return milliseconds < LOW_MS ? `${whole}.${Math.floor(milliseconds / 100) % 10}` : whole;
}

/** Shows one side's time. The core decides when it has run out. */
@customElement('rk-clock')
export class PlayerClock extends LitElement {
  static override styles = css`
    div {
      min-width: 3.4em;
      padding: 1px 10px;
      border-radius: var(--radius);
      background: var(--panel);
      box-shadow: var(--shadow);
      color: var(--muted);
      font-size: 1.5rem;
      font-variant-numeric: tabular-nums;
      font-weight: 600;
      text-align: right;
    }
    .running {
      background: var(--accent-wash);
      color: var(--text);
    }
    .low {
      background: var(--danger-wash);
      color: var(--danger);
    }
  `;

  @property({ attribute: false }) clock!: ClockView;
  @property() side: Color = 'white';
  /** Whose it is, for a screen reader. */
  @property() owner = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override updated(): void {
    clearTimeout(this.#timer);
    if (this.clock.running !== this.side || !this.isConnected) return;
    this.#timer = setTimeout(() => this.requestUpdate(), TICK_MS);
  }

  override render() {
    const running = this.clock.running === this.side;
    const left = Math.max(this.clock[this.side] - (running ? Date.now() - this.clock.since : 0), 0);
    return html`<div role="timer" aria-label="${this.owner}'s clock"
      class=${classMap({ running, low: left < LOW_MS })}>${formatTime(left)}</div>`;
  }
}
