import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Color } from '#core/types.ts';
import type { Action, Model, Player } from '../backend/backend.ts';
import type { Game, Seat } from '../shared/game.ts';
import {
  isChess,
  isMe,
  isOpen,
  opposite,
  ownRatingIn,
  SIDES,
  sideName,
  sideOf,
} from '../shared/sides.ts';
import { backend } from '../state/connection.ts';
import { report } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import { Component } from '../ui/component.ts';
import { emit, singleClicksOnly } from '../ui/events.ts';
import '../ui/confirm-button.ts';

function playerIn(seat: Seat): Player {
  return seat.kind === 'human' && seat.isRemote ? 'guest' : seat.kind;
}

function engineRatingIn({ kind, rating }: Seat): number | undefined {
  return kind === 'engine' ? rating : undefined;
}

function modelIn({ provider, model, effort }: Seat): Model | undefined {
  return model ? { model: provider === 'openai' ? `openai:${model}` : model, effort } : undefined;
}

function renderOffer(question: string, accept: () => unknown, decline: () => unknown) {
  return html`
    <div class="offer callout on row">
      <span class="grow">${question}</span>
      <button class="primary" @click=${accept}>Accept</button>
      <button @click=${decline}>Decline</button>
    </div>`;
}

/**
 * The state of the game, and what the person can do about it besides moving. What is slotted in
 * goes above the buttons.
 *
 * @fires new-game-asked
 * @fires game-review-asked
 */
@customElement('rk-game-controls')
export class GameControls extends Component {
  static override styles = css`
    .status {
      outline: none;
      font-weight: 600;
      text-align: center;
    }
    .result {
      display: block;
      font-size: 1.5rem;
    }
    .offer {
      padding: 8px;
    }
    /* The side panel is too narrow for the question beside its answers. */
    :host(:not([compact])) .offer {
      display: grid;
      grid-template-columns: 1fr 1fr;
      text-align: center;
    }
    .offer span {
      grid-column: 1 / -1;
    }
    .actions > * {
      flex: auto;
    }
    .actions button {
      padding: 0 6px;
      white-space: nowrap;
    }
    :host([compact]) .stack {
      gap: 6px;
    }
    :host([compact]) .result {
      display: inline;
      margin-right: 4px;
      font-size: inherit;
    }
    :host([compact]) .offer {
      padding: 2px 2px 2px 8px;
    }
    :host([compact]) .status:has(~ .offer) {
      position: absolute;
      clip-path: inset(50%);
    }
  `;

