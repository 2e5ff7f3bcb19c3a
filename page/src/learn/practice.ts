import type { ExerciseKind, ExerciseSnapshot, StudyBoard, TutorTurn } from '#core/study-types.ts';
import { type Failure, isFailure, type Side } from '#core/types.ts';
import type { Step } from '../board/board.ts';
import { RelayWatch } from './relay-exercise.ts';
import type { StudyHost } from './study-host.ts';

/** As the tool start_exercise takes it. */
export interface ExerciseRequest {
  kind?: ExerciseKind;
  id?: string;
  theme?: string;
  rating?: number;
  topic?: string;
  side?: Side;
  due?: boolean;
  moves?: string[];
}

/** The exercise on the board, and the steps that change it. */
export class Practice {
  exercise: ExerciseSnapshot | undefined;
  /** The answer that is being judged. */
  pendingMove: Step | undefined;
  /** Why no exercise came, such as that nothing is due. */
  notice = '';
  moveError = '';
  /** Set while the exercise is one of the relay's. */
  watch: RelayWatch | undefined;

  readonly #host: StudyHost;
  readonly #onNews: (exercise: ExerciseSnapshot, before: ExerciseSnapshot | undefined) => void;
  /** What Next asks for. The last one is asked for again and again. */
  #queue: ExerciseRequest[] = [];
  #steps: Promise<unknown> = Promise.resolve();
  #stepsLeft = 0;
  /** A place in a finished exercise's solution, and its board once that has come. */
  #replayed: { of: ExerciseSnapshot; ply: number; board: StudyBoard } | undefined;

  constructor(
    host: StudyHost,
    onNews: (exercise: ExerciseSnapshot, before: ExerciseSnapshot | undefined) => void,
  ) {
    this.#host = host;
    this.#onNews = onNews;
  }

  get board(): StudyBoard | undefined {
    return this.#replay?.board ?? this.exercise?.board;
  }

  /** How far into a finished exercise's solution the board is. */
  get ply(): number {
    return this.#replay?.ply ?? this.exercise?.played.length ?? 0;
  }

  get #replay() {
    return this.#replayed?.of === this.exercise ? this.#replayed : undefined;
  }

  /** Whether a step of the person's own is under way. */
  get isBusy(): boolean {
    return this.#stepsLeft > 0;
  }

  /** Whatever else was asked for would only bring the same exercise again. */
  get canSkip(): boolean {
    const [next] = this.#queue;
    return next?.id !== undefined || (this.exercise?.kind === 'puzzle' && !next?.due);
  }

  shows(exercise: ExerciseSnapshot): boolean {
    return JSON.stringify(exercise) === JSON.stringify(this.exercise);
  }

  /** An exercise of this browser's, which takes the place of the relay's. */
  hear(exercise: ExerciseSnapshot): void {
    this.leaveRelay();
    if (!this.isBusy && exercise.exerciseId !== this.exercise?.exerciseId) this.#queue = [];
    this.#show(exercise);
  }

  /** Brings back the learner's latest exercise, unless another has come meanwhile. */
  async restore(): Promise<void> {
    const found = await this.#host.backend.ask<{ exercise: ExerciseSnapshot | null }>(
      'desk_exercise',
      {},
    );
    if (!this.watch && !isFailure(found)) this.exercise ??= found.exercise ?? undefined;
    this.#host.onChange();
  }

  clear(): void {
    this.watch?.end();
    this.watch = this.exercise = undefined;
    this.notice = this.moveError = '';
    this.#queue = [];
  }

  async followRelay(exerciseId: string): Promise<void> {
    this.clear();
    this.watch = new RelayWatch(this.#host.backend, exerciseId, (news) => {
      if (isFailure(news)) this.notice = news.message;
      else this.#show(news);
      this.#host.onChange();
    });
    await this.watch.look();
  }

  leaveRelay(): void {
    if (this.watch) this.clear();
  }

  /** `then` are what Next goes on to; without them, it asks for the same again. */
  async start(request: ExerciseRequest, ...then: ExerciseRequest[]): Promise<void> {
    const started = await this.#step(() => this.#host.backend.ask('start_exercise', request));
    if (isFailure(started)) this.notice = started.message;
    // Where nothing was found, Next goes on to whatever there is.
    if (started) this.#queue = isFailure(started) ? [{}] : then.length > 0 ? then : [request];
    this.#host.onChange();
  }

  next(): Promise<void> {
    const { exercise } = this;
    if (exercise?.nextId) return this.start({ id: exercise.nextId }, {});
    const [first = this.#moreOfTheKind(), ...rest] = this.#queue;
    if (exercise?.state === 'open' && !first.id && first.kind !== 'puzzle')
      return this.start({ kind: 'puzzle' }, first);
    return this.start(first, ...rest);
  }

  /** Resolves to whether the move was taken as an answer, right or wrong. */
  async answer(move: string, shownAs?: Step): Promise<boolean> {
    this.pendingMove = shownAs;
    const judged = await this.#askAboutExercise('desk_answer', { move });
    this.pendingMove = undefined;
    this.moveError = isFailure(judged) ? judged.message : '';
    this.#host.onChange();
    return judged !== undefined && !isFailure(judged);
  }

  async hint(): Promise<void> {
    const hint = await this.#askAboutExercise('get_hint', {});
    if (isFailure(hint)) this.#host.onNotice(hint.message);
    this.#host.onChange();
  }

  /** Steps through the solution, which only a finished exercise has. */
  async replay(plies: number): Promise<void> {
    const { exercise, board } = this;
    if (!exercise?.solution || !board) return;
    const moves = exercise.solution.slice(0, Math.max(this.ply + plies, 0));
    const replayed = { of: exercise, ply: moves.length, board };
    this.#replayed = replayed;
    const line = { fen: exercise.startFen, moves };
    const place = await this.#host.backend.ask<{ board: StudyBoard }>('desk_opening', line);
    if (!isFailure(place)) replayed.board = place.board;
    this.#host.onChange();
  }

  askTutor(intent: TutorTurn['intent']): Promise<TutorTurn | Failure | undefined> {
    return this.#askAboutExercise<TutorTurn>('tutor_turn', { intent });
  }

  #moreOfTheKind(): ExerciseRequest {
    const { kind, topic } = this.exercise ?? {};
    return kind === 'position' || topic ? {} : { kind };
  }

  #askAboutExercise<Data extends object>(tool: string, input: object) {
    const { watch } = this;
    const { backend } = this.#host;
    const about = { exerciseId: this.exercise?.exerciseId, ...input };
    return this.#step(async () => {
      if (!watch) return backend.ask<Data>(tool, about);
      const answer = await backend.askRelay<Data>(tool, about);
      // The relay sends no events.
      await watch.look();
      return answer;
    });
  }

  /** One at a time. A step lapses if what the person saw has changed by its turn, as with a double click. */
  async #step<Data extends object>(work: () => Promise<Data | Failure>) {
    const seen = this.exercise;
    const done = this.#steps.then(() => (seen === this.exercise ? work() : undefined));
    this.#steps = done;
    this.#stepsLeft++;
    this.notice = '';
    this.#host.onChange();
    const answer = await done;
    this.#stepsLeft--;
    return answer;
  }

  #show(exercise: ExerciseSnapshot): void {
    const before = this.exercise;
    this.notice = '';
    if (this.shows(exercise)) return;
    this.exercise = exercise;
    if (exercise.board.fen !== before?.board.fen) {
      this.pendingMove = undefined;
      this.moveError = '';
    }
    this.#onNews(exercise, before);
  }
}
