import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type ArenaView as Arena, isFailure } from '#core/types.ts';
import { RelayApi } from '../relay/api.ts';
import { progressOf } from '../shared/arena-wording.ts';
import { isChess } from '../shared/sides.ts';
import { WHOLE } from '../shared/usage.ts';
import { addressOf, LOBBY } from '../state/router.ts';
import { Component } from '../ui/component.ts';
import { crossTable, standingsTable, tableStyles } from './arena-tables.ts';
import '../lobby/game-list.ts';
import './rating-plot.ts';

const REFRESH_MS = 1000;

function panel(heading: string, content: TemplateResult) {
  return html`<section class="panel stack"><h3>${heading}</h3>${content}</section>`;
}

/** One arena as it goes on. What it last showed stays when the relay has gone. */
@customElement('rk-arena-view')
export class ArenaView extends Component {
  static override styles = [
    tableStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 12px;
        max-width: 1040px;
        margin: auto;
        padding: 8px 12px 24px;
      }
      section {
        align-content: start;
        padding: 14px;
      }
      h2 {
        font-size: 1.25rem;
        overflow-wrap: anywhere;
      }
      h3 {
        font-size: 1rem;
      }
      header .row {
        gap: 4px 12px;
      }
      header .grow {
        flex-basis: 12em;
      }
      .pair {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
        gap: 12px;
      }
    `,
  ];

  @property() arenaId = '';
  @state() private arena: Arena | undefined;
  @state() private error = '';

  // Watching needs no key.
  readonly #api = new RelayApi(async () => undefined);
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('arenaId')) return;
    this.arena = undefined;
    void this.#refresh();
  }

  async #refresh(): Promise<void> {
    const { arenaId } = this;
    const arena = await this.#api.get<Arena>(`arenas/${arenaId}`);
    if (!this.isConnected || arenaId !== this.arenaId) return;
    this.error = isFailure(arena) ? arena.message : '';
    if (!isFailure(arena)) this.arena = arena;
    clearTimeout(this.#timer);
    const isMissing = isFailure(arena) && arena.error === 'not_found';
    if (!isMissing && this.arena?.status !== 'finished')
      this.#timer = setTimeout(() => this.#refresh(), REFRESH_MS);
  }

  override render() {
    const { arena } = this;
    if (!arena)
      return html`<p class="error" ?hidden=${!this.error}>${this.error} <a href=${addressOf(LOBBY)}>Go to the lobby</a></p>`;
    const scale = arena.isAnchored
      ? "Elo is on the scale of Rookery's engine levels, where level 1 is 0."
      : 'No rated engine level plays here, so Elo is relative to the anchor.';
    const liveGames = arena.liveGames.map((game) => ({ ...game, onRelay: true }));
    return html`
      ${this.#renderHeader(arena)}
      ${panel('Standings', html`${standingsTable(arena.standings)}<p class="muted">${scale} Forfeits and aborted games do not count towards it.</p>`)}
      <div class="pair">
        ${panel('Ratings', html`<rk-rating-plot .standings=${arena.standings}></rk-rating-plot>`)}
        ${panel('Cross table', crossTable(arena.standings))}
      </div>
      ${liveGames.length > 0 ? panel('Live games', html`<rk-game-list readonly .games=${liveGames}></rk-game-list>`) : nothing}
    `;
  }

  #renderHeader(arena: Arena) {
    const facts = [
      progressOf(arena),
      arena.gamesAborted > 0 && `${arena.gamesAborted} aborted`,
      arena.tokenCap
        ? `${WHOLE.format(arena.tokens)} of at most ${WHOLE.format(arena.tokenCap)} tokens`
        : arena.tokens > 0 && `${WHOLE.format(arena.tokens)} tokens`,
    ];
    const files = { JSON: '', CSV: '/csv', ...(isChess(arena) && { PGN: '/pgn' }) };
    return html`
      <header class="stack">
        <h2>${arena.name}</h2>
        <div class="row wrap">
          <progress aria-label="Games played" max=${arena.gamesPlanned} value=${arena.gamesEnded}></progress>
          <span class="muted grow">${facts.filter(Boolean).join(' · ')}</span>
          ${Object.entries(files).map(([name, rest]) => html`<a href="api/arenas/${arena.id}${rest}" download>${name}</a>`)}
        </div>
        ${this.error || arena.problem ? html`<p class="error">${this.error || arena.problem}</p>` : nothing}
      </header>
    `;
  }
}
