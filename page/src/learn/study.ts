import type {
  ExerciseSnapshot,
  LearnerProfile,
  Progress,
  Repertoire,
  TutorTurn,
} from '#core/study-types.ts';
import { type DeskEvent, type Failure, isFailure } from '#core/types.ts';
import type { Done } from '../backend/backend.ts';
import { playSound } from '../shared/sounds.ts';
import type { LearnerSeat } from '../state/learner.ts';
import type { Preferences } from '../state/preferences.ts';
import { LEARN_ADDRESS } from './address.ts';
import { Explorer } from './explorer.ts';
import { Library, type Purpose } from './library.ts';
import { type LessonsRequest, Mistakes } from './mistakes.ts';
import { holdsGames } from './pgn-file.ts';
import { type ExerciseRequest, Practice } from './practice.ts';
import type { StudyHost } from './study-host.ts';
import { Voice } from './voice.ts';
import { newsOf } from './wording.ts';

export type Section = 'practice' | 'openings' | 'progress' | 'library';

export interface Tab extends StudyHost {
  seat: LearnerSeat;
  preferences(): Preferences;
  /** Opens the Learn view. */
  reveal(): void;
}

const DAY_CHECK_MS = 60_000;
const NO_SUPPLIES =
  'The lessons, puzzles and opening names could not be downloaded. Check the connection.';

/** The Learn view's state, and the steps that change it. What lasts is the core's. */
export class Study {
  section: Section = 'practice';
  progress: Progress | undefined;
  /** For its totals, which are the same in every position. */
  repertoire: Repertoire | undefined;
  /** Why something is missing from the view. */
  problem = '';
  isTutorThinking = false;
  /** A PGN that waits for the person to say what it is for. */
  question: { file: File; answer(purpose: Purpose | undefined): void } | undefined;
  readonly practice: Practice;
  readonly explorer: Explorer;
  readonly library: Library;
  readonly mistakes: Mistakes;
  readonly voice: Voice;

  readonly #tab: Tab;
  #tutor: TutorTurn | undefined;
  #isOpen = false;
  #refreshing: Promise<void> | undefined;
  #isStale = false;
  /** How often an exercise has been set or has changed. */
  #newsHeard = 0;
  #imports: Promise<unknown> = Promise.resolve();

