import type { AnalysisBoard } from '#core/analysis-types.ts';
import { failure, type Game, isFailure } from '#core/types.ts';
import type { Backend, Done } from '../backend/backend.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { isChess } from '../shared/sides.ts';
import { EditedGames } from './edited-games.ts';
import { fenIn, GameFile } from './game-file.ts';
import { pgnIn } from './packed-pgn.ts';
import { Reviews } from './reviews.ts';

/** As the tool chess-analysis-board takes it, with three arguments that only the page has. */
export interface Edit {
  pgn?: string;
  fen?: string;
  node?: number;
  ply?: number;
  moves?: string[];
  mark?: string;
  comment?: string;
  action?: 'promote' | 'delete' | 'undo';
  /** The `pgn` is what was made of the game of this name. */
  origin?: string;
  /** The `pgn` is a later state of the game on the board, whose notes stay. */
  continues?: boolean;
  /** The `moves` never extend the main line. */
  onlyTried?: boolean;
}

/** A comment that is still being typed. */
export interface Draft {
  node: number;
  comment: string;
}

interface Kept {
  pgn?: string;
  /** Only if the board has been edited. */
  origin?: string;
  copied?: { pgn: string; state: string };
}

/** A reload numbers the nodes anew, so this has the move's place in the PGN; -1 is the start. */
interface KeptDraft {
  place?: number;
  comment?: string;
}

const KEPT = 'rookery-analysis';
const KEPT_DRAFT = 'rookery-analysis-draft';
const LAST_PLY = 6000;

export const isPicture = (content: Blob) => content.type.startsWith('image/');

const nodesOf = (board?: AnalysisBoard) =>
  board?.runs.flatMap(({ moves }) => moves.map(({ node }) => node)) ?? [];

/** The Analysis view's state, and the steps that change it. The board itself is the core's. */
export class Workbench {
  board: AnalysisBoard | undefined;
  file: GameFile | undefined;
  /** One that has been brought, until the view takes it. */
  picture: Blob | undefined;
  readonly reviews: Reviews;

