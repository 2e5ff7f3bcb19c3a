/** What the core says about games. engine/toolbox/game_json.cpp and the boards write these shapes. */

import type { AnalysisBoard, ErrorClass, JobStatus } from './analysis-types.ts';
import type { StudyEvent } from './study-types.ts';

/** In Connect Four, white is Red. */
export type Side = 'white' | 'black';
export type PlayerKind = 'human' | 'agent' | 'engine' | 'llm';
export type Assistance = 'none' | 'legal' | 'facts' | 'engine';
export type Variant = 'chess' | 'chess960' | 'connect4';
export type Emotion =
  'neutral' | 'happy' | 'sad' | 'angry' | 'surprised' | 'nervous' | 'confident' | 'thinking';
export type DrawRule = 'auto' | 'claim';
export type View = 'play' | 'analysis' | 'learn';
export type Profile = 'instant' | 'quick' | 'deep';
export type Action =
  | 'resign'
  | 'abort'
  | 'offer_draw'
  | 'accept_draw'
  | 'decline_draw'
  | 'claim_draw'
  | 'takeback'
  | 'decline_takeback';

export interface Failure {
  isError: true;
  error: string;
  message: string;
  legalMoves?: string[];
  candidates?: string[];
}

export function failure(error: string, message: string): Failure {
  return { isError: true, error, message };
}

export function isFailure(value: unknown): value is Failure {
  return typeof value === 'object' && value !== null && 'isError' in value;
}

export interface ToolDescription {
  name: string;
  pageName: string;
  sets: string[];
  description: string;
  inputSchema: object;
  readOnly: boolean;
  needs: Assistance;
}

/** What a model's answers have cost. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  illegalTries: number;
  /** Requests that were withdrawn or timed out. Their tokens are estimates. */
  unanswered?: number;
  cost: number | null;
}

export interface Seat {
  kind: PlayerKind;
  name: string;
  level?: number;
  provider?: 'claude' | 'openai' | 'command' | 'uci';
  model?: string;
  effort?: string;
  usage?: Usage;
  assistance: Assistance;
  claimed: boolean;
  thinking: boolean;
  waiting: boolean;
  error: string | null;
  emotion: Emotion;
  statement: string;
  /** The offers and answers that this player has not been told yet. */
  news?: string[];
  /** Set by a page: the seat is on a relay, and not this browser's. */
  isRemote?: boolean;
}

/** The running side has its value less (now - since) left. */
export interface Clock extends Record<Side, number> {
  initialMs: number;
  incrementMs: number;
  running: Side | null;
  since: number;
  /** Set while no move can be stored. */
  stopped?: boolean;
}

/** What a board shows of one position. */
export interface Frame {
  fen: string;
  check?: string | null;
  /** Role letters, by the side that took them. */
  captured?: Record<Side, string[]>;
  /** In pawns, White positive. */
  material?: number;
  /** In Connect Four, the cells of a winner's line. */
  fours?: string[];
}

export interface PlayedMove extends Frame {
  ply: number;
  number: number;
  san: string;
  uci: string;
  color: Side;
  from: string;
  to: string;
  words: string;
  capture?: boolean;
  comment?: string;
  eval?: Assessment;
  classification?: ErrorClass;
  thinkMs: number;
  usage?: Usage;
  /** The one that really answered. */
  model?: string;
}

/** A relay's evaluation of a position, for spectators. */
export interface Assessment {
  display: string;
  /** White's, from -1 to 1. */
  chances: number;
  depth?: number;
}

export interface RelayInfo {
  publicUrl: string;
  authRequired: boolean;
  evaluates: boolean;
  llmAvailable: boolean;
  openAiAvailable: boolean;
  llmModels: { id: string; label: string }[];
  /** For a game with a model that names no cap of its own. */
  gameTokenCap: number | null;
  /** The path of the relay's program, if it runs on the caller's machine. */
  program: string | null;
  now: number;
}

export interface OnRelay
  extends Pick<RelayInfo, 'publicUrl' | 'authRequired' | 'evaluates' | 'program'> {
  isConnected: boolean;
}

interface Outline {
  id: string;
  createdAt: number;
  updatedAt: number;
  variant: Variant;
  status: 'active' | 'finished';
  result: '1-0' | '0-1' | '1/2-1/2' | '*';
  resultText: string | null;
  fen: string;
  turn: Side;
}

export interface Summary extends Outline, Record<Side, string> {
  whiteKind: PlayerKind;
  blackKind: PlayerKind;
  moveCount: number;
  openSeats?: Side[];
  /** On a relay, the seats that the caller holds. */
  yours?: Side[];
  /** Set by a page. */
  onRelay?: boolean;
}

/** By origin, the squares that a piece may be dropped on. */
export type Targets = Partial<Record<string, string[]>>;

export interface Game extends Outline, Record<Side, Seat> {
  termination: string | null;
  startFen: string;
  drawRule: DrawRule;
  showEval: boolean;
  evalVisible: boolean;
  clock: Clock | null;
  drawOffer: Side | null;
  takebackOffer: Side | null;
  claimable: string | null;
  canAbort: boolean;
  start: Frame;
  moves: PlayedMove[];
  legalMoves: string[];
  targets: Targets;
  /** For the side that is not to move. */
  premoves: Targets;
  /** Origin and target, such as "e7e8", of each move that promotes. */
  promoting: string[];
  startEval: Assessment | null;
  tokenCap?: number;
  /** The game that a reset has put in this one's place. */
  nextGameId?: string;
  /** Who asked for the next game, if it is a rematch. */
  rematchBy?: Side;
  arena?: { id: string; name: string; round: number };
  /** Set by a page. */
  relay?: OnRelay;
}

export interface Arrow {
  san: string;
  from: string;
  to: string;
  reason: string;
  evalText: string;
}

export interface Suggestion {
  fen: string;
  note: string;
  arrows: Arrow[];
}

export interface EngineLine {
  san: string;
  from: string;
  to: string;
  display: string;
  pvSan: string[];
}

export interface Evaluation extends Assessment {
  lines: EngineLine[];
}

export type DeskEvent =
  | { type: 'game'; game: Game }
  | { type: 'suggestion'; suggestion: Suggestion }
  | { type: 'view'; view: View }
  | { type: 'analysis'; analysis: AnalysisBoard }
  | { type: 'job'; job: JobStatus }
  | StudyEvent;

/** A game as stored. Only the core looks further inside. */
export interface GameRecord {
  id: string;
  revision: number;
}

/** Where games last. */
export interface GameStore {
  /** Fails with `stale` unless the stored revision is the one before this record's. */
  save(record: GameRecord, summary: Summary): Promise<Failure | undefined>;
  load(id: string): Promise<GameRecord | Failure>;
}
