import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { AnalysisBoard, Review } from '#core/analysis-types.ts';
import { type Evaluation, type Game, isFailure, type Side, type Suggestion } from '#core/types.ts';
import type { Backend, Done } from '../backend/backend.ts';
import { shapeOf } from '../board/shapes.ts';
import { EvaluationController } from '../game/evaluation-controller.ts';
import { gameViewStyles } from '../game/game-view-styles.ts';
import type { MoveEntry } from '../game/move-entry.ts';
import { isForControl, ShortcutController } from '../game/shortcuts.ts';
import { deskStyles } from '../game/study-layout-styles.ts';
import { downloadPgn } from '../shared/download.ts';
import { isChess, opposite } from '../shared/sides.ts';
import type { Preferences } from '../state/preferences.ts';
import { type EventOf, emit } from '../ui/events.ts';
import { stepBar } from '../ui/step-bar.ts';
import { baseStyles } from '../ui/styles.ts';
import type { Workbench } from './analysis-store.ts';
import { analysisStyles } from './analysis-styles.ts';
import type { EditorDialog } from './editor-dialog.ts';
import { mainNodesOf } from './move-tree.ts';
import type { OpenDialog } from './open-dialog.ts';
import { addressOf } from './packed-pgn.ts';
import { readPicture } from './picture.ts';
import '../board/move-board.ts';
import './editor-dialog.ts';
import './open-dialog.ts';
import '../game/opening-name.ts';
import './eval-graph.ts';
import './file-panel.ts';
import './move-verdict.ts';
import './report-panel.ts';
import './review-panel.ts';
import './tree-controls.ts';

