import type { JobStatus } from '#core/analysis-types.ts';
import type { GameLessons } from '#core/study-types.ts';
import { type Failure, failure, isFailure, type Side } from '#core/types.ts';
import { isActive } from '../analysis/reviews.ts';
import type { StudyHost } from './study-host.ts';

/** As the core compares names. */
const folded = (name: string) => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** As the tool create_game_lessons takes it. Here a PGN stands for all its games. */
export interface LessonsRequest {
  pgn?: string;
  game?: number;
  gameId?: string;
  jobId?: string;
  side?: Side;
  player?: string;
}

interface ParsedGame {
  tags: Partial<Record<string, string>>;
}

const WAIT_SECONDS = 20;

/** Turns the errors of games into lessons, and follows the reviews that this takes. */
export class Mistakes {
  /** Set while it is at work. `game` is counted from 1. */
  work: { game: number; games: number; job?: JobStatus } | undefined;
  /** It grows with each game. */
  made: GameLessons | undefined;
  problem = '';

  readonly #host: StudyHost;
  #interest = new AbortController();

  constructor(host: StudyHost) {
    this.#host = host;
  }

  hear(job: JobStatus): void {
    if (job.jobId === this.work?.job?.jobId) this.work.job = job;
  }

  /** Resolves to false if it was cancelled. A game that fails does not stop the others. */
  async learnFrom(request: LessonsRequest): Promise<boolean> {
    this.clear();
    const { signal } = this.#interest;
    this.work = { game: 1, games: 1 };
    this.#host.onChange();
    const found = await this.#gamesIn(request);
    if (signal.aborted) return false;
    if (isFailure(found)) this.problem = found.message;
    const games = isFailure(found) ? [] : found;
    for (const [index, game] of games.entries()) {
      this.work = { game: index + 1, games: games.length };
      const answer = await this.#askUntilOver(game, signal);
      if (signal.aborted) return false;
      if (isFailure(answer)) this.problem = answer.message;
      else this.#add(answer);
    }
    this.work = undefined;
    this.#host.onChange();
    return true;
  }

  /** The lessons that have been made stay. */
  cancel(): void {
    const jobId = this.work?.job?.jobId;
    this.#stop();
    if (jobId) void this.#host.backend.ask('analysis_job', { jobId, action: 'cancel' });
    this.#host.onChange();
  }

  clear(): void {
    this.#stop();
    this.made = undefined;
    this.problem = '';
  }

  #stop(): void {
    this.#interest.abort();
    this.#interest = new AbortController();
    this.work = undefined;
  }

  async #gamesIn(request: LessonsRequest): Promise<LessonsRequest[] | Failure> {
    const { pgn, player } = request;
    if (pgn === undefined) return [request];
    const parsed = await this.#host.backend.ask<{ games: ParsedGame[] }>('parse_game', { pgn });
    if (isFailure(parsed)) return parsed;
    const isOwn = ({ tags }: ParsedGame) =>
      !player || [tags.White, tags.Black].some((name) => name && folded(name) === folded(player));
    const games = parsed.games.flatMap((game, index) =>
      isOwn(game) ? { ...request, game: index + 1 } : [],
    );
    return games.length > 0
      ? games
      : failure('not_found', `No game names "${player}" as White or Black.`);
  }

  async #askUntilOver(
    request: LessonsRequest,
    signal: AbortSignal,
  ): Promise<GameLessons | Failure> {
    // The first call does not wait, so that the job is known and its progress can be shown.
    for (let timeoutSeconds = 0; ; timeoutSeconds = WAIT_SECONDS) {
      const answer = await this.#host.backend.ask<GameLessons | JobStatus>(
        'create_game_lessons',
        { ...request, timeoutSeconds },
        { signal },
      );
      if (isFailure(answer) || 'lessons' in answer) return answer;
      const { problem = 'The review was cancelled.' } = answer;
      if (!isActive(answer)) return failure('cancelled', problem);
      if (this.work) this.work.job = answer;
      this.#host.onChange();
    }
  }

  #add({ lessons, added, themes }: GameLessons): void {
    const before = this.made ?? { lessons: [], added: 0, themes: [] };
    const others = lessons.filter(({ id }) => !before.lessons.some((known) => known.id === id));
    this.made = {
      lessons: [...before.lessons, ...others],
      added: before.added + added,
      themes: [...new Set([...before.themes, ...themes])],
    };
  }
}
