import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type ArenaView as Arena, type EndedGame, isFailure } from '#core/types.ts';
import { RelayApi } from '../relay/api.ts';
import { isChess } from '../shared/sides.ts';
import { addressOf, LOBBY } from '../state/router.ts';
import { Component } from '../ui/component.ts';
import { arenaStyles, factsOf, panel } from './arena-layout.ts';
import { gamesTable, tableStyles } from './arena-tables.ts';
import '../lobby/game-list.ts';
import './arena-results.ts';

const REFRESH_MS = 1000;
const GAMES_A_PAGE = 50;

/** One arena as it goes on. What it last showed stays when the relay has gone. */
@customElement('rk-arena-view')
export class ArenaView extends Component {
  static override styles = [
    arenaStyles,
    tableStyles,
    css`
      header .row {
        gap: 4px 12px;
      }
      header .grow {
        flex-basis: 12em;
      }
    `,
  ];

  @property() arenaId = '';
  @state() private arena: Arena | undefined;
  @state() private games: EndedGame[] = [];
  /** How many ended games come before those that are listed. */
  @state() private offset = 0;
  @state() private error = '';

  // Watching needs no key.
  readonly #api = new RelayApi(async () => undefined);
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('arenaId')) return;
    [this.arena, this.games, this.offset] = [undefined, [], 0];
    void this.#refresh();
  }

  async #refresh(): Promise<void> {
    const { arenaId, offset } = this;
    const arena = await this.#api.get<Arena>(`arenas/${arenaId}`);
    const page = `arenas/${arenaId}/games?offset=${offset}&limit=${GAMES_A_PAGE}`;
    const games = isFailure(arena) ? arena : await this.#api.get<EndedGame[]>(page);
    if (!this.isConnected || arenaId !== this.arenaId || offset !== this.offset) return;
    if (!isFailure(games)) this.games = games;
    this.error = isFailure(arena) ? arena.message : '';
    if (!isFailure(arena)) this.arena = arena;
    clearTimeout(this.#timer);
    const isMissing = isFailure(arena) && arena.error === 'not_found';
    const isSettled = this.arena?.status === 'finished' && this.arena.gamesToJudge === 0;
    if (!isMissing && !isSettled) this.#timer = setTimeout(() => this.#refresh(), REFRESH_MS);
  }

  override render() {
    const { arena } = this;
    if (!arena)
      return html`<p class="error" ?hidden=${!this.error}>${this.error} <a href=${addressOf(LOBBY)}>Go to the lobby</a></p>`;
    const liveGames = arena.liveGames.map((game) => ({ ...game, onRelay: true }));
    return html`
      <div class="arena">
        ${this.#renderHeader(arena)}
        <rk-arena-results .arena=${arena}></rk-arena-results>
        ${liveGames.length > 0 ? panel('Live games', html`<rk-game-list readonly .games=${liveGames}></rk-game-list>`) : nothing}
        ${this.games.length > 0 ? panel('Finished games', this.#renderGames(arena)) : nothing}
      </div>
    `;
  }

  #renderGames({ gamesEnded }: Arena) {
    const turn = (label: string, pages: number) => {
      const offset = this.offset + pages * GAMES_A_PAGE;
      const show = () => {
        this.offset = offset;
        void this.#refresh();
      };
      return html`<button ?disabled=${offset < 0 || offset >= gamesEnded} @click=${show}>${label}</button>`;
    };
    return html`
      ${gamesTable(this.games, ({ id }) => addressOf({ name: 'game', id }))}
      ${gamesEnded > GAMES_A_PAGE ? html`<div class="row">${turn('Earlier', -1)} ${turn('Later', 1)}</div>` : nothing}
    `;
  }

  #renderHeader(arena: Arena) {
    const hasModels = arena.standings.some(({ usage }) => usage.replies > 0);
    const files = {
      Report: '/html',
      JSON: '',
      CSV: '/csv',
      ...(isChess(arena) && { PGN: '/pgn' }),
      ...(hasModels && { Transcripts: '/transcripts' }),
    };
    return html`
      <header class="stack">
        <h2>${arena.name}</h2>
        <div class="row wrap">
          <progress aria-label="Games played" max=${arena.gamesPlanned} value=${arena.gamesEnded}></progress>
          <span class="muted grow">${factsOf(arena)}</span>
          ${Object.entries(files).map(([name, rest]) => html`<a href="api/arenas/${arena.id}${rest}" download>${name}</a>`)}
        </div>
        ${this.error || arena.problem ? html`<p class="error">${this.error || arena.problem}</p>` : nothing}
      </header>
    `;
  }
}
