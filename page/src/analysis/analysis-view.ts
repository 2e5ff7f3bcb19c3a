import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { type AnalysisSnapshot, type Color, isFailure } from '#core/types.ts';
import type { Shape } from '../board/shapes.ts';
import { BoardView, isForControl } from '../game/board-view.ts';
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
import { analysis } from './analysis-store.ts';
import { analysisStyles } from './analysis-styles.ts';
import type { EditorDialog } from './editor-dialog.ts';
import { EngineSearch } from './engine-search.ts';
import { hasClocksOrRatings } from './game-players.ts';
import type { MoveMenu } from './move-menu.ts';
import { mainPlyOf } from './move-tree.ts';
import type { OpenDialog } from './open-dialog.ts';
import { openedFile } from './opened-file.ts';
import { ownSideOf, rememberSide } from './own-side.ts';
import { packPgn } from './packed-pgn.ts';
import { readPicture } from './picture.ts';
import type { Review } from './reviews.ts';
import { reviews } from './reviews.ts';
import type { TagsDialog } from './tags-dialog.ts';
import { walk } from './walk.ts';
import './analysis-board.ts';
import './engine-lines.ts';
import './key-moments.ts';
import './move-menu.ts';
import './tags-dialog.ts';
import './editor-dialog.ts';
import './open-dialog.ts';
import '../game/advice-list.ts';
import '../game/eval-bar.ts';
import '../game/opening-name.ts';
import './eval-graph.ts';
import './file-panel.ts';
import './library-panel.ts';
import './report-panel.ts';
import './review-panel.ts';
import './tree-controls.ts';

