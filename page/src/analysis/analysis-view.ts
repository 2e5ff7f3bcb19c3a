import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { type AnalysisSnapshot, isFailure } from '#core/types.ts';
import { shapeOf } from '../board/shapes.ts';
import { BoardView, isForControl } from '../game/board-view.ts';
import { EvaluationController } from '../game/evaluation-controller.ts';
import { studyLayoutStyles } from '../game/study-layout-styles.ts';
import { downloadPgn } from '../shared/download.ts';
import type { Game } from '../shared/game.ts';
import { backend } from '../state/connection.ts';
import { copyText, notices, report } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { preferences } from '../state/preferences.ts';
import { addressOf } from '../state/router.ts';
import { type EventOf, emit } from '../ui/events.ts';
import { stepBar } from '../ui/step-bar.ts';
import { analysis, editBoard } from './analysis-store.ts';
import { analysisStyles } from './analysis-styles.ts';
import type { EditorDialog } from './editor-dialog.ts';
import { mainNodesOf } from './move-tree.ts';
import type { OpenDialog } from './open-dialog.ts';
import { openedFile } from './opened-file.ts';
import { packPgn } from './packed-pgn.ts';
import { readPicture } from './picture.ts';
import type { Review } from './reviews.ts';
import { reviews } from './reviews.ts';
import '../board/move-board.ts';
import './editor-dialog.ts';
import './open-dialog.ts';
import '../game/advice-list.ts';
import '../game/eval-bar.ts';
import '../game/opening-name.ts';
import './eval-graph.ts';
import './file-panel.ts';
import './move-verdict.ts';
import './report-panel.ts';
import './review-panel.ts';
import './tree-controls.ts';

