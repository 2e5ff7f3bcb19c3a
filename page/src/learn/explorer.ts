import type { OpeningMatches, OpeningReport, Repertoire, StudyBoard } from '#core/study-types.ts';
import { type Failure, isFailure, type Side } from '#core/types.ts';
import type { StudyHost } from './study-host.ts';

const OWN_SOURCE = 'Explorer';

/** A line from the standard start, and what is known of the position shown. */
export class Explorer {
  /** In SAN. It may go on past the position shown. */
  line: string[] = [];
  ply = 0;
  board: StudyBoard | undefined;
  /** The starting position, which the line leads from. */
  start: StudyBoard | undefined;
  report: OpeningReport | undefined;
  repertoire: Repertoire | undefined;
  query = '';
  matches: OpeningMatches['matches'] | undefined;

  readonly #host: StudyHost;
  /** Each step starts from where the one before it ended. */
  #steps: Promise<unknown> = Promise.resolve();

  constructor(host: StudyHost) {
    this.#host = host;
  }

  /** Those that lead to the position shown. */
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
      ? await this.#host.backend.ask<OpeningMatches>('find_opening', { query: query.trim() })
      : undefined;
    if (query !== this.query) return;
    this.matches = isFailure(found) ? [] : found?.matches;
    this.#host.onChange();
  }

  async addToRepertoire(side: Side): Promise<void> {
    const content = `${this.moves.join(' ')} *`;
    const input = { content, kind: 'repertoire', source: OWN_SOURCE, side };
    const added = await this.#host.backend.ask('import_material', input);
    this.#host.onNotice(isFailure(added) ? added.message : 'The line is in your repertoire.');
  }

  #go(movesOf: () => string[]): Promise<Failure | undefined> {
    const done = this.#steps.then(() => this.#lookUp(movesOf()));
    this.#steps = done;
    return done;
  }

  async #lookUp(moves: string[]): Promise<Failure | undefined> {
    const { backend, onChange } = this.#host;
    const [place, report, repertoire] = await Promise.all([
      backend.ask<{ san: string[]; board: StudyBoard }>('desk_opening', { moves }),
      backend.ask<OpeningReport>('find_opening', { moves }),
      backend.ask<Repertoire>('get_repertoire', { moves }),
    ]);
    if (isFailure(place)) return place;
    if (place.san.some((san, index) => san !== this.line[index])) this.line = place.san;
    this.ply = place.san.length;
    this.board = place.board;
    if (this.ply === 0) this.start = place.board;
    this.report = isFailure(report) ? undefined : report;
    this.repertoire = isFailure(repertoire) ? undefined : repertoire;
    onChange();
    return undefined;
  }
}
