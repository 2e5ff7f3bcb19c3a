/** What the core says about reviews and the analysis board. engine/review writes these shapes. */

import type { Departure, Opening, StudyBoard } from './study-types.ts';
import type { Assessment, Profile, Side, Variant } from './types.ts';

export type AnalystKind = 'builtin' | 'external';
export type Phase = 'opening' | 'middlegame' | 'endgame';
export type ErrorClass = 'inaccuracy' | 'mistake' | 'blunder';
export type Classification = 'best' | 'excellent' | 'good' | ErrorClass;
export type Counts = Record<Classification | 'onlyMoves' | 'missedWins', number>;

export interface EngineIdentity {
  name: string;
  digest: string;
}

export interface JobStatus {
  jobId: string;
  state: 'queued' | 'running' | 'done' | 'cancelled' | 'failed';
  /** From 0 to 1. */
  progress: number;
  gameCount: number;
  gamesDone: number;
  problem?: string;
}

export interface ReviewedMove {
  ply: number;
  number: string;
  color: Side;
  san: string;
  uci: string;
  classification: Classification;
  uncertain: boolean;
  eval: Assessment;
  why: string | null;
  onlyMove?: true;
  missedWin?: true;
  best?: { from: string; to: string };
  bestPvSan?: string[];
  refutationPvSan?: string[];
}

export interface Review extends JobStatus {
  engine: EngineIdentity;
  profile: Profile;
  startFen: string;
  startEval?: Assessment;
  accuracy: Record<Side, number | null>;
  accuracyByPhase: Record<Phase, Record<Side, number | null>>;
  counts: Record<Side, Counts>;
  turningPoints: { ply: number; move: string; before: string; after: string }[];
  moves: ReviewedMove[];
  opening?: Opening;
  repertoire?: Departure[];
}

export interface Results {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  accuracy: number | null;
}

export interface PlayerReport extends Results {
  player: string;
  byColor: Record<Side, Results>;
  byPhase: Record<Phase, { accuracy: number | null; counts: Counts }>;
  byOpening: (Results & { opening: string; color: Side })[];
  motifs: {
    motif: string;
    allowed: number;
    missed: number;
    worst: { game: number; ply: number; why: string };
  }[];
}

export interface TreeMove {
  node: number;
  number: string;
  color: Side;
  san: string;
  marks: string;
  intro: string;
  comment: string;
}

/** Moves that follow each other with no variation between them. The main line has depth 0. */
export interface Run {
  depth: number;
  startsVariation: boolean;
  moves: TreeMove[];
}

export interface AnalysisBoard extends StudyBoard {
  pgn: string;
  tags: Partial<Record<string, string>>;
  startFen: string;
  /** In UCI. */
  mainLine: string[];
  introduction: string;
  runs: Run[];
  /** Names the game as it was loaded. */
  origin: string;
  isEdited: boolean;
  canUndo: boolean;
  /** The rest is about the place that is shown; node 0 is the start. */
  node: number;
  parent: number;
  next: { node: number; san: string }[];
  history: { fen: string; variant: Variant; moves: string[] };
  comment: string;
  /** Such as "Ge2e4" for an arrow and "Rh5" for a ring. */
  shapes: string[];
}

/** A page of a file's games. */
export interface FileListing {
  matches: number;
  offset: number;
  pageSize: number;
  rows: {
    game: number;
    white: string;
    black: string;
    result: string;
    occasion: string;
    fault: string;
  }[];
}

/** Where analyses, checkpoints and jobs last. Calls take effect in their order. */
export interface Archive {
  /** The empty text removes the key. */
  put(shelf: string, key: string, text: string): Promise<void>;
  /** The text under `key`, if there is one; for the empty key, all on the shelf. */
  get(shelf: string, key: string): Promise<string[]>;
}

/** What `recognize_board` answers. */
export interface Recognition {
  /** The first field of a FEN, from White's side whichever way the board was turned. */
  placement: string;
  orientation: Side;
  orientationFrom: 'given' | 'coordinates' | 'pieces' | 'assumed';
  uncertain: string[];
  /** Where the board is in the picture, in pixels. */
  box: { x: number; y: number; width: number; height: number };
  /** Null if the position is impossible; `problem` then says why. */
  fen: string | null;
  problem?: string;
  unknown: string[];
  note: string;
}