  @property({ attribute: false }) game!: Game;

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('game');
    const wasAsked =
      before?.drawOffer !== this.game.drawOffer ||
      before?.takebackOffer !== this.game.takebackOffer;
    // The control that had the focus may just have gone, and a keyboard user would be lost.
    if (
      before &&
      (wasAsked || before.status !== this.game.status) &&
      document.activeElement === document.body
    ) {
      this.renderRoot.querySelector<HTMLElement>('.status')?.focus({ preventScroll: true });
    }
  }

  override render() {
    const side = sideOf(this.game, 'human');
    if (this.game.status === 'finished') return this.#renderEnd();
    return html`
      <div class="stack" @click=${singleClicksOnly}>
        <p class="status" tabindex="-1">${this.#status()}</p>
        ${side ? this.#renderOffers(side) : nothing}
        <slot></slot>
        ${side ? this.#renderActions(side) : nothing}
      </div>
    `;
  }

  #status(): string {
    const { game } = this;
    const mover = game[game.turn];
    const check = (game.moves.at(-1) ?? game.start).check ? 'Check! ' : '';
    if (game.relay?.isConnected === false) return 'Reconnecting to the relay…';
    if (game.clock?.stopped) return 'No move can be saved just now, so the clocks stand.';
    if (isOpen(game, game.turn)) return `Waiting for ${sideName(game, game.turn)} to join`;
    if (mover.kind === 'agent' && game[opposite(game.turn)].kind !== 'agent')
      return `${check}Waiting for the agent`;
    const alone = isMe(mover) && !isMe(game[opposite(game.turn)]);
    return check + (alone ? 'Your turn' : `${sideName(game, game.turn)} to move`);
  }

  #button(side: Color, action: Action, label: string, { look = '', disabled = false } = {}) {
    return html`<button class=${look} ?disabled=${disabled}
      @click=${() => openGame.act(side, action)}>${label}</button>`;
  }

  #renderOffers(side: Color) {
    const offer = (text: string, accept: Action, decline: Action) =>
      renderOffer(
        text,
        () => openGame.act(side, accept),
        () => openGame.act(side, decline),
      );
    const { drawOffer, takebackOffer, claimable } = this.game;
    return html`
      ${drawOffer === opposite(side) ? offer('A draw?', 'accept_draw', 'decline_draw') : nothing}
      ${takebackOffer === opposite(side) ? offer('A takeback?', 'takeback', 'decline_takeback') : nothing}
      ${claimable ? this.#button(side, 'claim_draw', `Claim a draw (${claimable})`, { look: 'primary' }) : nothing}
    `;
  }

  #renderActions(side: Color) {
    const { game } = this;
    // Over the board nobody is asked: the player who has just moved takes back, and a draw is made.
    const other = game[opposite(side)];
    const alone = isMe(other);
    const asker = alone ? opposite(side) : side;
    const asked = game.takebackOffer === side;
    const offered = game.drawOffer === side;
    const canAsk = game.moves.some(({ color }) => color === asker);
    return html`
      <div class="row tight wrap actions">
        ${this.#button(asker, 'takeback', asked ? 'Asked…' : 'Take back', { disabled: asked || !canAsk })}
        ${alone ? this.#finalButton(side, 'offer_draw', 'Draw') : this.#button(side, 'offer_draw', offered ? 'Offered…' : 'Offer draw', { disabled: offered })}
        ${game.canAbort ? this.#button(side, 'abort', 'Abort') : this.#finalButton(side, 'resign', 'Resign')}
      </div>
    `;
  }

  /** Ends the game, so it has to be confirmed. */
  #finalButton(side: Color, action: Action, label: string) {
    return keyed(
      this.game.id,
      html`<rk-confirm-button label=${label} confirmation="${label}?"
        @confirmed=${() => openGame.act(side, action)}></rk-confirm-button>`,
    );
  }

  #renderEnd() {
    const { result, resultText, rematchBy } = this.game;
    const side = SIDES.find((own) => this.game.relay && this.game[own].isRemote === false);
    const rating = ownRatingIn(this.game);
    const isOffered = side && rematchBy && this.game[rematchBy].isRemote;
    return html`
      <div class="stack" @click=${singleClicksOnly}>
        <p class="status" tabindex="-1">
          ${result === '*' ? nothing : html`<span class="result">${result.replaceAll('1/2', '½').replace('-', '–')}</span>`}
          ${resultText}
        </p>
        ${rating ? html`<rk-rating-change .gameId=${this.game.id} .ratingBefore=${rating}></rk-rating-change>` : nothing}
        ${isOffered ? this.#renderRematchOffer(side) : nothing}
        <slot></slot>
        <div class="row tight wrap actions">
          ${this.#renderNextGame(side)}
          <button ?hidden=${this.game.moves.length === 0 || !isChess(this.game)} @click=${() => emit(this, 'game-review-asked')}>Review</button>
          <button @click=${() => emit(this, 'new-game-asked')}>Another game…</button>
        </div>
      </div>
    `;
  }

  #renderRematchOffer(side: Color) {
    return renderOffer(
      'A rematch?',
      () => this.#answerRematch(side, 'accept'),
      () => this.#answerRematch(side, 'decline'),
    );
  }

  #answerRematch(side: Color, action: 'accept' | 'decline'): void {
    const rating = preferences.rating ?? engineRatingIn(this.game[opposite(side)]);
    void report(backend.seats?.rematch(this.game.id, side, { action, rating }) ?? {});
  }

  /** `side` is a seat that this browser holds on a relay, which makes one rematch for both players. */
  #renderNextGame(side: Color | undefined) {
    const { nextGameId, rematchBy, arena } = this.game;
    if (nextGameId && !(side && rematchBy))
      return html`<button class="primary" @click=${() => openGame.open(nextGameId)}>Next game</button>`;
    const ask = () => (side ? this.#answerRematch(side, 'accept') : this.#rematch());
    return html`<button class=${rematchBy ? '' : 'primary'} ?hidden=${arena} @click=${ask}>Rematch</button>`;
  }

  /** The same game with colours swapped. */
  async #rematch(): Promise<void> {
    const { white, black, clock, variant, startFen, drawRule, showEval } = this.game;
    const done = await openGame.create({
      onRelay: this.game.relay !== undefined,
      white: playerIn(black),
      black: playerIn(white),
      whiteLevel: black.level,
      blackLevel: white.level,
      whiteRating: engineRatingIn(black),
      blackRating: engineRatingIn(white),
      whiteModel: modelIn(black),
      blackModel: modelIn(white),
      tokenCap: this.game.tokenCap,
      assistance: (['agent', 'llm'].includes(black.kind) ? black : white).assistance,
      variant,
      fen: startFen,
      initialMinutes: clock ? clock.initialMs / 60_000 : undefined,
      incrementSeconds: clock ? clock.incrementMs / 1000 : undefined,
      drawRule,
      showEval,
    });
    await report(done ?? {});
  }
}
