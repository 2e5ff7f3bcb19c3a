import {
  type ExerciseSnapshot,
  type Failure,
  type Input,
  isFailure,
  type StudyBoard,
  type TrainingView,
} from '#core/types.ts';
import type { Step } from '../board/board.ts';
import { Queue } from '../shared/queue.ts';
import { observed } from '../shared/signals.ts';
import { backend, onCoreEvent } from '../state/connection.ts';
import { notices } from '../state/notices.ts';
import { router } from '../state/router.ts';
import { progressStore } from './progress.ts';
import { RelayExercise } from './relay-exercise.ts';
import { section } from './section.ts';
import { type Feedback, feedbackOn } from './wording.ts';

/** As the tool start_exercise takes it. */
export type ExerciseRequest = Input<'start_exercise'>;

const isSame = (a: ExerciseSnapshot, b?: ExerciseSnapshot) =>
  JSON.stringify(a) === JSON.stringify(b);

/** The exercise on the board, and the steps that change it. */
class Practice {
  @observed exercise: ExerciseSnapshot | undefined;
  /** The answer that is being judged. */
  @observed pendingMove: Step | undefined;
  /** Why no exercise came, such as that nothing is due. */
  @observed notice = '';
  @observed moveError = '';
  /** Set while the exercise is one of the relay's. */
  @observed relayExercise: RelayExercise | undefined;
  /** What to say about the exercise's latest change. */
  @observed feedback: Feedback | undefined;
  /** Takes the exercise's place at the end of a day's training. */
  @observed finishedTraining: TrainingView | undefined;
  /** Whether a training's next exercise is being chosen. */
  @observed isPreparing = false;

  /** The requests that Next will make. The last one repeats. */
  #upcoming: ExerciseRequest[] = [];
  readonly #queue = new Queue();
  #stepsLeft = 0;
  /** A place in a finished exercise's solution, and its board once that has come. */
  @observed private replayed: { of: ExerciseSnapshot; ply: number; board: StudyBoard } | undefined;

  constructor() {
    onCoreEvent('exercise', ({ exercise }) => this.#receive(exercise));
    onCoreEvent('training', ({ training }) => {
      this.clear();
      this.finishedTraining = training;
    });
    onCoreEvent('study', () => this.#dropIfGone());
  }

  get board(): StudyBoard | undefined {
    return this.#replay?.board ?? this.exercise?.board;
  }

  /** How far into a finished exercise's solution the board is. */
  get ply(): number {
    return this.#replay?.ply ?? this.exercise?.played.length ?? 0;
  }

  get #replay() {
    return this.replayed?.of === this.exercise ? this.replayed : undefined;
  }

  /** The only exercise that is due would just come again. */
  get canSkip(): boolean {
    const isOnlyOne = this.#upcoming[0]?.due && (progressStore.progress?.due.total ?? 0) < 2;
    return this.exercise?.training !== undefined || !isOnlyOne;
  }

  /** An exercise of this browser's takes the place of the relay's. */
  #receive(exercise: ExerciseSnapshot): void {
    // After the person's own step they may have gone elsewhere, and are not pulled back.
    if (this.#stepsLeft === 0 && !isSame(exercise, this.exercise)) {
      section.show('practice');
      router.show('learn');
      if (exercise.exerciseId !== this.exercise?.exerciseId) this.#upcoming = [];
    }
    this.leaveRelay();
    this.#show(exercise);
  }

  /** Brings back the learner's latest exercise, unless another has come meanwhile. */
  async restore(): Promise<void> {
    const found = await backend.ask('study.exercise', {});
    if (this.relayExercise || this.finishedTraining || isFailure(found) || !found.exercise) return;
    // A training that is over, or is an earlier day's, makes way for the next.
    const { done = 0, steps = 0 } = progressStore.progress?.training ?? {};
    if (!found.exercise.training || done < steps) this.exercise ??= found.exercise;
  }

  /** A change to the repertoire ends a drill. */
  async #dropIfGone(): Promise<void> {
    const { exercise } = this;
    if (exercise?.kind !== 'drill' || this.relayExercise || this.#stepsLeft > 0) return;
    const found = await backend.ask('study.exercise', { exerciseId: exercise.exerciseId });
    if (!isFailure(found) && !found.exercise && this.exercise === exercise) this.clear();
  }

  clear(): void {
    this.relayExercise?.end();
    this.relayExercise = this.exercise = this.finishedTraining = undefined;
    this.notice = this.moveError = '';
    this.#upcoming = [];
  }