/** A tag, a game's first move by its number, or a FEN's ranks. */
const GAME_OR_POSITION = /\[\w+\s+"|\b1\s*\.|(\/\w{1,8}){7}/;

function titleOf({ tags: { White, Black, Result, Event } }: AnalysisSnapshot): string {
  const known = (tag?: string) => (tag === '?' || tag === '*' ? undefined : tag);
  if (!known(White) && !known(Black)) return known(Event) ?? 'Analysis board';
  return `${White ?? '?'} – ${Black ?? '?'} ${known(Result) ?? ''}`;
}

/** The analysis board, with the engine's lines, the review and the open file beside it. */
@customElement('rk-analysis-view')
export class AnalysisView extends BoardView {
  static override styles = [studyLayoutStyles, analysisStyles];

  @property({ attribute: false }) board!: AnalysisSnapshot;

  @state() private moveError = '';
  @query('rk-open-dialog') private openDialog!: OpenDialog;
  @query('rk-editor-dialog') private editorDialog!: EditorDialog;

  readonly #evaluation = new EvaluationController(this);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('paste', this.#onPaste);
    const game = this.#playedGame;
    this.isFlipped = game?.black.kind === 'human' && game.white.kind !== 'human';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('paste', this.#onPaste);
  }

  /** The open game, if the board shows a copy of it. */
  get #playedGame(): Game | undefined {
    return this.board.tags.Site === openGame.game?.id ? openGame.game : undefined;
  }

  /** Whether the open game hides its evaluation. Before the first move it does not. */
  get #isHidden(): boolean {
    const game = this.#playedGame;
    return game?.evalVisible === false && game.moves.length > 0;
  }

  get #review(): Review | undefined {
    return this.#isHidden ? undefined : reviews.of(this.board);
  }

  /** Whether the main line is a game that was played, which the engine's moves must not extend. */
  get #showsGame(): boolean {
    const { White = '?', Result = '*' } = this.board.tags;
    return White !== '?' || Result !== '*' || this.#review !== undefined;
  }

  /** It is 0 at the start, and off the main line. */
  get #ply(): number {
    return mainNodesOf(this.board).indexOf(this.board.node) + 1;
  }

  get #showsLines(): boolean {
    return preferences.engineLines && !this.#isHidden;
  }

  protected override willUpdate(): void {
    const { history } = this.board;
    this.#evaluation.follow(
      JSON.stringify([history, preferences.analyst]),
      this.#showsLines ? 'lines' : undefined,
      (effort, signal) =>
        backend.ask('analysis.evaluatePosition', { ...history, ...effort }, { signal }),
    );
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('board');
    const isReplaced = before && before.origin !== this.board.origin;
    // On a phone, the list from which a game is picked lies below the board.
    if (isReplaced && !this.#playedGame) scrollTo({ top: 0 });
    const { picture } = openedFile;
    openedFile.picture = undefined;
    if (picture) void this.#showPicture(picture);
  }

  override render() {
    return html`
      ${this.#renderTable()} ${this.#renderSide()} ${this.#renderPanels()}
      <rk-open-dialog></rk-open-dialog>
      <rk-editor-dialog .bottom=${this.bottom} @board-flipped=${this.flip}></rk-editor-dialog>
    `;
  }

  #renderTable() {
    const { board, bottom } = this;
    const review = this.#review;
    const better = review?.moves[this.#ply - 1]?.best;
    const advised = openGame.suggestionFor(this.board.fen)?.arrows ?? this.#engineLines();
    const arrows = better ? [better] : advised.map(({ from, to }, rank) => ({ from, to, rank }));
    const drawn = board.shapes.map(shapeOf);
    const play = ({ detail: { uci } }: EventOf<'move-made'>) =>
      editBoard({ node: board.node, moves: [uci] });
    return html`
      <section class="table" aria-label="Table">
        <div class="heading row">
          <h2 class="grow clipped">${titleOf(board)}</h2>
          <button @click=${() => this.openDialog.open()}>Open…</button>
          <button @click=${() => this.editorDialog.resume(board.fen)}>Set up…</button>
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
    const { board } = this;
    const verdict = this.#review?.moves[this.#ply - 1];
    const ends = { atStart: board.node === 0, atEnd: board.next.length === 0 };
    return html`
      <section class="side panel" aria-label="Game">
        ${this.#renderAdvice()}
        <rk-move-tree .board=${board} .review=${this.#review}></rk-move-tree>
        <rk-opening-name .line=${board.history}></rk-opening-name>
        ${verdict ? html`<rk-move-verdict .move=${verdict} .board=${board}></rk-move-verdict>` : nothing}
        ${stepBar(ends, (plies) => analysis.step(plies), this.flip)}
        <div class="controls stack">
          <rk-tree-controls .board=${board}></rk-tree-controls>
          <rk-move-entry .offersNote=${false} .error=${this.moveError} @move-typed=${this.#playTyped}></rk-move-entry>
        </div>
        <div class="extras row wrap">
          <button class="plain muted" @click=${() => emit(this, 'new-game-asked', { fen: board.fen, side: board.turn })}>Play from here</button>
          <button class="plain muted" @click=${() => copyText(board.fen)}>Copy FEN</button>
          <button class="plain muted" @click=${this.#copyLink}>Copy link</button>
          <button class="plain muted" @click=${this.#downloadPgn}>Download PGN</button>
          <button class="plain muted" ?hidden=${!this.#review} @click=${this.#downloadReview}>Download with the review</button>
        </div>
      </section>
    `;
  }

  #renderAdvice() {
    const suggestion = openGame.suggestionFor(this.board.fen);
    const { engineLines } = preferences;
    const depth = this.#evaluation.isCurrent ? this.#evaluation.latest?.depth : undefined;
    const play = ({ detail }: EventOf<'move-typed'>) =>
      editBoard({ moves: [detail], onlyTried: this.#showsGame });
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
            @change=${() => preferences.set({ engineLines: !engineLines })} />
          <button ?hidden=${!this.#isHidden || openGame.game?.relay} @click=${() => openGame.adjust({ showEval: true })}>Show it anyway</button>
        </rk-advice-list>
      </div>
    `;
  }

  #renderPanels() {
    const { games: file } = openedFile;
    return html`
      <div class="panels stack ${this.#review ? '' : 'unreviewed'}">
        <rk-review-panel .review=${this.#review} .ply=${this.#ply} .side=${this.bottom}
          .plies=${this.#isHidden ? 0 : this.board.mainLine.length}></rk-review-panel>
        ${file && file.games > 1 ? html`<rk-file-panel .file=${file}></rk-file-panel>` : nothing}
        ${reviews.report ? html`<rk-report-panel .report=${reviews.report}></rk-report-panel>` : nothing}
      </div>
    `;
  }

  protected override step(plies: number): void {
    void analysis.step(plies);
  }

  #engineLines() {
    const { latest, isCurrent } = this.#evaluation;
    return (isCurrent ? (latest?.lines ?? []) : []).map((line) => ({
      ...line,
      evalText: line.display,
      reason: line.pvSan.slice(1).join(' '),
    }));
  }

  async #showPicture(file: Blob): Promise<void> {
    await this.openDialog.updateComplete;
    this.openDialog.close();
    notices.show('Reading the picture…');
    const picture = await readPicture(file);
    notices.show(isFailure(picture) ? picture.message : '');
    if (isFailure(picture)) return;
    this.isFlipped = picture.orientation === 'black';
    this.editorDialog.edit(picture.fen ?? `${picture.placement} w - - 0 1`, picture);
  }

  async #playTyped({ detail }: EventOf<'move-typed'>): Promise<void> {
    const done = await analysis.edit({ moves: [detail] });
    this.moveError = isFailure(done) ? done.message : '';
    if (!isFailure(done)) this.entry?.clear(detail);
  }

  /** Includes the comment that is being typed. */
  async #latestPgn(): Promise<string> {
    await analysis.settled;
    return (analysis.board ?? this.board).pgn;
  }

  async #copyLink(): Promise<void> {
    const address = addressOf({ name: 'analysis', id: await packPgn(await this.#latestPgn()) });
    await copyText(new URL(address, location.href).href);
  }

  async #downloadPgn(): Promise<void> {
    downloadPgn('rookery-analysis', await this.#latestPgn());
  }

  /** The tree may have been edited since, so the review's notes are put into it anew. */
  async #downloadReview(): Promise<void> {
    const profile = this.#review?.profile;
    await analysis.settled;
    const review = await backend.ask('review_game', { profile });
    if (isFailure(review)) notices.show(review.message);
    else if (review.annotatedPgn) downloadPgn('rookery-review', review.annotatedPgn);
    else notices.show('The new moves are still being reviewed. Try again after that.');
  }

  readonly #onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text');
    if (!text || event.defaultPrevented || isForControl(event)) return;
    // A word such as "Nf3" or "e4" reads as a game, but was hardly meant to replace this one.
    const hasWork = this.board.runs.length > 0 || this.board.isEdited;
    if (hasWork && !GAME_OR_POSITION.test(text))
      notices.show('What was pasted is no PGN or FEN, so the board stays. Open… takes bare moves.');
    else void report(openedFile.open(new Blob([text])));
  };
}
