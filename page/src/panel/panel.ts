import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Color } from '#core/types.ts';
import type { Step } from '../board/board.ts';
import { renderGrid } from '../game/grid.ts';
import type { Game } from '../shared/game.ts';
import { frameAt, isChess, opposite, SIDES, sideName } from '../shared/sides.ts';
import { Component } from '../ui/component.ts';
import type { EventOf } from '../ui/events.ts';
import type { FollowedGame, PanelAction } from './followed-game.ts';
import '../board/grid-board.ts';
import '../board/move-board.ts';
import '../game/clock.ts';
import '../game/move-list.ts';
import '../game/player-bar.ts';
import '../ui/confirm-button.ts';

/** A game inside a chat: the board between its players, and the moves. */
@customElement('rk-panel')
export class Panel extends Component {
  static override styles = css`
    main {
      display: grid;
      grid-template-columns: minmax(0, 440px);
      justify-content: center;
      gap: 4px 14px;
      padding: 4px 12px 12px;
    }
    .side {
      display: flex;
      flex-direction: column;
      overflow: hidden;
    }
    .status {
      padding: 8px 12px;
      border-bottom: 1px solid var(--line);
      text-align: center;
      overflow-wrap: anywhere;
    }
    rk-move-list {
      height: 130px;
    }
    .actions {
      gap: 4px;
      padding: 6px;
      border-top: 1px solid var(--line);
    }
    .actions > * {
      flex: auto;
    }
    .waiting {
      padding: 12px;
      text-align: center;
    }
    @media (width >= 600px) {
      main {
        grid-template-columns: minmax(0, 440px) 220px;
        padding-bottom: 4px;
      }
      .side {
        margin: 46px 0;
        contain: size;
      }
      rk-move-list {
        flex: 1;
      }
    }
  `;

  @property({ attribute: false }) game: Game | undefined;
  /** The side that the person may move for. */
  @property({ attribute: false }) side: Color | undefined;
  @property() remark = '';
  /** Each settles when the relay has answered. */
  actions: Pick<FollowedGame, 'move' | 'act'> | undefined;

  /** Unset while the view keeps up with the game. */
  @state() private earlierPly: number | undefined;
  @state() private bottom: Color = 'white';
  @state() private sending: { step?: Step } | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.has('game') ? changed.get('game') : this.game;
    const hasSatDown = changed.has('side') && !changed.get('side');
    if (this.game?.id !== before?.id || hasSatDown) this.bottom = this.side ?? 'white';
    if (this.game?.fen !== before?.fen) this.earlierPly = undefined;
  }

  override render() {
    const { game, bottom } = this;
    if (!game)
      return html`<main><p class="waiting muted" role="status">${this.remark || 'Setting up the board…'}</p></main>`;
    const ply = this.earlierPly ?? game.moves.length;
    const bar = (side: Color) =>
      html`<rk-player-bar readonly .game=${game} .frame=${frameAt(game, ply)} .side=${side}></rk-player-bar>`;
    return html`
      <main>
        <h1 class="unseen">${game.white.name} against ${game.black.name}</h1>
        <div>${bar(opposite(bottom))} ${this.#renderBoard(game, ply)} ${bar(bottom)}</div>
        <div class="side panel">
          <div class="status" role="status">
            <strong>${this.#status(game)}</strong>
            ${this.remark ? html`<p class="muted">${this.remark}</p>` : nothing}
          </div>
          <rk-move-list .game=${game} .ply=${ply} @board-flipped=${this.#flip}
            @ply-chosen=${(event: EventOf<'ply-chosen'>) => this.#show(game, event.detail)}></rk-move-list>
          ${this.#renderActions(game)}
        </div>
      </main>
    `;
  }

  #renderBoard(game: Game, ply: number) {
    const canMove = this.#isToMove(game) && this.earlierPly === undefined && !this.sending;
    if (!isChess(game))
      return renderGrid(game, ply, this.side && canMove, (column) => this.#send(column));
    const { fen, check = null } = frameAt(game, ply);
    const last = game.moves[ply - 1];
    const { turn, targets, promoting } = game;
    return html`<rk-move-board .bottom=${this.bottom} .locked=${!canMove} .pendingMove=${this.sending?.step}
      .position=${{ fen, check, turn, targets, promoting, lastMove: last ? [last.from, last.to] : null }}
      @move-made=${({ detail }: EventOf<'move-made'>) => this.#send(detail.uci, detail)}></rk-move-board>`;
  }

  /** Only in a person's own seat: only an agent may resign its own game. */
  #renderActions(game: Game) {
    const { side } = this;
    if (!side || game[side].kind !== 'human' || game.status !== 'active') return nothing;
    const button = (action: PanelAction, label: string) =>
      keyed(
        `${game.id} ${action}`,
        html`<rk-confirm-button label=${label} confirmation="${label}?" @confirmed=${() => this.actions?.act(action)}></rk-confirm-button>`,
      );
    const draw = () => {
      if (game.claimable) return button('claim_draw', 'Claim draw');
      if (game.drawOffer === opposite(side))
        return [button('accept_draw', 'Accept draw'), button('decline_draw', 'Decline')];
      return game.drawOffer ? nothing : button('offer_draw', 'Offer draw');
    };
    if (game.takebackOffer === opposite(side))
      return html`<div class="row wrap actions">${button('takeback', 'Allow takeback')} ${button('decline_takeback', 'Decline')}</div>`;
    return html`<div class="row wrap actions">${draw()} ${button('resign', 'Resign')}</div>`;
  }

  #isToMove(game: Game): boolean {
    return game.status === 'active' && game.turn === this.side;
  }

  #status(game: Game): string {
    if (game.resultText) return game.resultText;
    const { drawOffer, takebackOffer } = game;
    const offer = [
      drawOffer && ` ${sideName(game, drawOffer)} offers a draw.`,
      takebackOffer && ` ${sideName(game, takebackOffer)} asks to take back a move.`,
      this.side && game[this.side].news?.includes('draw-declined') && ' The draw was declined.',
    ]
      .filter(Boolean)
      .join('');
    const awaited = SIDES.find((side) => !game[side].claimed && side !== this.side);
    if (awaited) return `Waiting for ${sideName(game, awaited)} to join.`;
    const isPerson = this.#isToMove(game) && game[game.turn].kind === 'human';
    return (isPerson ? 'Your turn.' : `${sideName(game, game.turn)} to move.`) + offer;
  }

  async #send(move: string, step?: Step): Promise<void> {
    this.sending = { step };
    await this.actions?.move(move);
    this.sending = undefined;
  }

  #show({ moves }: Game, ply: number): void {
    this.earlierPly = ply >= moves.length ? undefined : Math.max(ply, 0);
  }

  #flip(): void {
    this.bottom = opposite(this.bottom);
  }
}