/** A tag, a game's first move by its number, or a FEN's ranks. */
const GAME_OR_POSITION = /\[\w+\s+"|\b1\s*\.|(\/\w{1,8}){7}/;

function titleOf({ tags: { White, Black, Result, Event, ChapterName } }: AnalysisSnapshot): string {
  const known = (tag?: string) => (tag === '?' || tag === '*' ? undefined : tag);
  if (!known(White) && !known(Black)) return known(ChapterName) ?? known(Event) ?? 'Analysis board';
  return `${White ?? '?'} – ${Black ?? '?'} ${known(Result) ?? ''}`;
}

/** The analysis board, with the engine's lines, the review and the open file beside it. */
@customElement('rk-analysis-view')
export class AnalysisView extends BoardView {
  static override styles = [studyLayoutStyles, analysisStyles];

  @property({ attribute: false }) board!: AnalysisSnapshot;

  @state() private moveError = '';
  @state() private draws = false;
  /** The side that the person played, whichever way the board is turned. */
  @state() private side: Color = 'white';
  @query('rk-move-menu') private moveMenu!: MoveMenu;
  @query('rk-tags-dialog') private tagsDialog!: TagsDialog;
  @query('rk-tree-controls') private treeControls!: HTMLElement;
  @query('rk-open-dialog') private openDialog!: OpenDialog;
  @query('rk-editor-dialog') private editorDialog!: EditorDialog;

  readonly #search = new EngineSearch(this);
  /** The game and the side that the board was last turned to by itself. */
  #turnedTo = '';

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('paste', this.#onPaste);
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

  get #showsLines(): boolean {
    return preferences.engineLines && !this.#isHidden && !walk.isSearching;
  }

  protected override willUpdate(): void {
    this.#search.follow(this.board, this.#showsLines);
    const side = ownSideOf(this.board, this.#playedGame);
    const turnedTo = `${this.#playedGame?.id ?? this.board.origin} ${side}`;
    if (side && turnedTo !== this.#turnedTo) this.#takeSide(side);
    this.#turnedTo = turnedTo;
    if (walk.isSearching) this.draws = false;
    this.classList.toggle('with-players', hasClocksOrRatings(this.board));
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
      ${this.#renderTable()} ${this.#renderKeyMoments()} ${this.#renderSide()} ${this.#renderPanels()}
      <rk-move-menu .board=${this.board} @comment-asked=${() => this.treeControls.focus()}></rk-move-menu>
      <rk-tags-dialog></rk-tags-dialog>
      <rk-open-dialog></rk-open-dialog>
      <rk-editor-dialog .bottom=${this.bottom} @board-flipped=${this.flip}></rk-editor-dialog>
    `;
  }

  #renderTable() {
    const { board, bottom } = this;
    const review = this.#review;
    const verdict = review?.moves[mainPlyOf(this.board) - 1];
    return html`
      <section class="table" aria-label="Table">
        <div class="heading row">
          <h2 class="grow clipped">${titleOf(board)}</h2>
          <button @click=${() => this.openDialog.open()}>Open…</button>
          <button @click=${() => this.editorDialog.resume(board.fen)}>Set up…</button>
        </div>
        <div class="stage">
          <rk-eval-bar class=${this.#showsLines ? '' : 'withheld'} .evaluation=${this.#search.evaluation.latest} .bottom=${bottom}></rk-eval-bar>
          <rk-analysis-board class="surface" .board=${board} .bottom=${bottom} .verdict=${verdict}
            .advice=${this.#adviceArrows(!verdict?.why)} .draws=${this.draws}></rk-analysis-board>
        </div>
        ${hasClocksOrRatings(board) ? html`<rk-game-players .board=${board} .bottom=${bottom}></rk-game-players>` : nothing}
        ${review ? html`<rk-eval-graph .review=${review} .ply=${mainPlyOf(this.board)}></rk-eval-graph>` : nothing}
      </section>
    `;
  }

  #renderKeyMoments() {
    const review = this.#review;
    const choose = ({ detail: side }: EventOf<'side-chosen'>) => {
      rememberSide(this.board, side);
      this.#takeSide(side);
    };
    if (!review) return nothing;
    return html`<rk-key-moments .review=${review} .board=${this.board} .side=${this.side} @side-chosen=${choose}></rk-key-moments>`;
  }

  #renderSide() {
    const { board } = this;
    const toggleDrawing = () => {
      this.draws = !this.draws;
    };
    const ends = { atStart: board.node === 0, atEnd: board.next.length === 0 };
    return html`
      <section class="side panel ${walk.isSearching ? 'trying' : ''}" aria-label="Game">
        ${this.#renderAdvice()}
        <rk-move-tree .board=${board} .review=${this.#review}
          @menu-asked=${({ detail }: EventOf<'menu-asked'>) => this.moveMenu.open(detail)}></rk-move-tree>
        <rk-opening-name .line=${board.history}></rk-opening-name>
        ${stepBar(ends, (plies) => analysis.step(plies), this.flip)}
        <div class="controls stack">
          <rk-tree-controls .board=${board} .draws=${this.draws} @drawing-toggled=${toggleDrawing}></rk-tree-controls>
          <rk-move-entry .offersNote=${false} .error=${this.moveError} @move-typed=${this.#playTyped}></rk-move-entry>
        </div>
        <div class="extras row wrap">
          <button class="plain muted" @click=${() => emit(this, 'new-game-asked', { fen: board.fen, side: board.turn })}>Play from here</button>
          <button class="plain muted" @click=${() => this.tagsDialog.edit(board.tags)}>Tags…</button>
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
    const withheld = walk.isSearching ? 'Hidden while you look for the move.' : '';
    return html`
      <div class="advice" tabindex="0" role="group" aria-label="Advice">
        ${
          suggestion
            ? html`<rk-advice-list heading="Your agent suggests" aria-live="polite" .note=${suggestion.note} .moves=${suggestion.arrows}></rk-advice-list>`
            : nothing
        }
        <rk-engine-lines .search=${this.#search} .board=${this.board} .keepsMainLine=${this.#showsGame}
          .withheld=${this.#isHidden ? 'This game hides the evaluation until it ends.' : withheld}>
          <button ?hidden=${!this.#isHidden || openGame.game?.relay} @click=${() => openGame.adjust({ showEval: true })}>Show it anyway</button>
        </rk-engine-lines>
      </div>
    `;
  }

  #renderPanels() {
    const { games: file } = openedFile;
    const review = this.#review;
    return html`
      <div class="panels stack ${review ? '' : 'unreviewed'}">
        <rk-review-panel .review=${review} .ply=${review ? walk.plyOf(this.board, review) : 0} .side=${this.side}
          .plies=${this.#isHidden ? 0 : this.board.mainLine.length}></rk-review-panel>
        ${file && file.games > 1 ? html`<rk-file-panel .file=${file}></rk-file-panel>` : nothing}
        ${reviews.report ? html`<rk-report-panel .report=${reviews.report}></rk-report-panel>` : nothing}
        <rk-library-panel .board=${this.board} .side=${this.#showsGame ? this.side : this.bottom} .showsTree=${!this.#isHidden && !walk.isSearching}
          .keepsMainLine=${this.#showsGame}></rk-library-panel>
      </div>
    `;
  }

  #takeSide(side: Color): void {
    [this.side, this.isFlipped] = [side, side === 'black'];
  }

  protected override step(plies: number): void {
    void analysis.step(plies);
  }

  /** The agent's suggestions, or else the engine's if they are wanted; and the threat. */
  #adviceArrows(withEngine: boolean): Shape[] {
    const { lines, threatLine } = this.#search;
    const moves = openGame.suggestionFor(this.board.fen)?.arrows ?? (withEngine ? lines : []);
    const arrows: Shape[] = moves.map(({ from, to }, rank) => ({ from, to, rank }));
    return threatLine
      ? [...arrows, { from: threatLine.from, to: threatLine.to, color: 'red' }]
      : arrows;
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
    const done = walk.isSearching
      ? await walk.answer(detail).then(() => ({}))
      : await analysis.edit({ moves: [detail] });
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
