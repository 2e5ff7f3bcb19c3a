import { type AnalysisSnapshot, failure, type Input, isFailure } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import type { Game } from '../shared/game.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { Queue } from '../shared/queue.ts';
import { isChess } from '../shared/sides.ts';
import { observed, watch } from '../shared/signals.ts';
import { backend, onCoreEvent } from '../state/connection.ts';
import { report } from '../state/notices.ts';
import { openGame } from '../state/open-game.ts';
import { type Route, router } from '../state/router.ts';
import { keptGame } from './kept-game.ts';
import { packPgn, unpackPgn } from './packed-pgn.ts';
import { reviews } from './reviews.ts';

export type Edit = Input<'analysis.edit'>;

/** A comment that is still being typed. */
export interface Draft {
  node: number;
  comment: string;
}

interface SavedBoard {
  pgn?: string;
  isEdited?: boolean;
  gameId?: string;
  /** Whether the library had all of it, so that the copy there is the one to go by. */
  isSaved?: boolean;
  copied?: { pgn: string; state: string };
}

/** A reload numbers the nodes anew, so this has the move's place in the PGN; -1 is the start. */
interface SavedDraft {
  place?: number;
  comment?: string;
}

const BOARD_KEY = 'rookery-analysis';
const DRAFT_KEY = 'rookery-analysis-draft';
/** The cursor's place, as in a draft. It is apart from the board, which changes far less often. */
const CURSOR_KEY = 'rookery-analysis-cursor';
const LAST_PLY = 6000;

const nodesOf = (board?: AnalysisSnapshot) =>
  board?.runs.flatMap(({ moves }) => moves.map(({ node }) => node)) ?? [];
const send = (edit: Edit) => backend.ask('analysis.edit', edit);

async function loadSaved({ pgn, isEdited, gameId, isSaved }: SavedBoard): Promise<Done> {
  const isInLibrary = gameId !== undefined && isSaved;
  let done = await send(isInLibrary ? { gameId } : isEdited ? { pgn, isEdited, gameId } : { pgn });
  // It has been deleted there, and stays so unless it is edited again.
  if (isInLibrary && isFailure(done)) done = await send({ pgn });
  await keptGame.settled;
  return done;
}

/** The analysis board, which lives in the core. It survives a reload, and the address carries it. */
class AnalysisStore {
  @observed board: AnalysisSnapshot | undefined;

  readonly #queue = new Queue();
  /** The PGN last copied from the open game. While the board still shows it, it follows the game. */
  #copied = { pgn: '', state: '' };
  #draft: Draft | undefined;
  /** After a reload the address may be older than the saved board, and is then ignored. */
  #staleLink: Route | undefined;

  constructor() {
    onCoreEvent('analysis', ({ analysis }) => this.#update(analysis));
    onCoreEvent('game', ({ game }) => router.view === 'analysis' && this.copyGame(game));
    void this.#enqueue(() => this.#restore()).then(() => reviews.restore());
    watch(
      () => router.link,
      (link) =>
        link.name === 'analysis' && report(this.#openLink(link)).then(() => this.#writeAddress()),
    );
    watch(
      () => router.view === 'analysis',
      (isOpen) =>
        isOpen && report(this.copyGame(router.play?.name === 'game' ? openGame.game : undefined)),
    );
    watch(
      () => router.view === 'analysis' && this.board?.pgn,
      () => this.#writeAddress(),
    );
  }

  /** Resolves once the board has the steps asked for so far, and the comment being typed. */
  get settled(): Promise<unknown> {
    return this.#enqueue(async () => ({}));
  }

  /** The library gets it at once. The next step of any kind puts it on the board, as a reload does. */
  setDraft(draft: Draft): void {
    this.#draft = draft;
    const place = nodesOf(this.board).indexOf(draft.node);
    writeLocal(DRAFT_KEY, { place, comment: draft.comment } satisfies SavedDraft, 'sessionStorage');
    this.#keep(draft);
  }

  edit(edit: Edit): Promise<Done> {
    return this.#enqueue(() => send(edit));
  }

  step(plies: number): Promise<Done> {
    return this.#enqueue(() => {
      if (!Number.isFinite(plies)) return send({ ply: plies < 0 ? 0 : LAST_PLY });
      return send({ node: plies < 0 ? this.board?.parent : this.board?.next[0]?.node });
    });
  }

  /** Adds a line to the tree as a variation, and stops after so many of its moves. */
  async showLine(node: number, moves: string[], plies: number): Promise<void> {
    await report(this.edit({ node, moves, onlyTried: true }));
    await this.edit({ node, moves: moves.slice(0, plies), onlyTried: true });
  }

