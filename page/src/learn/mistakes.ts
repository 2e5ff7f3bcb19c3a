import {
  type Failure,
  failure,
  type GameLessons,
  type Input,
  isFailure,
  type JobStatus,
  type ParsedGame,
} from '#core/types.ts';
import { observed } from '../shared/signals.ts';
import { backend, onCoreEvent } from '../state/connection.ts';
import { isActive } from '../state/last-job.ts';
import { preferences } from '../state/preferences.ts';
import { practice } from './practice.ts';
import { section } from './section.ts';

/** The core compares names with ASCII letters in lower case. */
const folded = (name: string) => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** Here a PGN stands for all its games. */
export type LessonsRequest = Input<'create_game_lessons'>;

const WAIT_SECONDS = 20;

/** Turns the errors of games into lessons, and follows the reviews that this takes. */
class Mistakes {
  /** Set while games are being reviewed. `game` is counted from 1. */
  @observed work: { game: number; games: number; job?: JobStatus } | undefined;
  /** The lessons so far, which grow with each game. */
  @observed made: GameLessons | undefined;
  @observed problem = '';

  #running = new AbortController();

  constructor() {
    onCoreEvent('job', ({ job }) => {
      if (job.jobId === this.work?.job?.jobId) this.work = { ...this.work, job };
    });
  }

  /** Makes the lessons and starts the first. A game that fails does not stop the others. */
  async learnFrom(request: LessonsRequest): Promise<void> {
    const { feedback } = practice;
    section.show('practice');
    this.clear();
    const { signal } = this.#running;
    this.work = { game: 1, games: 1 };
    const found = await this.#gamesIn(request);
    if (signal.aborted) return;
    if (isFailure(found)) this.problem = found.message;
    const games = isFailure(found) ? [] : found;
    for (const [index, game] of games.entries()) {
      this.work = { game: index + 1, games: games.length };
      const answer = await this.#createLessons(game, signal);
      if (signal.aborted) return;
      if (isFailure(answer)) this.problem = answer.message;
      else this.#add(answer);
    }
    this.work = undefined;
    // Whoever has been solving something else meanwhile is left to finish it.
    const isSolving = practice.feedback !== feedback && practice.exercise?.state === 'open';
    if (!isSolving) await this.practise(0);
  }

  /** Starts one of the lessons just made. The rest follow, and then whatever else is due. */
  async practise(index: number): Promise<void> {
    const [first, ...rest] = (this.made?.lessons ?? []).slice(index).map(({ id }) => ({ id }));
    if (first) await practice.start(first, ...rest, { due: true });
  }

  /** The lessons that have been made stay. */
  cancel(): void {
    const jobId = this.work?.job?.jobId;
    this.#stop();
    if (jobId) void backend.ask('analysis_job', { jobId, action: 'cancel' });
  }

  clear(): void {
    this.#stop();
    this.made = undefined;
    this.problem = '';
  }

  #stop(): void {
    this.#running.abort();
    this.#running = new AbortController();
    this.work = undefined;
  }

  async #gamesIn(request: LessonsRequest): Promise<LessonsRequest[] | Failure> {
    const { pgn, player } = request;
    if (pgn === undefined) return [request];
    const parsed = await backend.ask('parse_game', { pgn });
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

  async #createLessons(
    request: LessonsRequest,
    signal: AbortSignal,
  ): Promise<GameLessons | Failure> {
    // The first call does not wait, so that the job is known and its progress can be shown.
    for (let timeoutSeconds = 0; ; timeoutSeconds = WAIT_SECONDS) {
      const answer = await backend.ask(
        'create_game_lessons',
        { ...request, rating: preferences.rating, timeoutSeconds },
        { signal },
      );
      if (isFailure(answer) || 'lessons' in answer) return answer;
      const { problem = 'The review was cancelled.' } = answer;
      if (!isActive(answer)) return failure('cancelled', problem);
      if (this.work) this.work = { ...this.work, job: answer };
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

export const mistakes = new Mistakes();