  async followRelay(exerciseId: string): Promise<void> {
    this.clear();
    this.relayExercise = new RelayExercise(exerciseId, (answer) => {
      if (isFailure(answer)) this.notice = answer.message;
      else this.#show(answer);
    });
    await this.relayExercise.poll();
  }

  leaveRelay(): void {
    if (this.relayExercise) this.clear();
  }

  /** The Next button goes on to the requests in `then`, or else repeats this one. */
  async start(request: ExerciseRequest, ...then: ExerciseRequest[]): Promise<void> {
    const started = await this.#step(() => backend.ask('start_exercise', request));
    if (isFailure(started)) this.notice = started.message;
    // Where nothing was found, Next goes on to whatever there is.
    if (started) this.#upcoming = isFailure(started) ? [{}] : then.length > 0 ? then : [request];
  }

  /** Starts today's training, or goes on with it. */
  async train(request: Input<'daily_training'> = {}): Promise<void> {
    if (this.isPreparing) return;
    this.isPreparing = true;
    // Its habits come from the library, and the relay's games are not there until they are copied.
    if (!this.exercise?.training) await backend.copyPlayedGames?.();
    const answer = await this.#step(() => backend.ask('daily_training', request));
    this.isPreparing = false;
    if (isFailure(answer)) this.notice = answer.message;
  }

  next(): Promise<void> {
    const { exercise } = this;
    if (exercise?.training)
      return this.train({ action: exercise.state === 'open' ? 'skip' : 'next' });
    if (exercise?.nextId) return this.start({ id: exercise.nextId }, {});
    const [first = this.#moreOfTheKind(), ...rest] = this.#upcoming;
    return this.start(first, ...rest);
  }

  /** Resolves to whether the move was taken as an answer, right or wrong. */
  async answer(move: string, shownAs?: Step): Promise<boolean> {
    this.pendingMove = shownAs;
    const judged = await this.askAboutExercise('study.answer', { move });
    this.pendingMove = undefined;
    this.moveError = isFailure(judged) ? judged.message : '';
    return judged !== undefined && !isFailure(judged);
  }

  async hint(): Promise<void> {
    const hint = await this.askAboutExercise('get_hint', {});
    if (isFailure(hint)) notices.show(hint.message);
  }

  /** Steps through the solution, which only a finished exercise has. */
  async replay(plies: number): Promise<void> {
    const { exercise, board } = this;
    if (!exercise?.solution || !board) return;
    const moves = exercise.solution.slice(0, Math.max(this.ply + plies, 0));
    const replayed = { of: exercise, ply: moves.length, board };
    this.replayed = replayed;
    const line = { fen: exercise.startFen, moves };
    const place = await backend.ask('study.opening', line);
    if (!isFailure(place) && this.replayed === replayed)
      this.replayed = { ...replayed, board: place.board };
  }

  #moreOfTheKind(): ExerciseRequest {
    const { kind, topic } = this.exercise ?? {};
    return kind === 'position' || topic ? {} : { kind };
  }

  askAboutExercise<Name extends 'study.answer' | 'get_hint' | 'tutor_turn'>(
    tool: Name,
    input: Input<Name>,
  ) {
    const { relayExercise } = this;
    const about = { exerciseId: this.exercise?.exerciseId, ...input };
    return this.#step(async () => {
      if (!relayExercise) return backend.ask(tool, about);
      const answer = await backend.askRelay(tool, about);
      // The relay sends no events.
      await relayExercise.poll();
      return answer;
    });
  }

  /** Runs steps in turn, and drops one whose exercise has changed meanwhile, as on a double click. */
  async #step<Data extends object>(work: () => Promise<Data | Failure>) {
    const seen = this.exercise;
    const done = this.#queue.add(() => (seen === this.exercise ? work() : undefined));
    this.#stepsLeft++;
    this.notice = '';
    const answer = await done;
    this.#stepsLeft--;
    return answer;
  }

  #show(exercise: ExerciseSnapshot): void {
    const before = this.exercise;
    this.notice = '';
    this.finishedTraining = undefined;
    if (isSame(exercise, before)) return;
    this.exercise = exercise;
    if (exercise.board.fen !== before?.board.fen) {
      this.pendingMove = undefined;
      this.moveError = '';
    }
    this.feedback = feedbackOn(exercise, before) ?? this.feedback;
  }
}

export const practice = new Practice();