/** A tag, a game's first move by its number, or a FEN's ranks. */
const GAME_OR_POSITION = /\[\w+\s+"|\b1\s*\.|(\/\w{1,8}){7}/;

function titleOf({ tags: { White, Black, Result, Event } }: AnalysisBoard): string {
  const known = (tag?: string) => (tag === '?' || tag === '*' ? undefined : tag);
  if (!known(White) && !known(Black)) return known(Event) ?? 'Analysis board';
  return `${White ?? '?'} – ${Black ?? '?'} ${known(Result) ?? ''}`;
}

/** The analysis board, with the engine's lines, the review and the open file beside it. */
@customElement('rk-analysis-view')
export class AnalysisView extends LitElement {
  static override styles = [baseStyles, gameViewStyles, deskStyles, analysisStyles];

  @property({ attribute: false }) backend!: Backend;
  // It changes inside, so every assignment counts.
  @property({ attribute: false, hasChanged: () => true }) workbench!: Workbench;
  @property({ attribute: false }) board!: AnalysisBoard;
  @property({ attribute: false }) game: Game | undefined;
  @property({ attribute: false }) preferences!: Preferences;
  @property({ attribute: false }) suggestion: Suggestion | undefined;

  @state() private bottom: Side = 'white';
  @state() private moveError = '';
  @state() private dialogError = '';
  @query('rk-move-board') private table!: HTMLElement;
  @query('rk-move-entry') private entry!: MoveEntry;
  @query('rk-open-dialog') private openDialog!: OpenDialog;
  @query('rk-editor-dialog') private editorDialog!: EditorDialog;

  readonly #evaluation = new EvaluationController(this);

  constructor() {
    super();
    new ShortcutController(this, {
      flip: this.#flip,
      type: () => this.entry.focus(),
      board: () => this.table.focus(),
      step: (plies) => void this.workbench.step(plies),
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('paste', this.#onPaste);
    if (this.#playedGame?.black.kind === 'human' && this.#playedGame.white.kind !== 'human')
      this.bottom = 'black';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('paste', this.#onPaste);
  }

  /** The open game, if the board shows a copy of it. */
  get #playedGame(): Game | undefined {
    return this.board.tags.Site === this.game?.id ? this.game : undefined;
  }

  /** A game that has not begun has nothing to hide. */
  get #isHidden(): boolean {
    const game = this.#playedGame;
    return game?.evalVisible === false && game.moves.length > 0;
  }

  get #review(): Review | undefined {
    return this.#isHidden ? undefined : this.workbench.reviews.of(this.board);
  }

  /** Whether the main line is a game that was played, which the engine's moves must not extend. */
  get #showsGame(): boolean {
    const { White = '?', Result = '*' } = this.board.tags;
    return White !== '?' || Result !== '*' || this.#review !== undefined;
  }

  /** 0 off the main line too. */
  get #ply(): number {
    return mainNodesOf(this.board).indexOf(this.board.node) + 1;
  }

  get #showsLines(): boolean {
    return this.preferences.engineLines && !this.#isHidden;
  }

  protected override willUpdate(): void {
    const { history } = this.board;
    this.#evaluation.follow(
      JSON.stringify([history, this.preferences.analyst]),
      this.#showsLines ? 'lines' : undefined,
      (effort, signal) =>
        this.backend.ask<Evaluation>(
          'desk_evaluate_position',
          { ...history, ...effort },
          { signal },
        ),
    );
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('board');
    const isReplaced = before && before.origin !== this.board.origin;
    // On a phone, the list from which a game is picked lies below the board.
    if (isReplaced && !this.#playedGame) scrollTo({ top: 0 });
    const { picture } = this.workbench;
    this.workbench.picture = undefined;
    if (picture) void this.#showPicture(picture);
  }

  override render() {
    const { workbench } = this;
    return html`
      <div .style=${'display: contents'}
        @board-edited=${(event: EventOf<'board-edited'>) => this.#report(workbench.edit(event.detail))}>
        ${this.#renderTable()} ${this.#renderSide()} ${this.#renderPanels()}
      </div>
      <rk-open-dialog .error=${this.dialogError} .hasGame=${this.game !== undefined && isChess(this.game)}
        @content-chosen=${({ detail }: EventOf<'content-chosen'>) => this.#settle(this.openDialog, workbench.open(detail))}
        @open-game-asked=${() => this.#settle(this.openDialog, workbench.follow(this.game, true))}></rk-open-dialog>
      <rk-editor-dialog .error=${this.dialogError} .bottom=${this.bottom} @board-flipped=${this.#flip}
        @position-set=${this.#setPosition}></rk-editor-dialog>
    `;
  }

  #renderTable() {
    const { board, bottom } = this;
    const review = this.#review;
    const better = review?.moves[this.#ply - 1]?.best;
    const advised = this.#suggested()?.arrows ?? this.#engineLines();
    const arrows = better ? [better] : advised.map(({ from, to }, rank) => ({ from, to, rank }));
    const drawn = board.shapes.map(shapeOf);
    const play = ({ detail: { uci } }: EventOf<'move-made'>) =>
      this.#report(this.workbench.edit({ node: board.node, moves: [uci] }));
    const begin = (open: () => void) => () => {
      this.dialogError = '';
      open();
    };
    return html`
      <section class="table" aria-label="Table">
        <div class="heading row">
          <h2 class="grow clipped">${titleOf(board)}</h2>
          <button @click=${begin(() => this.openDialog.open())}>Open…</button>
          <button @click=${begin(() => this.editorDialog.resume(board.fen))}>Set up…</button>
        </div>
        <div class="stage">
          ${this.#showsLines ? html`<rk-eval-bar .evaluation=${this.#evaluation.latest} .bottom=${bottom}></rk-eval-bar>` : nothing}
          <rk-move-board class="surface" .position=${board} .bottom=${bottom} .arrows=${[...arrows, ...drawn]} @move-made=${play}></rk-move-board>
        </div>
        ${review ? html`<rk-eval-graph .review=${review} .ply=${this.#ply}></rk-eval-graph>` : nothing}
      </section>
    `;
  }

  #renderSide() {
    const { board, workbench } = this;
    const verdict = this.#review?.moves[this.#ply - 1];
    const showLine = ({ detail: { moves, replacesMove } }: EventOf<'line-chosen'>) =>
      workbench.showLine(replacesMove ? board.parent : board.node, moves);
    const ends = { atStart: board.node === 0, atEnd: board.next.length === 0 };
    return html`
      <section class="side panel" aria-label="Game">
        ${this.#renderAdvice()}
        <rk-move-tree .board=${board} .review=${this.#review}></rk-move-tree>
        <rk-opening-name .backend=${this.backend} .line=${board.history}></rk-opening-name>
        ${verdict ? html`<rk-move-verdict .move=${verdict} @line-chosen=${showLine}></rk-move-verdict>` : nothing}
        ${stepBar(ends, (plies) => workbench.step(plies), this.#flip)}
        <div class="controls stack">
          <rk-tree-controls .board=${board} @comment-typed=${({ detail }: EventOf<'comment-typed'>) => workbench.setDraft(detail)}></rk-tree-controls>
          <rk-move-entry .offersNote=${false} .error=${this.moveError} @move-typed=${this.#playTyped}></rk-move-entry>
        </div>
        <div class="extras row">
          <button class="plain muted" @click=${() => emit(this, 'position-play-asked', { fen: board.fen, side: board.turn })}>Play from here</button>
          <button class="plain muted" @click=${() => emit(this, 'copy-asked', board.fen)}>Copy FEN</button>
          <button class="plain muted" @click=${this.#copyLink}>Copy link</button>
          <button class="plain muted" @click=${this.#downloadPgn}>Download PGN</button>
          <button class="plain muted" ?hidden=${!this.#review} @click=${this.#downloadReview}>Download with the review</button>
        </div>
      </section>
    `;
  }

  #renderAdvice() {
    const suggestion = this.#suggested();
    const { engineLines } = this.preferences;
    const depth = this.#evaluation.isCurrent ? this.#evaluation.latest?.depth : undefined;
    const play = ({ detail }: EventOf<'move-typed'>) =>
      this.#report(this.workbench.edit({ moves: [detail], onlyTried: this.#showsGame }));
    return html`
      <div class="advice" tabindex="0" role="group" aria-label="Advice" @move-typed=${play}>
        ${
          suggestion
            ? html`<rk-advice-list heading="Your agent suggests" aria-live="polite" .note=${suggestion.note} .moves=${suggestion.arrows}></rk-advice-list>`
            : nothing
        }
        <rk-advice-list playable heading=${depth ? `Engine, depth ${depth}` : 'Engine'} .moves=${this.#engineLines()}
          .reserved=${this.#showsLines ? 3 : 0} .note=${this.#isHidden ? 'This game hides the evaluation until it ends.' : this.#evaluation.problem}>
          <input slot="switch" type="checkbox" role="switch" aria-label="Engine lines" ?hidden=${this.#isHidden} .checked=${engineLines}
            @change=${() => emit(this, 'preferences-changed', { engineLines: !engineLines })} />
          <button ?hidden=${!this.#isHidden || this.game?.relay} @click=${() => emit(this, 'game-adjusted', { showEval: true })}>Show it anyway</button>
        </rk-advice-list>
      </div>
    `;
  }

  #renderPanels() {
    const { workbench } = this;
    const { file, reviews } = workbench;
    return html`
      <div class="panels stack ${this.#review ? '' : 'unreviewed'}">
        <rk-review-panel .review=${this.#review} .job=${reviews.job} .ply=${this.#ply} .side=${this.bottom} .analyst=${this.preferences.analyst}
          .plies=${this.#isHidden ? 0 : this.board.mainLine.length}
          @review-asked=${(event: EventOf<'review-asked'>) => reviews.start(event.detail)}
          @job-action-chosen=${(event: EventOf<'job-action-chosen'>) => reviews.act(event.detail)}></rk-review-panel>
        ${
          file && file.games > 1
            ? html`<rk-file-panel .file=${file}
              @file-game-chosen=${({ detail }: EventOf<'file-game-chosen'>) => this.#report(workbench.pick(detail.game))}
              @report-asked=${(event: EventOf<'report-asked'>) => reviews.startReport(event.detail, 'quick')}></rk-file-panel>`
            : nothing
        }
        ${reviews.report ? html`<rk-report-panel .report=${reviews.report} @example-chosen=${this.#showExample}></rk-report-panel>` : nothing}
      </div>
    `;
  }

  #suggested(): Suggestion | undefined {
    return this.suggestion?.fen === this.board.fen ? this.suggestion : undefined;
  }

  #engineLines() {
    const { latest, isCurrent } = this.#evaluation;
    return (isCurrent ? (latest?.lines ?? []) : []).map((line) => ({
      ...line,
      evalText: line.display,
      reason: line.pvSan.slice(1).join(' '),
    }));
  }

  async #report(step: Promise<Done>): Promise<void> {
    const done = await step;
    const message = isFailure(done) ? done.message : done.warnings?.join(' ');
    if (message) emit(this, 'notice-raised', message);
  }

  /** A dialog stays open, with what was typed into it, until its step has worked. */
  async #settle(dialog: OpenDialog | EditorDialog, step: Promise<Done>): Promise<void> {
    const done = await step;
    this.dialogError = isFailure(done) ? done.message : '';
    if (isFailure(done)) return;
    dialog.close();
    await this.#report(step);
  }

  async #setPosition({ detail: fen }: EventOf<'position-set'>): Promise<void> {
    await this.#settle(this.editorDialog, this.workbench.edit({ fen }));
    if (!this.dialogError) this.editorDialog.forgetDraft();
  }

  async #showPicture(file: Blob): Promise<void> {
    await this.openDialog.updateComplete;
    this.openDialog.close();
    emit(this, 'notice-raised', 'Reading the picture…');
    const picture = await readPicture(file, this.backend);
    emit(this, 'notice-raised', isFailure(picture) ? picture.message : '');
    if (isFailure(picture)) return;
    this.dialogError = picture.problem ?? '';
    this.bottom = picture.orientation;
    this.editorDialog.edit(picture.fen ?? `${picture.placement} w - - 0 1`, picture);
  }

  async #playTyped({ detail }: EventOf<'move-typed'>): Promise<void> {
    const done = await this.workbench.edit({ moves: [detail] });
    this.moveError = isFailure(done) ? done.message : '';
    if (!isFailure(done)) this.entry.clear(detail);
  }

  async #showExample({ detail: { game, ply } }: EventOf<'example-chosen'>): Promise<void> {
    const place = this.workbench.reviews.placeInFile(game);
    if (place === undefined)
      return emit(this, 'notice-raised', 'That game is not in the open file.');
    await this.#report(this.workbench.pick(place, ply));
    await this.workbench.reviews.start('quick');
  }

  /** With the comment that is being typed. */
  async #latestPgn(): Promise<string> {
    await this.workbench.settled;
    return (this.workbench.board ?? this.board).pgn;
  }

  async #copyLink(): Promise<void> {
    emit(this, 'copy-asked', new URL(await addressOf(await this.#latestPgn()), location.href).href);
  }

  async #downloadPgn(): Promise<void> {
    downloadPgn('rookery-analysis', await this.#latestPgn());
  }

  /** The tree may have been edited since, so the review's notes are put into it anew. */
  async #downloadReview(): Promise<void> {
    const profile = this.#review?.profile;
    await this.workbench.settled;
    const review = await this.backend.ask<{ annotatedPgn?: string }>('review_game', { profile });
    if (isFailure(review)) emit(this, 'notice-raised', review.message);
    else if (review.annotatedPgn) downloadPgn('rookery-review', review.annotatedPgn);
    else
      emit(this, 'notice-raised', 'The new moves are still being reviewed. Try again after that.');
  }

  readonly #flip = () => {
    this.bottom = opposite(this.bottom);
  };

  readonly #onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text');
    if (!text || event.defaultPrevented || isForControl(event)) return;
    // A word such as "Nf3" or "e4" reads as a game, but was hardly meant to replace this one.
    const hasWork = this.board.runs.length > 0 || this.board.isEdited;
    if (hasWork && !GAME_OR_POSITION.test(text))
      emit(
        this,
        'notice-raised',
        'What was pasted is no PGN or FEN, so the board stays. Open… takes bare moves.',
      );
    else void this.#report(this.workbench.open(new Blob([text])));
  };
}