  constructor(tab: Tab) {
    const onChange = () => {
      this.voice.follow(this.#shownFen);
      tab.onChange();
    };
    this.#tab = { ...tab, onChange };
    this.voice = new Voice(this.#tab);
    this.practice = new Practice(this.#tab, (now, before) => this.#announce(now, before));
    this.explorer = new Explorer(this.#tab);
    this.library = new Library(this.#tab);
    this.mistakes = new Mistakes(this.#tab);
    // A new day, a journey and another tab all change what is due, and none of them says so.
    const check = () => document.hidden || this.#refresh();
    document.addEventListener('visibilitychange', check);
    setInterval(check, DAY_CHECK_MS);
  }

  /** The tutor's words hold while the board shows their position. */
  get tutor(): TutorTurn | undefined {
    return this.#tutor?.fen === this.#shownFen ? this.#tutor : undefined;
  }

  get #shownFen(): string | undefined {
    if (!this.#isOpen) return undefined;
    if (this.section === 'openings') return this.explorer.board?.fen;
    return this.section === 'practice' ? this.practice.board?.fen : undefined;
  }

  /** Keeps up with the tab's view. */
  setOpen(isOpen: boolean): void {
    if (isOpen === this.#isOpen) return;
    this.#isOpen = isOpen;
    if (isOpen) {
      void this.#refresh()?.then(() => this.practice.restore());
    } else {
      this.practice.leaveRelay();
      this.question?.answer(undefined);
      this.voice.stop();
    }
    this.#tab.onChange();
  }

  /** Without an id, goes back to this browser's own exercises. */
  async followLink(exerciseId: string): Promise<void> {
    if (exerciseId === (this.practice.watch?.exerciseId ?? '')) return;
    this.section = 'practice';
    this.practice.leaveRelay();
    await (exerciseId ? this.practice.followRelay(exerciseId) : this.practice.restore());
  }

  async retry(): Promise<void> {
    await this.#refresh();
    await Promise.all([this.practice.restore(), this.explorer.search(this.explorer.query)]);
  }

  show(section: Section): void {
    this.section = section;
    if (section === 'library') void this.library.refresh();
    this.#tab.onChange();
  }

  hear(event: DeskEvent): void {
    if (event.type === 'exercise') {
      // The person may have gone elsewhere since their own step, and is not pulled back.
      if (!this.practice.isBusy && !this.practice.shows(event.exercise)) {
        this.section = 'practice';
        this.#tab.reveal();
      }
      this.practice.hear(event.exercise);
    }
    if (event.type === 'study') void this.#refresh();
    if (event.type === 'job') this.mistakes.hear(event.job);
    if (event.type === 'tutor') void this.#takeTutorTurn(event.tutor);
    if (event.type === 'speech') this.voice.hear(event.speech);
    this.#tab.onChange();
  }

  async start(request: ExerciseRequest, ...then: ExerciseRequest[]): Promise<void> {
    this.show('practice');
    await this.practice.start(request, ...then);
  }

  async learnFrom(request: LessonsRequest): Promise<void> {
    this.show('practice');
    const news = this.#newsHeard;
    const isOver = await this.mistakes.learnFrom(request);
    // Whoever has been solving something else meanwhile is left to finish it.
    const isEngaged = news !== this.#newsHeard && this.practice.exercise?.state === 'open';
    if (isOver && !isEngaged) await this.startLessons(0);
  }

  /** Those that were just made, from one of them on, and then whatever else is due. */
  async startLessons(index: number): Promise<void> {
    const [first, ...rest] = (this.mistakes.made?.lessons ?? []).slice(index);
    if (!first) return;
    const then = rest.map(({ id }) => ({ id }));
    await this.practice.start({ id: first.id }, ...then, { due: true });
  }

  async askTutor(intent: TutorTurn['intent']): Promise<void> {
    if (this.isTutorThinking) return;
    this.isTutorThinking = true;
    this.#tab.onChange();
    const isOnRelay = this.section === 'practice' && this.practice.watch;
    const turn: TutorTurn | Failure | undefined =
      this.section === 'practice'
        ? await this.practice.askTutor(intent)
        : await this.#tab.backend.ask('tutor_turn', { intent, moves: this.explorer.moves });
    this.isTutorThinking = false;
    if (isFailure(turn)) this.#tab.onNotice(turn.message);
    else if (turn && isOnRelay) await this.#takeTutorTurn(turn);
    this.#tab.onChange();
  }

  importFiles(files: File[]): void {
    for (const file of files) this.#imports = this.#imports.then(() => this.#import(file));
  }

  /** A name that is new makes a new learner. */
  async chooseLearner(learner: string): Promise<Done> {
    const made = await this.#tab.backend.ask('update_learner', { learner });
    const done = isFailure(made) ? made : await this.#tab.seat.choose(learner);
    if (isFailure(done)) return done;
    this.practice.clear();
    this.mistakes.clear();
    await Promise.all([this.#refresh(), this.practice.restore()]);
    return done;
  }

  updateProfile(changes: Partial<LearnerProfile>): Promise<Done> {
    return this.#tab.backend.ask<Done>('update_learner', changes);
  }

  async #import(file: File): Promise<void> {
    const purpose = (await holdsGames(file)) ? await this.#askPurposeOf(file) : {};
    if (!purpose) return;
    this.show('library');
    await this.library.import(file, purpose);
    await this.#refresh();
  }

  #askPurposeOf(file: File): Promise<Purpose | undefined> {
    return new Promise((resolve) => {
      const answer = (purpose: Purpose | undefined) => {
        this.question = undefined;
        resolve(purpose);
        this.#tab.onChange();
      };
      this.question = { file, answer };
      this.#tab.onChange();
    });
  }

  /** However many changes come during one reading, one more follows it. */
  #refresh(): Promise<void> | undefined {
    if (!this.#isOpen) return undefined;
    this.#isStale = true;
    this.#refreshing ??= (async () => {
      while (this.#isStale) {
        this.#isStale = false;
        await this.#readProgress();
      }
      this.#refreshing = undefined;
    })();
    return this.#refreshing;
  }

  async #readProgress(): Promise<void> {
    const { backend, seat, onChange } = this.#tab;
    await seat.keepUp();
    const [progress] = await Promise.all([
      backend.ask<Progress>('get_progress', {}),
      this.explorer.refresh(),
      this.section === 'library' && this.library.refresh(),
    ]);
    // The core goes on without its supplies, which alone have guided lessons.
    if (isFailure(progress)) this.problem = progress.message;
    else this.problem = progress.topics.length === 0 ? NO_SUPPLIES : '';
    if (!isFailure(progress)) this.progress = progress;
    this.repertoire = this.explorer.repertoire ?? this.repertoire;
    onChange();
  }

  async #takeTutorTurn(turn: TutorTurn): Promise<void> {
    this.#tutor = turn;
    // What is said of a finished exercise is about the position that it began with.
    if (turn.fen === this.practice.exercise?.startFen) await this.practice.replay(-Infinity);
    if (this.tutor && this.#tab.preferences().voice) this.voice.play(turn.speech);
  }

  #announce(exercise: ExerciseSnapshot, before: ExerciseSnapshot | undefined): void {
    // So that a reload finds the same exercise, whether it is the relay's or this browser's.
    const address = this.practice.watch ? `${LEARN_ADDRESS}/${exercise.exerciseId}` : LEARN_ADDRESS;
    if (this.#isOpen && exercise.exerciseId !== before?.exerciseId)
      history.replaceState(null, '', address);
    const news = newsOf(exercise, before);
    if (news) this.#newsHeard++;
    if (!news || !this.#shownFen) return;
    const { sound, voice } = this.#tab.preferences();
    this.voice.follow(this.#shownFen);
    if (sound && news.sound) playSound(news.sound);
    if (voice) void this.voice.say(news.text);
  }
}
