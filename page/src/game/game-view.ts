import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import {
  type Arrow,
  type Game,
  isFailure,
  type Side,
  type Suggestion,
  type Targets,
  type View,
} from '#core/types.ts';
import type { Backend } from '../backend/backend.ts';
import type { Board } from '../board/board.ts';
import { type EventOf, emit } from '../shared/events.ts';
import type { Preferences } from '../shared/preferences.ts';
import { frameAt, isMe, isPersonToMove, opposite, SIDE_NAMES, sideOf } from '../shared/sides.ts';
import { playSound } from '../shared/sounds.ts';
import { baseStyles } from '../shared/styles.ts';
import { EvaluationController } from './evaluation-controller.ts';
import { gameViewStyles } from './game-view-styles.ts';
import { MoveController } from './move-controller.ts';
import type { MoveEntry } from './move-entry.ts';
import { newsOf } from './news.ts';
import { shortcutOf } from './shortcuts.ts';
import '../board/board.ts';
import '../board/promotion-picker.ts';
import './advice-list.ts';
import './eval-bar.ts';
import './export-bar.ts';
import './game-controls.ts';
import './move-entry.ts';
import './move-list.ts';
import './player-bar.ts';

/** One game: the board, the players and the moves. What is slotted in goes beside them. */
@customElement('rk-game-view')
export class GameView extends LitElement {
  static override styles = [baseStyles, gameViewStyles];

