import { type Color, isFailure, type LosingMove } from '#core/types.ts';
import { downloadPgn } from '../shared/download.ts';
import { observed, watch } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { libraryChanges } from '../state/library-query.ts';
import { notices } from '../state/notices.ts';
import { progressStore } from './progress.ts';
import { section } from './section.ts';

const CHECK_SECONDS = 3;

/** The part of the repertoire that is being worked on, and the changes to it. */
class Repertoire {
  /** Empty for all. Lines are added to it. */
  @observed chapter = '';
  @observed losingMoves: LosingMove[] = [];
  /** How many moves the engine has yet to look at. */
  @observed unchecked = 0;
  @observed private chosenSide: Color | undefined;
  #checking = new AbortController();

  constructor() {
    watch(
      () => section.shown === 'openings' && libraryChanges.count,
      (changes) => this.#check(changes !== false),
    );
  }

  get side(): Color {
    const { white = 0, black = 0 } = progressStore.repertoire?.positions ?? {};
    return this.chosenSide ?? (white === 0 && black > 0 ? 'black' : 'white');
  }

  choose(side: Color, chapter = ''): void {
    [this.chosenSide, this.chapter] = [side, chapter];
  }

  /** Several sources may have a chapter of one name. */
  chaptersOf(side: Color): string[] {
    const chapters = progressStore.repertoire?.chapters ?? [];
    return [...new Set(chapters.filter((one) => one.side === side).map(({ name }) => name))];
  }

  async add(side: Color, moves: string[]): Promise<void> {
    if (side !== this.side) this.choose(side);
    const edit = await backend.ask('edit_repertoire', { side, moves, chapter: this.chapter });
    if (isFailure(edit)) return notices.show(edit.message);
    const [losing] = edit.losingMoves;
    notices.show(
      losing
        ? `The line is in your repertoire, but look at ${losing.move} again. ${losing.why}.`
        : 'The line is in your repertoire.',
    );
  }

  async remove(side: Color, moves: string[]): Promise<void> {
    const edit = await backend.ask('edit_repertoire', { side, moves, action: 'remove' });
    if (isFailure(edit)) notices.show(edit.message);
  }

  async comment(side: Color, moves: string[], comment: string): Promise<void> {
    const edit = await backend.ask('edit_repertoire', { side, moves, comment });
    if (isFailure(edit)) notices.show(edit.message);
  }

  async export(): Promise<void> {
    const { side, chapter } = this;
    const view = await backend.ask('get_repertoire', { moves: [], export: true, side, chapter });
    if (isFailure(view)) notices.show(view.message);
    else downloadPgn(`repertoire-${side}`, view.pgn ?? '');
  }

  /** Goes on for as long as the repertoire is in view and does not change. */
  async #check(isInView: boolean): Promise<void> {
    this.#checking.abort();
    this.#checking = new AbortController();
    const { signal } = this.#checking;
    for (let timeoutSeconds = 0; isInView; timeoutSeconds = CHECK_SECONDS) {
      const found = await backend.ask('check_repertoire', { timeoutSeconds }, { signal });
      if (signal.aborted) return;
      [this.losingMoves, this.unchecked] = isFailure(found)
        ? [[], 0]
        : [found.losingMoves, found.unchecked];
      if (this.unchecked === 0) return;
    }
  }
}

export const repertoire = new Repertoire();
