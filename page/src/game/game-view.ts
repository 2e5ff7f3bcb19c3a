import { signal } from '@lit-labs/signals';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Color, isFailure, type Suggestion } from '#core/types.ts';
import { playedLine } from '../board/played-line.ts';
import type { Game, Targets } from '../shared/game.ts';
import {
  frameAt,
  isChess,
  isMe,
  isPersonToMove,
  opposite,
  ownRatingIn,
  sideName,
  sideOf,
} from '../shared/sides.ts';
import { playSound } from '../shared/sounds.ts';
import { backend } from '../state/connection.ts';
import { invitationTo } from '../state/invitation.ts';
import { notices, report } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import type { EventOf } from '../ui/events.ts';
import { announcementOf } from './announcements.ts';
import { BoardView } from './board-view.ts';
import { EvaluationController } from './evaluation-controller.ts';
import { renderGrid } from './grid.ts';
import { MoveController } from './move-controller.ts';
import { CHESS_EXAMPLES } from './move-entry.ts';
import '../board/board.ts';
import '../board/promotion-picker.ts';
import './game-controls.ts';
import './move-list.ts';
import './player-bar.ts';

const smallScreenQuery = matchMedia('(width < 760px) or (height < 480px)');
const isSmallScreen = signal(smallScreenQuery.matches);
smallScreenQuery.onchange = ({ matches }) => isSmallScreen.set(matches);

/**
 * One game: the board, the players and the moves. What is slotted in goes beside them. The
 * elements that a first game does without are defined by shell/late-extras.ts.
 */
@customElement('rk-game-view')
export class GameView extends BoardView {
  @property({ attribute: false }) game!: Game;

  @state() private announcement = '';

  readonly #evaluation = new EvaluationController(this);
  readonly #moves = new MoveController((move) => this.#play(move));