  readonly #backend: Backend;
  readonly #onChange: () => void;
  readonly #report: (done: Done) => void;
  /** The PGN that was copied from the open game. While the board still shows it, it keeps up. */
  #copied = { pgn: '', state: '' };
  #incoming: GameFile | undefined;
  #draft: Draft | undefined;
  /** After a reload the address may be behind the board, and is then not to be followed. */
  #staleHash: string | undefined;
  readonly #edited = new EditedGames();
  /** Each step starts from where the one before it ended. */
  #steps: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend, onChange: () => void, report: (done: Done) => void) {
    this.#backend = backend;
    this.#onChange = onChange;
    this.#report = report;
    this.reviews = new Reviews(backend, onChange, (message) => report(failure('', message)));
  }

  /** Resolves once the board has the steps asked for so far, and the comment being typed. */
  get settled(): Promise<unknown> {
    return this.#inTurn(async () => ({}));
  }

  hear(board: AnalysisBoard): void {
    const isOtherGame = board.pgn !== this.board?.pgn;
    this.board = board;
    if (!isOtherGame) return;
    this.#keep();
    if (board.isEdited) this.#edited.set(board.origin, board.pgn);
  }

  /** The next step of any kind puts it on the board first, and a reload does too. */
  setDraft(draft: Draft): void {
    this.#draft = draft;
    const place = nodesOf(this.board).indexOf(draft.node);
    writeLocal(KEPT_DRAFT, { place, comment: draft.comment } satisfies KeptDraft, 'sessionStorage');
  }

  /** Brings back what this tab showed before a reload. */
  async restore(): Promise<void> {
    const { pgn, origin, copied } = readLocal<Kept>(KEPT, 'sessionStorage');
    const { place = -1, comment } = readLocal<KeptDraft>(KEPT_DRAFT, 'sessionStorage');
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    this.#copied = copied ?? this.#copied;
    // A tab that a phone has put to sleep comes back as if by the Back button.
    const isReturn = visit?.type === 'back_forward' && comment !== undefined;
    if (pgn && (visit?.type === 'reload' || isReturn)) this.#staleHash = location.hash;
    if (pgn && !isFailure(await this.edit({ pgn, origin })) && comment !== undefined) {
      this.#draft = { node: nodesOf(this.board)[place] ?? 0, comment };
      await this.settled;
    }
    await this.reviews.restore();
  }

  edit(edit: Edit): Promise<Done> {
    return this.#inTurn(async () => {
      const before = this.board;
      const done = await this.#send(edit);
      const isAllUndone = edit.action === 'undo' && this.board?.isEdited === false;
      if (isAllUndone && before && before.origin === this.board?.origin)
        this.#edited.set(before.origin);
      return done;
    });
  }

  step(plies: number): Promise<Done> {
    return this.#inTurn(async () => {
      if (!Number.isFinite(plies)) return this.#send({ ply: plies < 0 ? 0 : LAST_PLY });
      return this.#send({ node: plies < 0 ? this.board?.parent : this.board?.next[0]?.node });
    });
  }

  /** Adds a line to the tree as a variation, and stops on its first move. */
  async showLine(node: number, moves: string[]): Promise<void> {
    this.#report(await this.edit({ node, moves, onlyTried: true }));
    await this.edit({ node, moves: moves.slice(0, 1), onlyTried: true });
  }

  /** Without `replaces`, it leaves alone whatever else someone has put on the board. */
  follow(game: Game | undefined, replaces = false): Promise<Done> {
    return this.#inTurn(async () => {
      if (!game || !isChess(game)) return this.#send({});
      const state = [game.id, game.fen, game.result].join();
      const isCopy = !this.board || this.board.pgn === this.#copied.pgn;
      if (!replaces && (!isCopy || state === this.#copied.state)) return {};
      const written = await this.#backend.pgn(game.id);
      const continues = this.board?.tags.Site === game.id;
      const done = isFailure(written)
        ? written
        : await this.#send({ pgn: written.pgn, continues, ply: LAST_PLY });
      if (isFailure(done)) await this.#send({});
      else this.#copied = { pgn: this.board?.pgn ?? '', state };
      // The game's own main line comes back over whatever was made of it before.
      if (!isFailure(written) && (await this.#bringNotesBack()))
        await this.#send({ pgn: written.pgn, continues: true, ply: LAST_PLY });
      this.#keep();
      return done;
    });
  }

  openAddress(hash: string): Promise<Done> {
    return this.#inTurn(async () => {
      const isStale = hash === this.#staleHash;
      this.#staleHash = undefined;
      if (isStale) return {};
      const pgn = await pgnIn(hash).catch(() => undefined);
      if (pgn === undefined)
        return failure('bad_request', 'The game in this link is damaged or cut short.');
      return pgn && pgn !== this.board?.pgn ? this.#send({ pgn }) : {};
    });
  }

  /** A file or a paste, with a picture, a FEN or any number of games. */
  async open(content: Blob): Promise<Done> {
    if (isPicture(content)) {
      this.picture = content;
      this.#onChange();
      return {};
    }
    await this.settled;
    const fen = await fenIn(content).catch(() => undefined);
    if (fen) return this.edit({ fen });
    const name = content instanceof File ? content.name : 'Pasted games';
    this.#incoming?.close();
    const file = new GameFile(name, this.#backend, this.#onChange);
    this.#incoming = file;
    const refusal = await file.read(content, async () => {
      this.file = file;
      this.reviews.forgetFile();
      this.#report(await this.pick(1));
    });
    this.#onChange();
    return refusal ?? {};
  }

  pick(game: number, ply = 0): Promise<Done> {
    return this.#inTurn(async () => {
      const done = await this.#backend.ask<Done>('desk_pick_game', { game });
      if (isFailure(done)) return done;
      if (this.file) this.file.picked = game;
      await this.#bringNotesBack();
      await this.#send({ ply });
      return done;
    });
  }

  #keep(): void {
    const { pgn, origin, isEdited } = this.board ?? {};
    const kept: Kept = { pgn, origin: isEdited ? origin : undefined, copied: this.#copied };
    writeLocal(KEPT, kept, 'sessionStorage');
  }

  /** For a game that has just been loaded. Resolves to whether it had any. */
  async #bringNotesBack(): Promise<boolean> {
    const { origin = '', isEdited } = this.board ?? {};
    const pgn = this.#edited.get(origin);
    return !isEdited && pgn !== undefined && !isFailure(await this.#send({ pgn, origin }));
  }

  async #saveDraft(): Promise<void> {
    const draft = this.#draft;
    if (!draft) return;
    this.#draft = undefined;
    this.#report(await this.#send(draft));
    if (!this.#draft) writeLocal(KEPT_DRAFT, {}, 'sessionStorage');
  }

  #send(edit: Edit): Promise<Done> {
    return this.#backend.ask<Done>('desk_board', edit);
  }

  #inTurn(step: () => Promise<Done>): Promise<Done> {
    const done = this.#steps.then(() => this.#saveDraft()).then(step);
    this.#steps = done;
    return done;
  }
}
