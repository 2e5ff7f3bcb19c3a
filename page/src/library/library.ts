import { type Input, isFailure, type LibrarySummary } from '#core/types.ts';
import { analysis, editBoard } from '../analysis/analysis-store.ts';
import { keptGame } from '../analysis/kept-game.ts';
import { downloadPgn } from '../shared/download.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { observed, watch } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { LibraryQuery, libraryChanges } from '../state/library-query.ts';
import { notices, report } from '../state/notices.ts';
import { router } from '../state/router.ts';

export type SectionName = 'games' | 'openings' | 'insights' | 'rating';
export type Search = Omit<Input<'library.export'>, 'after'>;

interface ReviewChoices {
  /** So many of the latest games are reviewed, and make the insights. */
  latest: number;
  isPaused: boolean;
}

const KEY = 'rookery-library';

/** What the Library view's sections share. */
class Library {
  @observed reviews: ReviewChoices = { latest: 200, isPaused: false, ...readLocal<object>(KEY) };
  @observed search: Search = {};
  /** What the last deletion took, for as long as it is offered back. */
  @observed deleted: string[] = [];
  readonly #summary = new LibraryQuery('library.summary');

  constructor() {
    if (this.reviews.isPaused) this.setReviews({});
    watch(
      () => router.view === 'library',
      (isOpen) => isOpen && this.#enter(),
    );
  }

  /** The address holds it, so a reload keeps it. */
  get section(): SectionName {
    const { id } = router.route;
    return id === 'openings' || id === 'insights' || id === 'rating' ? id : 'games';
  }

  get summary(): LibrarySummary | undefined {
    return this.#summary.read({});
  }

  get problem(): string {
    return this.#summary.problem;
  }

  show(section: SectionName): void {
    router.replace({ name: 'library', id: section });
  }

  showGames(search: Search): void {
    this.search = search;
    this.show('games');
  }

  /** A step of its own, so that Back returns to the library. */
  async openGame(gameId: string, ply = 0): Promise<void> {
    if (await editBoard({ gameId, ply })) router.visit({ name: 'analysis' });
  }

  setReviews(changes: Partial<ReviewChoices>): void {
    this.reviews = { ...this.reviews, ...changes };
    writeLocal(KEY, this.reviews);
    backend.choose('library.summary', { latest: this.reviews.isPaused ? 0 : this.reviews.latest });
    libraryChanges.note();
  }

  update(changes: Input<'update_library'>): Promise<boolean> {
    return report(backend.ask('update_library', changes));
  }

  async delete(gameIds: string[]): Promise<void> {
    if (!(await this.update({ delete: gameIds }))) return;
    this.deleted = [...this.deleted, ...gameIds];
    if (gameIds.some((id) => id === keptGame.copy.gameId)) keptGame.copy = {};
  }

  async undelete(): Promise<void> {
    const restore = this.deleted.slice(-1);
    if (!(await this.update({ restore }))) return;
    this.deleted = this.deleted.slice(0, -1);
    if (restore[0] === analysis.board?.gameId) await keptGame.save();
  }

  /** All that the search finds. */
  async exportPgn(): Promise<void> {
    const { search } = this;
    const texts: string[] = [];
    for (let after: number | null = 0; after !== null; ) {
      const piece = await backend.ask('library.export', { ...search, after });
      if (isFailure(piece)) return notices.show(piece.message);
      texts.push(piece.text);
      after = piece.next as number | null;
    }
    downloadPgn('rookery-library', texts.join(''));
  }

  async #enter(): Promise<void> {
    this.deleted = [];
    this.setReviews({});
    await backend.copyPlayedGames?.();
  }
}

export const library = new Library();