  /** Without `replaces`, it leaves alone whatever else someone has put on the board. */
  copyGame(game: Game | undefined, replaces = false): Promise<Done> {
    return this.#enqueue(async () => {
      if (!game || !isChess(game)) return send({});
      const state = [game.id, game.fen, game.result].join();
      const isCopy = !this.board || this.board.pgn === this.#copied.pgn;
      if (!replaces && (!isCopy || state === this.#copied.state)) return {};
      if (game.moves.length === 0) return this.#copyPosition(game.fen, state);
      const written = await backend.pgn(game.id);
      const continues = this.board?.tags.Site === game.id;
      const done = isFailure(written)
        ? written
        : await send({ pgn: written.pgn, continues, ply: LAST_PLY });
      if (isFailure(done)) await send({});
      else this.#copied = { pgn: this.board?.pgn ?? '', state };
      // Earlier edits may have changed the main line, which must be the game's own.
      await keptGame.settled;
      if (!isFailure(written) && this.board?.isEdited)
        await send({ pgn: written.pgn, continues: true, ply: LAST_PLY });
      this.#save();
      return done;
    });
  }

  /** Shows a game of the file that the core has read, counted from 1. */
  showFileGame(game: number, ply: number): Promise<Done> {
    return this.#enqueue(async () => {
      const done = await backend.ask('analysis.pickGame', { game });
      if (isFailure(done)) return done;
      await keptGame.settled;
      await send({ ply });
      return done;
    });
  }

  /** A game without moves is only a position, and what is made of that is no part of the game. */
  async #copyPosition(fen: string, state: string): Promise<Done> {
    const done = await send({ fen });
    this.#copied = { pgn: this.board?.pgn ?? '', state };
    this.#save();
    return done;
  }

  #update(board: AnalysisSnapshot): void {
    const hasChanged = board.pgn !== this.board?.pgn;
    const isLoaded = board.gameId !== this.board?.gameId;
    this.board = board;
    writeLocal(CURSOR_KEY, { place: nodesOf(board).indexOf(board.node) }, 'sessionStorage');
    const isBlank = board.runs.length === 0 && !board.isEdited && !board.gameId;
    if (hasChanged && isBlank) this.#save();
    else if (hasChanged || isLoaded) this.#keep();
  }

  #keep(draft?: Draft): void {
    void keptGame.save(draft).then(() => this.#save());
    this.#save();
  }

  #openLink(link: Route): Promise<Done> {
    return this.#enqueue(async () => {
      if (link === this.#staleLink || !link.id) return {};
      const pgn = await unpackPgn(link.id).catch(() => undefined);
      if (pgn === undefined)
        return failure('bad_request', 'The game in this link is damaged or cut short.');
      return pgn && pgn !== this.board?.pgn ? send({ pgn }) : {};
    });
  }

  async #writeAddress(): Promise<void> {
    const pgn = this.board?.pgn;
    if (!pgn || router.view !== 'analysis') return;
    const id = await packPgn(pgn);
    if (router.view === 'analysis' && this.board?.pgn === pgn)
      router.replace({ name: 'analysis', id });
  }

  #save(): void {
    const { pgn, isEdited, gameId } = this.board ?? {};
    const saved: SavedBoard = {
      pgn,
      isEdited,
      gameId,
      isSaved: keptGame.isSaved,
      copied: this.#copied,
    };
    writeLocal(BOARD_KEY, saved, 'sessionStorage');
  }

  async #restore(): Promise<Done> {
    const saved = readLocal<SavedBoard>(BOARD_KEY, 'sessionStorage');
    const { pgn, copied } = saved;
    const { place = -1, comment } = readLocal<SavedDraft>(DRAFT_KEY, 'sessionStorage');
    const cursor = readLocal<SavedDraft>(CURSOR_KEY, 'sessionStorage');
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    this.#copied = copied ?? this.#copied;
    // A tab that a phone has put to sleep comes back as if by the Back button.
    const isReturn = visit?.type === 'back_forward' && comment !== undefined;
    if (pgn && (visit?.type === 'reload' || isReturn)) this.#staleLink = router.firstLink;
    if (pgn && !isFailure(await loadSaved(saved)) && comment !== undefined)
      this.#draft = { node: nodesOf(this.board)[place] ?? 0, comment };
    await this.#saveDraft();
    if (pgn) await send({ node: nodesOf(this.board)[cursor.place ?? -1] ?? 0 });
    return {};
  }

  async #saveDraft(): Promise<void> {
    const draft = this.#draft;
    if (!draft) return;
    this.#draft = undefined;
    await report(send(draft));
    if (!this.#draft) writeLocal(DRAFT_KEY, {}, 'sessionStorage');
  }

  #enqueue(step: () => Promise<Done>): Promise<Done> {
    return this.#queue.add(() => this.#saveDraft().then(step));
  }
}

export const analysis = new AnalysisStore();

/** For a control that has no place of its own to show a refusal. */
export const editBoard = (edit: Edit) => report(analysis.edit(edit));
