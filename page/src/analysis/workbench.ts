import type { AnalysisBoard } from '#core/analysis-types.ts';
import { failure, type Game, isFailure } from '#core/types.ts';
import type { Backend, Done } from '../backend/backend.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { isChess } from '../shared/sides.ts';
import { pgnIn } from './address.ts';
import { fenIn, GameFile } from './game-file.ts';
import { Reviews } from './reviews.ts';

/** As the tool chess-analysis-board takes it. */
export interface Edit {
  pgn?: string;
  fen?: string;
  node?: number;
  ply?: number;
  moves?: string[];
  mark?: string;
  comment?: string;
  action?: 'promote' | 'delete' | 'undo';
}

interface Kept {
  pgn?: string;
  copied?: { pgn: string; state: string };
}

const KEPT = 'rookery-analysis';
const LAST_PLY = 6000;

export const isPicture = (content: Blob) => content.type.startsWith('image/');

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
  /** Each step starts from where the one before it ended. */
  #steps: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend, onChange: () => void, report: (done: Done) => void) {
    this.#backend = backend;
    this.#onChange = onChange;
    this.#report = report;
    this.reviews = new Reviews(backend, onChange, (message) => report(failure('', message)));
  }

  /** Resolves once the steps asked for so far are done. */
  get settled(): Promise<unknown> {
    return this.#steps;
  }

  hear(board: AnalysisBoard): void {
    const isOtherGame = board.pgn !== this.board?.pgn;
    this.board = board;
    if (isOtherGame) this.#keep();
  }

  /** Brings back what this tab showed before a reload. */
  async restore(): Promise<void> {
    const { pgn, copied } = readLocal<Kept>(KEPT, 'sessionStorage');
    this.#copied = copied ?? this.#copied;
    if (pgn) await this.edit({ pgn });
    await this.reviews.restore();
  }

  edit(edit: Edit): Promise<Done> {
    return this.#inTurn(() => this.#send(edit));
  }

  step(plies: number): Promise<Done> {
    return this.#inTurn(async () => {
      if (!Number.isFinite(plies)) return this.#send({ ply: plies < 0 ? 0 : LAST_PLY });
      return this.#send({ node: plies < 0 ? this.board?.parent : this.board?.next[0]?.node });
    });
  }

  /** Adds a line to the tree, and stops on its first move. */
  async showLine(node: number, moves: string[]): Promise<void> {
    this.#report(await this.edit({ node, moves }));
    await this.edit({ node, moves: moves.slice(0, 1) });
  }

  /** Without `replaces`, it leaves alone whatever else someone has put on the board. */
  follow(game: Game | undefined, replaces = false): Promise<Done> {
    return this.#inTurn(async () => {
      if (!game || !isChess(game)) return this.#send({});
      const state = [game.id, game.fen, game.result].join();
      const isCopy = !this.board || this.board.pgn === this.#copied.pgn;
      if (!replaces && (!isCopy || state === this.#copied.state)) return {};
      const written = await this.#backend.pgn(game.id);
      const done = isFailure(written)
        ? written
        : await this.#send({ pgn: written.pgn, ply: LAST_PLY });
      if (isFailure(done)) await this.#send({});
      else this.#copied = { pgn: this.board?.pgn ?? '', state };
      this.#keep();
      return done;
    });
  }

  openAddress(hash: string): Promise<Done> {
    return this.#inTurn(async () => {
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
      await this.#send({ ply });
      return done;
    });
  }

  #keep(): void {
    writeLocal(
      KEPT,
      { pgn: this.board?.pgn, copied: this.#copied } satisfies Kept,
      'sessionStorage',
    );
  }

  #send(edit: Edit): Promise<Done> {
    return this.#backend.ask<Done>('chess-analysis-board', edit);
  }

  #inTurn(step: () => Promise<Done>): Promise<Done> {
    const done = this.#steps.then(step);
    this.#steps = done;
    return done;
  }
}