  get #ply(): number {
    return openGame.earlierPly ?? this.game.moves.length;
  }

  get #showsBar(): boolean {
    return this.game.evalVisible && preferences.evalBar && this.game.relay?.evaluates !== false;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('game')) this.#follow(this.game, changed.get('game'));
    const { game } = this;
    const ply = this.#ply;
    this.#evaluation.follow(
      game.relay ? game.id : [game.id, ply, frameAt(game, ply).fen].join(),
      this.#showsBar && !game.relay
        ? (effort, signal) =>
            backend.ask('analysis.evaluatePly', { gameId: game.id, ply, ...effort }, { signal })
        : undefined,
    );
    // A relay evaluates once for all who watch.
    const assessment = ply === 0 ? game.startEval : game.moves[ply - 1]?.eval;
    if (game.relay && assessment) this.#evaluation.latest = { ...assessment, lines: [] };
  }

  #follow(game: Game, previous?: Game): void {
    this.#moves.follow(game, previous);
    const hasSatDown =
      game.relay && previous && !sideOf(previous, 'human') && sideOf(game, 'human');
    if (game.id !== previous?.id || hasSatDown) {
      this.isFlipped = isMe(game.black) && !isMe(game.white);
      openGame.earlierPly = undefined;
      this.entry?.clear();
      this.announcement = `${game.white.name} against ${game.black.name}. ${game.resultText ?? `${sideName(game, game.turn)} to move.`}`;
      return;
    }
    // An earlier position stays on the board until it is the person's move.
    if (game.fen !== previous.fen && (isPersonToMove(game) || this.#ply >= game.moves.length))
      openGame.earlierPly = undefined;
    if (ownRatingIn(previous) && !ownRatingIn(game))
      notices.show('This game no longer counts towards your rating.');
    const change = announcementOf(game, previous);
    if (change?.notice) notices.show(change.notice);
    if (change?.text) this.announcement = change.text;
    if (change?.sound && preferences.sound) playSound(change.sound);
  }

  override render() {
    const { game, bottom } = this;
    const frame = frameAt(game, this.#ply);
    const { seats } = backend;
    const isCompact = isSmallScreen.get();
    const bar = (side: Color) =>
      html`<rk-player-bar .game=${game} .frame=${frame} .side=${side} .ownName=${preferences.name}></rk-player-bar>`;
    return html`
      <section class="table" aria-label="Table"
        @game-adjusted=${({ detail }: EventOf<'game-adjusted'>) => openGame.adjust(detail)}
        @retry-asked=${({ detail }: EventOf<'retry-asked'>) => report(backend.retry(game.id, detail ?? undefined))}
        @seat-taken=${({ detail }: EventOf<'seat-taken'>) => seats && report(seats.takeSeat(game.id, detail, preferences.name, invitationTo(game.id, detail)))}
        @seat-left=${({ detail }: EventOf<'seat-left'>) => seats && report(seats.leaveSeat(game.id, detail))}>
        ${bar(opposite(bottom))}
        <div class="stage">
          ${this.#showsBar ? html`<rk-eval-bar .evaluation=${this.#evaluation.latest} .bottom=${bottom}></rk-eval-bar>` : nothing}
          <div class="surface">${isChess(game) ? (playedLine.render(bottom) ?? this.#renderBoard()) : this.#renderGrid()}</div>
        </div>
        ${bar(bottom)}
      </section>
      <section class="side panel" aria-label="Game">
        <slot name="welcome"></slot>
        ${isCompact ? nothing : [this.#renderAdvice(), this.#renderMoves()]}
        <div class="controls stack">
          <rk-game-controls .game=${game} ?compact=${isCompact}>
            ${isCompact ? [this.#renderLatestNote(), this.#renderAdvice()] : nothing}
          </rk-game-controls>
          ${isCompact ? nothing : this.#renderEntry()}
        </div>
        ${isCompact ? [this.#renderMoves(), this.#renderEntry()] : nothing}
        ${isChess(game) ? html`<rk-export-bar .game=${game} .ply=${this.#ply} .bottom=${bottom}></rk-export-bar>` : nothing}
      </section>
      <slot></slot>
      <p class="unseen" role="status">${this.announcement}</p>
    `;
  }

  #renderBoard() {
    const { game, bottom } = this;
    const moves = this.#moves;
    const frame = frameAt(game, this.#ply);
    const isLatest = openGame.earlierPly === undefined;
    const advised = this.#suggested()?.arrows ?? [];
    return html`
      <rk-board .fen=${frame.fen} .bottom=${bottom} .check=${frame.check ?? null} .lastMove=${game.moves[this.#ply - 1]}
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

  #renderGrid() {
    const { game } = this;
    const canMove =
      sideOf(game, 'human') && isPersonToMove(game) && openGame.earlierPly === undefined;
    return renderGrid(game, this.#ply, canMove, (column) => this.#moves.send(column));
  }

  #renderMoves() {
    return html`
      <rk-move-list .game=${this.game} .ply=${this.#ply} @board-flipped=${this.flip}
        @ply-chosen=${(event: EventOf<'ply-chosen'>) => this.#show(event.detail)}></rk-move-list>
      ${this.#renderOpening()}
    `;
  }

  #renderEntry() {
    const { game } = this;
    if (game.status !== 'active' || !sideOf(game, 'human')) return nothing;
    return html`<rk-move-entry .examples=${isChess(game) ? CHESS_EXAMPLES : '4, for the middle column'} .error=${this.#moves.error}
      @move-typed=${(event: EventOf<'move-typed'>) => this.#moves.send(event.detail)}></rk-move-entry>`;
  }

  /** The note on either of the last two moves, for a screen that hides the list of moves. */
  #renderLatestNote() {
    const { moves } = this.game;
    const move = [moves[this.#ply - 1], moves[this.#ply - 2]].find((played) => played?.comment);
    if (!move) return nothing;
    return html`<p class="note callout" tabindex="0"><b>${move.san}</b> ${move.comment}</p>`;
  }

  #renderOpening() {
    const { game } = this;
    if (!isChess(game)) return nothing;
    const moves = game.moves.slice(0, this.#ply).map(({ uci }) => uci);
    return html`<rk-opening-name .line=${{ fen: game.startFen, variant: game.variant, moves }}></rk-opening-name>`;
  }

  #renderAdvice() {
    const suggestion = this.#suggested();
    if (!suggestion) return nothing;
    return html`
      <div class="advice" tabindex="0" role="group" aria-label="Advice">
        <rk-advice-list heading="Your agent suggests" aria-live="polite" .note=${suggestion.note} .moves=${suggestion.arrows}></rk-advice-list>
      </div>
    `;
  }

  #targets(): Targets {
    const { game } = this;
    if (openGame.earlierPly !== undefined || this.#moves.pending || !sideOf(game, 'human'))
      return {};
    return isPersonToMove(game) ? game.targets : game.premoves;
  }

  #suggested(): Suggestion | undefined {
    return openGame.suggestionFor(frameAt(this.game, this.#ply).fen);
  }

  async #play(move: string) {
    const { game, entry } = this;
    const done = await backend.move(game.id, {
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
    if (byKeyboard) this.boardElement?.focus();
  }

  protected override step(plies: number): void {
    this.#show(this.#ply + plies);
  }

  #show(wanted: number): void {
    const { moves } = this.game;
    const ply = Math.min(Math.max(wanted, 0), moves.length);
    const move = moves[ply - 1];
    openGame.earlierPly = ply === moves.length ? undefined : ply;
    this.announcement = move
      ? `Move ${move.number}, ${sideName(this.game, move.color).toLowerCase()}: ${move.words}.`
      : 'The start position.';
  }
}
