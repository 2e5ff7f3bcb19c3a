import {
  type Failure,
  isFailure,
  type OpeningMatches,
  type OpeningReport,
  type RepertoireView,
  type StudyBoard,
} from '#core/types.ts';
import { Queue } from '../shared/queue.ts';
import { observed } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';

/** A line from the standard start, and what is known of the position shown. */
class Explorer {
  /** In SAN. It may go on past the position shown. */
  @observed line: string[] = [];
  @observed ply = 0;
  @observed board: StudyBoard | undefined;
  /** The starting position, which the line leads from. */
  @observed start: StudyBoard | undefined;
  @observed report: OpeningReport | undefined;
  @observed repertoire: RepertoireView | undefined;
  @observed query = '';
  @observed matches: OpeningMatches['matches'] | undefined;

  readonly #queue = new Queue();

  /** The moves that lead to the position shown. */
  get moves(): string[] {
    return this.line.slice(0, this.ply);
  }

  refresh(): Promise<Failure | undefined> {
    return this.#go(() => this.moves);
  }

  play(move: string): Promise<Failure | undefined> {
    return this.#go(() => [...this.moves, move]);
  }

  step(plies: number): Promise<Failure | undefined> {
    return this.#go(() => this.line.slice(0, Math.max(this.ply + plies, 0)));
  }

  show(moves: string[]): Promise<Failure | undefined> {
    return this.#go(() => moves);
  }

  async search(query: string): Promise<void> {
    this.query = query;
    const found = query.trim()
      ? await backend.ask('find_opening', { query: query.trim() })
      : undefined;
    if (query !== this.query) return;
    this.matches = found && ('matches' in found ? found.matches : []);
  }

  /** `movesOf` is called in turn, so that each step starts where the one before it ended. */
  #go(movesOf: () => string[]): Promise<Failure | undefined> {
    return this.#queue.add(() => this.#lookUp(movesOf()));
  }

  async #lookUp(moves: string[]): Promise<Failure | undefined> {
    const [place, report, repertoire] = await Promise.all([
      backend.ask('study.opening', { moves }),
      backend.ask('find_opening', { moves }),
      backend.ask('get_repertoire', { moves }),
    ]);
    if (isFailure(place)) return place;
    if (place.san.some((san, index) => san !== this.line[index])) this.line = place.san;
    this.ply = place.san.length;
    this.board = place.board;
    if (this.ply === 0) this.start = place.board;
    this.report = 'continuations' in report ? report : undefined;
    this.repertoire = isFailure(repertoire) ? undefined : repertoire;
    return undefined;
  }
}

export const explorer = new Explorer();
