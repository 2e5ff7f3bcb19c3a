import type { AnalysisBoard, JobStatus, PlayerReport, Review } from '#core/analysis-types.ts';
import { type Failure, isFailure, type Profile } from '#core/types.ts';
import type { Backend } from '../backend/backend.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';

type Answer = JobStatus | Review | (JobStatus & { report: PlayerReport | null }) | Failure;

const LAST_JOB = 'rookery-last-job';
const ACTION_THAT_KEEPS: Partial<Record<JobStatus['state'], string>> = {
  queued: 'resume',
  running: 'resume',
  cancelled: 'cancel',
};

export function isActive(job: JobStatus | undefined): job is JobStatus {
  return job?.state === 'queued' || job?.state === 'running';
}

/** Follows the reviews of this tab, whether the person or the agent asked for them. */
export class Reviews {
  /** The latest that was heard of. */
  job: JobStatus | undefined;
  report: PlayerReport | undefined;

  readonly #backend: Backend;
  readonly #onChange: () => void;
  readonly #onProblem: (message: string) => void;
  /** Latest first. */
  #reviews: Review[] = [];
  /** Where the games of the person's report stand in the open file. */
  #placesInFile = { jobId: '', numbers: [] as number[] };
  #reportJobId = '';

  constructor(backend: Backend, onChange: () => void, onProblem: (message: string) => void) {
    this.#backend = backend;
    this.#onChange = onChange;
    this.#onProblem = onProblem;
  }

  /** A review holds for as long as the main line begins with its moves. The longest is best. */
  of({ startFen, mainLine }: AnalysisBoard): Review | undefined {
    const fitting = this.#reviews.filter(
      (review) =>
        review.startFen === startFen &&
        review.moves.length > 0 &&
        review.moves.every(({ uci }, index) => uci === mainLine[index]),
    );
    return fitting.sort((a, b) => b.moves.length - a.moves.length)[0];
  }

  placeInFile(reportedGame: number): number | undefined {
    const { jobId, numbers } = this.#placesInFile;
    return jobId === this.#reportJobId ? numbers[reportedGame - 1] : undefined;
  }

  forgetFile(): void {
    this.#placesInFile.jobId = '';
  }

  /** Brings back the job that was last heard of before a reload. */
  async restore(): Promise<void> {
    const { jobId, state } = readLocal<Partial<JobStatus>>(LAST_JOB, 'sessionStorage');
    // A reload can overtake the core's own record of a Cancel or a Resume.
    const answer = jobId && (await this.#askAfter(jobId, state && ACTION_THAT_KEEPS[state]));
    if (answer && !isFailure(answer)) this.#take(answer);
  }

  async start(profile: Profile): Promise<void> {
    this.#take(await this.#backend.ask('review_game', { profile, timeoutSeconds: 0 }));
  }

  async startReport(player: string, profile: Profile): Promise<void> {
    const games = await this.#backend.ask<{ pgn: string; numbers: number[]; warnings?: string[] }>(
      'desk_players_games',
      { player },
    );
    if (isFailure(games)) return this.#take(games);
    if (games.warnings) this.#onProblem(games.warnings.join(' '));
    const input = { pgn: games.pgn, player, profile, timeoutSeconds: 0 };
    const answer = await this.#backend.ask<JobStatus>('review_game', input);
    if (!isFailure(answer)) this.#placesInFile = { jobId: answer.jobId, numbers: games.numbers };
    this.#take(answer);
  }

  async act(action: 'cancel' | 'resume'): Promise<void> {
    if (this.job) this.#take(await this.#askAfter(this.job.jobId, action));
  }

  async hear(job: JobStatus): Promise<void> {
    if (job.state === 'failed') this.#onProblem(job.problem ?? 'The review failed.');
    this.#take(job.state === 'done' ? await this.#askAfter(job.jobId) : job);
  }

  #askAfter(jobId: string, action = 'status'): Promise<Answer> {
    return this.#backend.ask('analysis_job', { jobId, action, timeoutSeconds: 0 });
  }

  #take(answer: Answer): void {
    if (isFailure(answer)) {
      this.#onProblem(answer.message);
      return;
    }
    const { jobId, state } = answer;
    if (jobId !== this.job?.jobId || state !== this.job.state)
      writeLocal(LAST_JOB, { jobId, state }, 'sessionStorage');
    this.job = answer;
    if ('moves' in answer) this.#reviews = [answer, ...this.#reviews.slice(0, 19)];
    if ('report' in answer && answer.report) {
      this.report = answer.report;
      this.#reportJobId = answer.jobId;
    }
    this.#onChange();
  }
}
