import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { ArenaSummary } from '#core/types.ts';
import { GAMES_A_PAGE } from '../relay/paging.ts';
import { progressOf } from '../shared/arena-wording.ts';
import type { Summary } from '../shared/game.ts';
import { connectCommand } from '../sharing/snippet.ts';
import { backend, relay } from '../state/connection.ts';
import { addressOf, router } from '../state/router.ts';
import { Component } from '../ui/component.ts';
import { emit } from '../ui/events.ts';
import { presetsFor } from '../ui/presets.ts';
import { savedGames } from './saved-games.ts';
import './game-list.ts';

const REFRESH_MS = 2000;

/**
 * A relay's games and this browser's own, and the ways to start another.
 *
 * @fires new-game-asked
 */
@customElement('rk-lobby')
export class Lobby extends Component {
  static override styles = css`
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
    ::slotted(*) {
      border-radius: var(--radius);
      background: var(--panel);
      box-shadow: var(--shadow);
    }
    @media (width >= 800px) {
      :host {
        grid-template-columns: 340px minmax(0, 1fr);
      }
    }
  `;

  @state() private arenas: ArenaSummary[] = [];

  protected override firstUpdated(): void {
    void this.#poll();
  }

  async #poll(): Promise<void> {
    if (!document.hidden || !savedGames.list) await this.#refresh();
    setTimeout(() => this.isConnected && this.#poll(), REFRESH_MS);
  }

  async #refresh(): Promise<void> {
    const [info, arenas] = await Promise.all([backend.relayInfo(), backend.listArenas()]);
    [relay.info, this.arenas] = [info, arenas];
    // The address still names the game that could not be opened during the outage.
    if (info && this.isConnected && router.route.name === 'game') router.followAddress();
    await savedGames.refresh();
  }

  override render() {
    const { info } = relay;
    const awaitsGame = !info && router.route.name === 'game';
    const local = savedGames.list?.filter(({ onRelay }) => !onRelay) ?? [];
    const outage = 'The relay does not answer. You can still play in this browser.';
    return html`
      <div class="stack">
        ${awaitsGame ? html`<section class="panel" role="status">Reconnecting to the relay… Your game opens as soon as it answers.</section>` : nothing}
        <slot name="welcome"></slot>
        <section class="panel stack">
          <h2>Start a game</h2>
          <div class="halves">
            ${presetsFor(info).map((preset) => html`<button @click=${() => emit(this, 'new-game-asked', preset)}>${preset.name}</button>`)}
          </div>
        </section>
        ${
          info
            ? html`<section class="panel stack">
              <h2>Bring an agent</h2>
              <rk-snippet label="Connect Claude Code, once" text=${connectCommand(info)}></rk-snippet>
              <rk-snippet label="Then tell it" text="Start a chess game against me, give me the link, and play it to the end."></rk-snippet>
              <p class="muted">For Claude Desktop and Codex, run <code>rookery doctor</code>.</p>
            </section>`
            : nothing
        }
      </div>
      <div class="stack" ?hidden=${!savedGames.list}>
        ${renderArenas(this.arenas)}
        ${this.#renderShared('In progress', 'active', info ? 'Nobody is playing just now.' : outage)}
        ${renderGames('In this browser only', local)}
        ${this.#renderShared('Finished', 'finished')}
      </div>
    `;
  }

  #renderShared(heading: string, status: Summary['status'], ifNone?: string) {
    const all = savedGames.list?.filter((game) => game.onRelay && game.status === status) ?? [];
    const shown = all.slice(0, savedGames.pages * GAMES_A_PAGE[status]);
    if (status === 'active')
      shown.sort((a, b) => Number(Boolean(b.yours?.length)) - Number(Boolean(a.yours?.length)));
    return html`
      ${renderGames(heading, shown, ifNone)}
      ${all.length > shown.length ? html`<button @click=${() => savedGames.showMore()}>Show more games</button>` : nothing}
    `;
  }
}

function renderArenas(arenas: ArenaSummary[]) {
  if (arenas.length === 0) return nothing;
  return html`
    <section class="panel stack" aria-label="Arenas">
      <h2>Arenas</h2>
      ${arenas.map((arena) => html`<p><a href=${addressOf({ name: 'arena', id: arena.id })}>${arena.name}</a> <span class="muted">${progressOf(arena)}</span></p>`)}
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
