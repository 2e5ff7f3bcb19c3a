import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Action, Game, Side } from '#core/types.ts';
import { emit } from '../shared/events.ts';
import { opposite, SIDE_NAMES, sideOf } from '../shared/sides.ts';
import { baseStyles } from '../shared/styles.ts';

/**
 * The state of the game, and what the person can do about it besides moving.
 *
 * @fires action-chosen
 * @fires new-game-asked
 * @fires game-requested - A rematch.
 */
@customElement('rk-game-controls')
export class GameControls extends LitElement {
  static override styles = [
    baseStyles,
    css`
      .status {
        font-weight: 600;
        text-align: center;
      }
      .result {
        display: block;
        font-size: 1.5rem;
      }
      .offer {
        padding: 8px;
        border-radius: var(--radius);
        background: var(--accent-wash);
      }
      .actions button {
        flex: auto;
        padding: 0 6px;
        white-space: nowrap;
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;
  @state() private confirmingResignation = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.get('game') && changed.get('game')?.fen !== this.game.fen)
      this.confirmingResignation = false;
  }

  override render() {
    const side = sideOf(this.game, 'human');
    if (this.game.status === 'finished') return this.#renderEnd();
    return html`
      <div class="stack">
        <p class="status">${this.#status()}</p>
        ${side ? [this.#renderOffers(side), this.#renderActions(side)] : nothing}
      </div>
    `;
  }

  #status(): string {
    const { game } = this;
    const mover = game[game.turn];
    const check = (game.moves.at(-1) ?? game.start).check ? 'Check! ' : '';
    if (mover.kind === 'agent') return `${check}Waiting for the agent`;
    const alone = mover.kind === 'human' && game[opposite(game.turn)].kind !== 'human';
    return check + (alone ? 'Your turn' : `${SIDE_NAMES[game.turn]} to move`);
  }

  #button(side: Side, action: Action, label: string, { look = '', disabled = false } = {}) {
    return html`<button class=${look} ?disabled=${disabled}
      @click=${() => emit(this, 'action-chosen', { side, action })}>${label}</button>`;
  }

  #renderOffers(side: Side) {
    const offer = (text: string, accept: Action, decline: Action) => html`
      <div class="offer row">
        <span class="grow">${text}</span>
        ${this.#button(side, accept, 'Accept', { look: 'primary' })} ${this.#button(side, decline, 'Decline')}
      </div>`;
    const { drawOffer, takebackOffer, claimable } = this.game;
    return html`
      ${drawOffer === opposite(side) ? offer('A draw?', 'accept_draw', 'decline_draw') : nothing}
      ${takebackOffer === opposite(side) ? offer('A takeback?', 'takeback', 'decline_takeback') : nothing}
      ${claimable ? this.#button(side, 'claim_draw', `Claim a draw (${claimable})`, { look: 'primary' }) : nothing}
    `;
  }

  #renderActions(side: Side) {
    const { game } = this;
    // Over the board it is the player who has just moved that takes back.
    const asker = game[opposite(side)].kind === 'human' ? opposite(side) : side;
    const asked = game.takebackOffer === side;
    const offered = game.drawOffer === side;
    return html`
      <div class="row actions">
        ${this.#button(asker, 'takeback', asked ? 'Asked…' : 'Take back', {
          disabled: asked || !game.moves.some(({ color }) => color === asker),
        })}
        ${this.#button(side, 'offer_draw', offered ? 'Offered…' : 'Offer draw', { disabled: offered })}
        ${
          game.canAbort
            ? this.#button(side, 'abort', 'Abort')
            : html`<button class=${this.confirmingResignation ? 'danger' : ''} @blur=${this.#relent}
              @click=${() => this.#resign(side)}>${this.confirmingResignation ? 'Really resign' : 'Resign'}</button>`
        }
      </div>
    `;
  }

  #resign(side: Side): void {
    if (this.confirmingResignation) emit(this, 'action-chosen', { side, action: 'resign' });
    this.confirmingResignation = !this.confirmingResignation;
  }

  #relent(): void {
    this.confirmingResignation = false;
  }

  #renderEnd() {
    const { result, resultText } = this.game;
    return html`
      <div class="stack">
        <p class="status">
          ${result === '*' ? nothing : html`<span class="result">${result.replaceAll('1/2', '½').replace('-', '–')}</span>`}
          ${resultText}
        </p>
        <div class="row actions">
          <button class="primary" @click=${this.#rematch}>Rematch</button>
          <button @click=${() => emit(this, 'new-game-asked')}>Another game…</button>
        </div>
      </div>
    `;
  }

  /** The same game with colours swapped. */
  #rematch(): void {
    const { white, black, clock, variant, startFen, drawRule, showEval } = this.game;
    emit(this, 'game-requested', {
      white: black.kind,
      black: white.kind,
      whiteLevel: black.level,
      blackLevel: white.level,
      assistance: white.assistance,
      variant,
      fen: startFen,
      initialMinutes: clock ? clock.initialMs / 60_000 : undefined,
      incrementSeconds: clock ? clock.incrementMs / 1000 : undefined,
      drawRule,
      showEval,
    });
  }
}
