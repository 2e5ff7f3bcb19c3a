import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RelayInfo, Summary } from '#core/types.ts';
import { type ArenaSummary, progressOf } from '../backend/arena-types.ts';
import { GAMES_A_PAGE } from '../relay/paging.ts';
import { connectCommand } from '../sharing/snippet.ts';
import { emit } from '../ui/events.ts';
import { presetsFor } from '../ui/presets.ts';
import { baseStyles } from '../ui/styles.ts';
import './game-list.ts';

/**
 * A relay's games and this browser's own, and the ways to start another.
 *
 * @fires new-game-asked
 * @fires more-games-asked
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
  @property({ type: Number }) pages = 1;
  /** Whether the address names a game that could not be fetched. */
  @property({ type: Boolean }) awaitsGame = false;
  /** Unset while the relay does not answer. */
  @property({ attribute: false }) relay: RelayInfo | undefined;

  override render() {
    const { games, relay } = this;
    const outage = 'The relay does not answer. You can still play in this browser.';
    return html`
      <div class="stack">
        ${this.awaitsGame ? html`<section class="panel" role="status">Reconnecting to the relay… Your game opens as soon as it answers.</section>` : nothing}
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
        ${this.#renderShared('In progress', 'active', relay ? 'Nobody is playing just now.' : outage)}
        ${renderGames(
          'In this browser only',
          games.filter(({ onRelay }) => !onRelay),
        )}
        ${this.#renderShared('Finished', 'finished')}
      </div>
    `;
  }

  #renderShared(heading: string, status: Summary['status'], ifNone?: string) {
    const all = this.games.filter((game) => game.onRelay && game.status === status);
    const shown = all.slice(0, this.pages * GAMES_A_PAGE[status]);
    if (status === 'active')
      shown.sort((a, b) => Number(Boolean(b.yours?.length)) - Number(Boolean(a.yours?.length)));
    return html`
      ${renderGames(heading, shown, ifNone)}
      ${all.length > shown.length ? html`<button @click=${() => emit(this, 'more-games-asked')}>Show more games</button>` : nothing}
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
