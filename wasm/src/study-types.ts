import type { Side, Targets } from './types.ts';

/** What the study tools answer with. Dates are the learner's own days, as YYYY-MM-DD. */

export type ExerciseKind = 'puzzle' | 'drill' | 'lesson' | 'position';
export type Verdict = 'correct' | 'alternative' | 'inconclusive' | 'wrong';
export type RatingBand = 'beginner' | 'intermediate' | 'advanced' | 'expert';

export interface ShownMove {
  san: string;
  uci: string;
  from: string;
  to: string;
  promotion: string | null;
}

/** A position with all that a board needs to show it and take a move. */
export interface StudyBoard {
  fen: string;
  turn: Side;
  check: string | null;
  lastMove: [string, string] | null;
  targets: Targets;
  promoting: string[];
}

export interface SpeechPlan {
  /** The words are out of date once the board shows another position. */
  fen: string | null;
  voice: string;
  /** 1 is the usual pace. */
  rate: number;
  segments: { text: string; pauseMs: number }[];
}

export interface Hint {
  level: 1 | 2 | 3 | 4;
  kind: 'concept' | 'piece' | 'move' | 'line';
  text: string;
  /** Where the piece stands, from the second hint on. */
  square?: string;
  /** In SAN, from the third hint on. */
  move?: string;
  arrow?: ShownMove;
  line?: string[];
}

export interface Exercise {
  exerciseId: string;
  kind: ExerciseKind;
  learner: string;
  state: 'open' | 'done';
  fen: string;
  /** The position before `played`. */
  startFen: string;
  /** The learner's. */
  side: Side;
  title: string;
  prompt: string;
  source: string;
  /** The opponent's last move, in SAN. */
  opponentMove: string | null;
  /** Both sides' moves since the start. */
  played: string[];
  /** For the move that is asked now. */
  hints: Hint[];
  wrongMoves: string[];
  /** Of a puzzle. */
  rating?: number;
  /** Of a guided lesson, with `step` counted from 1. */
  topic?: string;
  step?: number;
  steps?: number;
  /** On a relay: the page that shows this exercise. */
  url?: string;
  /** Once the first hint, wrong move or solution has settled it. */
  nextReview?: string;
  /** The rest come once it is done. `independent` is whether it earned credit. */
  independent?: boolean;
  solution?: string[];
  concepts?: string[];
  explanation?: string;
  ratingChange?: number;
  /** The `id` with which to start a guided lesson's next step. */
  nextId?: string;
}

export interface Answer {
  verdict: Verdict;
  move: string;
  text: string;
}

/** From `desk_exercise` and `desk_answer`, and in `exercise` events. */
export interface ExerciseSnapshot extends Exercise {
  board: StudyBoard;
  lastAnswer: Answer | null;
}

export interface LearnerProfile {
  ratingBand: RatingBand;
  style: 'socratic' | 'direct';
  detail: 'brief' | 'normal' | 'thorough';
  voice: string;
  speechRate: number;
  utcOffsetMinutes: number;
}

export interface Progress {
  learner: string;
  profile: LearnerProfile;
  learners: string[];
  today: string;
  puzzleRating: { rating: number; deviation: number; puzzles: number };
  due: Record<ExerciseKind | 'total', number>;
  /** The next 14 days, from tomorrow. */
  upcoming: { date: string; count: number }[];
  /** The 50 that are due soonest. `id` starts one. */
  reviews: { id: string; kind: ExerciseKind; due: string; reviews: number; lapses: number }[];
  /** The weakest first. */
  concepts: {
    concept: string;
    name: string;
    attempts: number;
    independent: number;
    nextReview: string | null;
  }[];
  /** Those with an attempt, the oldest first. `rating` is the puzzle rating at the day's end. */
  days: { date: string; attempts: number; independent: number; rating: number }[];
  /** How many came from the learner's own games. */
  lessons: number;
  topics: { topic: string; title: string; steps: number; done: number }[];
  /** The concepts that a puzzle can be asked for by. */
  themes: { theme: string; name: string }[];
}

export interface Opening {
  eco: string | null;
  name: string | null;
}

export interface Plan {
  name: string;
  plans: string[];
  pawnBreaks: string[];
  piecePlacements: string[];
  commonMistakes: string[];
  source: string;
  version: string;
  date: string;
  /** Says that this is advice, which no engine has checked. */
  note: string;
}

export interface Statistics {
  white: number;
  draws: number;
  black: number;
  population: string;
  source: string;
  date: string;
}

export interface OpeningReport extends Opening {
  /** False where the name is that of an earlier position. */
  isExact: boolean;
  fen: string;
  san: string[];
  continuations: (ShownMove & Opening & { lines: number; sources: string[]; comment: string })[];
  plans: Plan[];
  statistics: Statistics[];
}

/** From `find_opening` with a `query`. */
export interface OpeningMatches {
  matches: { eco: string; name: string; san: string[] }[];
}

export interface Repertoire {
  fen: string;
  moves: (ShownMove & { side: Side; sources: string[]; comment: string })[];
  /** How many positions can be drilled. */
  positions: Record<Side, number>;
  sources: string[];
}

/** Where a reviewed game left the repertoire. */
export interface Departure {
  side: Side;
  ply: number;
  number: string;
  san: string;
  by: 'learner' | 'opponent';
  expected: string[];
}

export type MaterialKind =
  'study' | 'repertoire' | 'openings' | 'puzzles' | 'plans' | 'statistics' | 'backup';

export interface Coverage {
  source: string;
  kind: MaterialKind;
  learner: string | null;
  records: number;
  positions: number;
}

export interface ImportReport {
  kind: MaterialKind | null;
  source: string;
  added: number;
  known: number;
  rejected: number;
  /** The first hundred. */
  problems: string[];
  /** What was odd, but cost nothing. */
  warnings?: string[];
  coverage: Coverage[];
}

export interface GameLessons {
  lessons: { id: string; fen: string; title: string; isNew: boolean }[];
  added: number;
  /** The concepts that came up more than once. */
  themes: string[];
}

export interface TutorTurn {
  intent: 'explain' | 'hint' | 'compare' | 'review';
  fen: string;
  text: string;
  arrows: (ShownMove & { color: 'green' | 'red' | 'blue' })[];
  speech: SpeechPlan;
}

export type StudyEvent =
  | { type: 'exercise'; exercise: ExerciseSnapshot }
  | { type: 'study'; study: { learner: string } }
  | { type: 'tutor'; tutor: TutorTurn }
  | { type: 'speech'; speech: SpeechPlan };

/** The keys from `from` up to but not including `to`; at most `limit` of them. */
export type KeyRange = [from: string, to: string, limit: number];
/** The empty text stands for no entry. */
export type NoteChange = [key: string, before: string, after: string];

/** Where study material and learners' histories last, as texts in the order of their keys. */
export interface Notebook {
  /** One consistent view. */
  read(ranges: KeyRange[]): Promise<[key: string, text: string][][]>;
  /** All or nothing: false, and nothing changes, unless every `before` still holds. */
  write(changes: NoteChange[]): Promise<boolean>;
}

/** The opening list, the starter puzzles and the primer, as the build wrote them. */
export type Supplies = [openings: string, puzzles: string, primer: string];
