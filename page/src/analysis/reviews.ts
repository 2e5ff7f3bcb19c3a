import {
  type AnalysisSnapshot,
  type Failure,
  type Input,
  isFailure,
  type JobStatus,
  type JobView,
  type KeptReviewView,
  type Profile,
  type ReportView,
} from '#core/types.ts';
import { observed } from '../shared/signals.ts';
import { backend, onCoreEvent } from '../state/connection.ts';
import { readLastJob, writeLastJob } from '../state/last-job.ts';
import { notices } from '../state/notices.ts';
import { preferences } from '../state/preferences.ts';

/** One game's, from a job or from the library. */
export type Review = KeptReviewView & { jobId?: string; gameId?: string };
type Answer = JobView | Failure;
type JobAction = Input<'analysis_job'>['action'];

const ACTION_TO_RESTORE: Partial<Record<JobStatus['state'], JobAction>> = {
  queued: 'resume',
  running: 'resume',
  cancelled: 'cancel',
};

/** Follows the reviews of this tab, whether the person or the agent asked for them. */
class Reviews {
  /** The latest job. */
  @observed job: JobStatus | undefined;
  @observed report: ReportView | undefined;
  /** The last one whose job has ended while this page was open. */
  @observed justFinished: Review | undefined;

  /** Latest first. */
  @observed private finished: Review[] = [];
  /** Where the games of the person's report stand in the open file. */
  #placesInFile = { jobId: '', numbers: [] as number[], leftOut: [] as string[] };
  #reportJobId = '';

  constructor() {
    onCoreEvent('job', ({ job }) => this.#update(job));
  }

  /** A review holds for as long as the main line begins with its moves. The longest is best. */
  of({ startFen, mainLine }: AnalysisSnapshot): Review | undefined {
    const fitting = this.finished.filter(
      (review) =>
        review.startFen === startFen &&
        review.moves.length > 0 &&
        review.moves.every(({ uci }, index) => uci === mainLine[index]),
    );
    return fitting.sort((a, b) => b.moves.length - a.moves.length)[0];
  }

  add(review: Review): void {
    this.finished = [review, ...this.finished.slice(0, 19)];
  }

  placeInFile(reportedGame: number): number | undefined {
    const { jobId, numbers } = this.#placesInFile;
    return jobId === this.#reportJobId ? numbers[reportedGame - 1] : undefined;
  }

  forgetFile(): void {
    this.#placesInFile.jobId = '';
  }

  /** Brings back the job that was the latest before a reload. */
  async restore(): Promise<void> {
    const { jobId, state } = readLastJob();
    // A reload can overtake the core's own record of a Cancel or a Resume.
    const answer = jobId && (await this.#askJob(jobId, state && ACTION_TO_RESTORE[state]));
    if (answer && !isFailure(answer)) this.#store(answer);
  }

  async start(profile: Profile): Promise<void> {
    this.#store(
      await backend.ask('review_game', { profile, rating: preferences.rating, timeoutSeconds: 0 }),
    );
  }

  async startReport(player: string, profile: Profile): Promise<void> {
    const games = await backend.ask('analysis.playersGames', { player });
    if (isFailure(games)) return this.#store(games);
    if (games.warnings) notices.show(games.warnings.join(' '));
    const input = { pgn: games.pgn, player, profile, timeoutSeconds: 0 };
    const answer = await backend.ask('review_game', input);
    if (!isFailure(answer)) this.#placesInFile = { ...games, jobId: answer.jobId };
    this.#store(answer);
  }

  async act(action: 'cancel' | 'resume'): Promise<void> {
    if (this.job) this.#store(await this.#askJob(this.job.jobId, action));
  }

  async #update(job: JobStatus): Promise<void> {
    if (job.state === 'failed') notices.show(job.problem ?? 'The review failed.');
    const answer: Answer = job.state === 'done' ? await this.#askJob(job.jobId) : job;
    this.#store(answer);
    if (!isFailure(answer) && answer.moves) this.justFinished = answer as Review;
  }

  #askJob(jobId: string, action: JobAction = 'status') {
    const input = { jobId, action, rating: preferences.rating, timeoutSeconds: 0 };
    return backend.ask('analysis_job', input) as Promise<Answer>;
  }

  #store(answer: Answer): void {
    if (isFailure(answer)) {
      notices.show(answer.message);
      return;
    }
    const { jobId, state } = answer;
    if (jobId !== this.job?.jobId || state !== this.job.state) writeLastJob({ jobId, state });
    this.job = answer;
    if (answer.moves) this.add(answer as Review);
    if (answer.report) {
      const { jobId: ownJobId, leftOut } = this.#placesInFile;
      this.report = ownJobId === jobId ? { ...answer.report, leftOut } : answer.report;
      this.#reportJobId = answer.jobId;
    }
  }
}

export const reviews = new Reviews();
