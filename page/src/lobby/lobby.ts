import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RelayInfo, Summary } from '#core/types.ts';
import { type ArenaSummary, progressOf } from '../arena/arena-types.ts';
import { connectCommand } from '../relay/snippet.ts';
import { emit } from '../shared/events.ts';
import { presetsFor } from '../shared/presets.ts';
import { baseStyles } from '../shared/styles.ts';
import './game-list.ts';

/**
 * A relay's games and this browser's own, and the ways to start another.
 *
 * @fires new-game-asked
 */
@customElement('rk-lobby')
export class Lobby extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        align-items: start;
        gap: 16px;
        max-width: 1040px;
        margin: auto;
        padding: 8px 12px 24px;
      }
      section {
        padding: 14px;
      }
      .presets {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 8px;
      }
      @media (width >= 800px) {
        :host {
          grid-template-columns: 340px minmax(0, 1fr);
        }
      }
    `,
  ];

  @property({ attribute: false }) games: Summary[] = [];
  @property({ attribute: false }) arenas: ArenaSummary[] = [];
  /** Unset while the relay does not answer. */
  @property({ attribute: false }) relay: RelayInfo | undefined;

  override render() {
    const { games, relay } = this;
    const shared = (status: Summary['status']) =>
      games.filter((game) => game.onRelay && game.status === status);
    return html`
      <div class="stack">
        <section class="panel stack">
          <h2>Start a game</h2>
          <div class="presets">
            ${presetsFor(relay).map((preset) => html`<button @click=${() => emit(this, 'new-game-asked', preset)}>${preset.name}</button>`)}
          </div>
        </section>
        ${
          relay
            ? html`<section class="panel stack">
              <h2>Bring an agent</h2>
              <rk-snippet label="Connect Claude Code, once" text=${connectCommand(relay)}></rk-snippet>
              <rk-snippet label="Then tell it" text="Start a chess game against me, give me the link, and play it to the end."></rk-snippet>
              <p class="muted">For Claude Desktop and Codex, run <code>rookery doctor</code>.</p>
            </section>`
            : nothing
        }
      </div>
      <div class="stack">
        ${renderArenas(this.arenas)}
        ${renderGames('In progress', shared('active'), relay ? 'Nobody is playing just now.' : 'The relay does not answer. You can still play in this browser.')}
        ${renderGames(
          'In this browser only',
          games.filter(({ onRelay }) => !onRelay),
        )}
        ${renderGames('Finished', shared('finished'))}
      </div>
    `;
  }
}

function renderArenas(arenas: ArenaSummary[]) {
  if (arenas.length === 0) return nothing;
  return html`
    <section class="panel stack" aria-label="Arenas">
      <h2>Arenas</h2>
      ${arenas.map((arena) => html`<p><a href="#/arena/${arena.id}">${arena.name}</a> <span class="muted">${progressOf(arena)}</span></p>`)}
    </section>
  `;
}

function renderGames(heading: string, games: Summary[], ifNone?: string) {
  if (games.length === 0 && !ifNone) return nothing;
  return html`
    <section class="panel stack" aria-label=${heading}>
      <h2>${heading}</h2>
      ${games.length > 0 ? html`<rk-game-list .games=${games}></rk-game-list>` : html`<p class="muted">${ifNone}</p>`}
    </section>
  `;
}