  @property({ attribute: false }) backend!: Backend;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) preferences!: Preferences;
  @property({ attribute: false }) suggestion: Suggestion | undefined;
  @property() view: View = 'play';

  /** Unset while the view keeps up with the game. */
  @state() private earlierPly: number | undefined;
  @state() private bottom: Side = 'white';
  @state() private announcement = '';
  @query('rk-board') private board!: Board;
  @query('rk-move-entry') private entry!: MoveEntry | null;

  readonly #evaluation = new EvaluationController(this);
  readonly #moves = new MoveController(this, (move) => this.#play(move));

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#onKey);
  }

  get #ply(): number {
    return this.earlierPly ?? this.game.moves.length;
  }

  get #showsBar(): boolean {
    return (
      this.game.evalVisible && this.preferences.evalBar && this.game.relay?.evaluates !== false
    );
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('game')) this.#follow(this.game, changed.get('game'));
    const analysing = this.view === 'analysis' && this.game.evalVisible;
    this.#evaluation.follow(
      this.backend,
      this.game,
      this.#ply,
      analysing ? 'lines' : this.#showsBar ? 'bar' : undefined,
    );
  }

  #follow(game: Game, previous?: Game): void {
    this.#moves.follow(game, previous);
    const hasSatDown =
      game.relay && previous && !sideOf(previous, 'human') && sideOf(game, 'human');
    if (game.id !== previous?.id || hasSatDown) {
      this.bottom = isMe(game.black) && !isMe(game.white) ? 'black' : 'white';
      this.earlierPly = undefined;
      this.entry?.clear();
      this.announcement = `${game.white.name} against ${game.black.name}. ${game.resultText ?? `${SIDE_NAMES[game.turn]} to move.`}`;
      return;
    }
    // Someone who is looking back is left in peace, until it is their move.
    if (game.fen !== previous.fen && (isPersonToMove(game) || this.#ply >= game.moves.length))
      this.earlierPly = undefined;
    const news = newsOf(game, previous);
    if (news?.needsNotice) emit(this, 'notice-raised', news.text);
    else if (news) this.announcement = news.text;
    if (news?.sound && this.preferences.sound) playSound(news.sound);
  }

  override render() {
    const { game, bottom } = this;
    const frame = frameAt(game, this.#ply);
    const bar = (side: Side) =>
      html`<rk-player-bar .game=${game} .frame=${frame} .side=${side}></rk-player-bar>`;
    return html`
      <section class="table" aria-label="Table">
        ${bar(opposite(bottom))}
        <div class="stage">
          ${this.#showsBar ? html`<rk-eval-bar .evaluation=${this.#evaluation.latest} .bottom=${bottom}></rk-eval-bar>` : nothing}
          <div class="surface">${this.#renderBoard()}</div>
        </div>
        ${bar(bottom)}
      </section>
      <section class="side panel" aria-label="Game">
        ${this.#renderAdvice()}
        <rk-move-list .game=${game} .ply=${this.#ply} @board-flipped=${this.#flip}
          @ply-chosen=${(event: EventOf<'ply-chosen'>) => this.#show(event.detail)}></rk-move-list>
        <div class="controls stack">
          <rk-game-controls .game=${game}></rk-game-controls>
          ${
            game.status === 'active' && sideOf(game, 'human')
              ? html`<rk-move-entry .error=${this.#moves.error}
                @move-typed=${(event: EventOf<'move-typed'>) => this.#moves.send(event.detail)}></rk-move-entry>`
              : nothing
          }
        </div>
        <rk-export-bar .backend=${this.backend} .game=${game} .ply=${this.#ply} .bottom=${bottom}></rk-export-bar>
      </section>
      <slot></slot>
      <p class="unseen" role="status">${this.announcement}</p>
    `;
  }

  #renderBoard() {
    const { game, bottom } = this;
    const moves = this.#moves;
    const frame = frameAt(game, this.#ply);
    const isLatest = this.earlierPly === undefined;
    const advised = this.#suggested()?.arrows ?? this.#engineLines();
    return html`
      <rk-board .fen=${frame.fen} .bottom=${bottom} .check=${frame.check} .lastMove=${game.moves[this.#ply - 1]}
        .targets=${this.#targets()} .premoving=${!isPersonToMove(game)}
        .pendingMove=${isLatest ? moves.pending : undefined} .premove=${isLatest ? moves.premove : undefined}
        .arrows=${advised.map(({ from, to }, rank) => ({ from, to, rank }))}
        @piece-moved=${(event: EventOf<'piece-moved'>) => moves.drop(game, event.detail)}
        @board-cleared=${() => moves.cancelPremove()}></rk-board>
      ${
        moves.choosingPromotion && moves.pending
          ? html`<rk-promotion-picker .square=${moves.pending.to} .side=${game.turn} .bottom=${bottom}
            @promotion-chosen=${this.#promote}></rk-promotion-picker>`
          : nothing
      }
    `;
  }

  #renderAdvice() {
    const suggestion = this.#suggested();
    if (!suggestion && this.view !== 'analysis') return nothing;
    const depth = this.#evaluation.isCurrent ? this.#evaluation.latest?.depth : undefined;
    return html`
      <div class="advice" tabindex="0" role="group" aria-label="Advice">
        ${
          suggestion
            ? html`<rk-advice-list heading="Your agent suggests" aria-live="polite" .note=${suggestion.note} .moves=${suggestion.arrows}></rk-advice-list>`
            : nothing
        }
        ${
          this.view === 'analysis'
            ? html`<rk-advice-list compact heading=${depth ? `Engine, depth ${depth}` : 'Engine'} .moves=${this.#engineLines()}
              .note=${this.game.evalVisible ? '' : 'This game hides the evaluation until it ends.'}>
              <button ?hidden=${this.game.evalVisible || this.game.relay} @click=${() => emit(this, 'game-adjusted', { showEval: true })}>Show it anyway</button>
            </rk-advice-list>`
            : nothing
        }
      </div>
    `;
  }

  #targets(): Targets {
    const { game } = this;
    if (this.earlierPly !== undefined || this.#moves.pending || !sideOf(game, 'human')) return {};
    return isPersonToMove(game) ? game.targets : game.premoves;
  }

  #suggested(): Suggestion | undefined {
    return this.suggestion?.fen === frameAt(this.game, this.#ply).fen ? this.suggestion : undefined;
  }

  #engineLines(): Arrow[] {
    const { latest, isCurrent } = this.#evaluation;
    const lines = this.view === 'analysis' && isCurrent ? (latest?.lines ?? []) : [];
    return lines.map((line) => ({
      ...line,
      evalText: line.display,
      reason: line.pvSan.slice(1).join(' '),
    }));
  }

  async #play(move: string) {
    const { game, entry } = this;
    const done = await this.backend.move(game.id, {
      move,
      comment: entry?.note,
      expectedPly: game.moves.length + 1,
    });
    if (!isFailure(done)) entry?.clear();
    return done;
  }

  #promote(event: EventOf<'promotion-chosen'>): void {
    const byKeyboard = (event.target as Element).shadowRoot?.querySelector(':focus-visible');
    this.#moves.promote(event.detail);
    if (byKeyboard) this.board.focusSquare();
  }

  #show(wanted: number): void {
    const { moves } = this.game;
    const ply = Math.min(Math.max(wanted, 0), moves.length);
    const move = moves[ply - 1];
    this.earlierPly = ply === moves.length ? undefined : ply;
    this.announcement = move
      ? `Move ${move.number}, ${move.color}: ${move.words}.`
      : 'The start position.';
  }

  #flip(): void {
    this.bottom = opposite(this.bottom);
  }

  readonly #onKey = (event: KeyboardEvent) => {
    const shortcut = shortcutOf(event);
    if (!shortcut || this.#moves.choosingPromotion) return;
    event.preventDefault();
    if (shortcut === 'flip') this.#flip();
    else if (shortcut === 'type') this.entry?.focus();
    else if (shortcut === 'board') this.board.focusSquare();
    else this.#show(this.#ply + shortcut);
  };
}
