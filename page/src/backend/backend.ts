import type {
  Action,
  Assistance,
  DeskEvent,
  DrawRule,
  Failure,
  PlayerKind,
  RelayInfo,
  Side,
  Summary,
  ToolDescription,
  Variant,
} from '#core/types.ts';
import type { ArenaSummary } from './arena-types.ts';

/** On a relay, `human` is this browser's person and `guest` is one who comes by the link. */
export type Player = PlayerKind | 'guest';

export interface Model {
  /** A Claude model's id, or "openai:" and any other's. */
  model: string;
  effort?: string;
}

export interface NewGame extends Record<Side, Player> {
  onRelay?: boolean;
  whiteName?: string;
  blackName?: string;
  whiteLevel?: number;
  blackLevel?: number;
  whiteModel?: Model;
  blackModel?: Model;
  tokenCap?: number;
  assistance?: Assistance;
  variant?: Variant;
  fen?: string;
  initialMinutes?: number;
  incrementSeconds?: number;
  drawRule?: DrawRule;
  showEval?: boolean;
}

export interface Adjustment {
  side?: Side;
  kind?: PlayerKind;
  level?: number;
  assistance?: Assistance;
  showEval?: boolean;
}

export interface MoveRequest {
  move: string;
  expectedPly: number;
  comment?: string;
}

export interface AskOptions {
  signal?: AbortSignal;
  bytes?: Uint8Array;
}

export type Done = { warnings?: string[] } | Failure;

export interface BackendListener {
  onEvent(event: DeskEvent): void;
  /** Someone else has deleted the open game. */
  onGameGone(): void;
  /** Something that the person should know; after a fatal one only a reload helps. */
  onProblem(message: string, fatal: boolean): void;
  /** The relay wants its API key. Resolves to nothing if the person gives none. */
  askForKey(complaint: string): Promise<string | undefined>;
}

/** One place where games live, of which one at a time is open. */
export interface Games {
  callTool(name: string, input: unknown, signal?: AbortSignal): Promise<object>;

  /** Latest first. Of a relay's, as many as fill that number of the lobby's pages, and one more. */
  listGames(pages?: number): Promise<Summary[]>;
  createGame(game: NewGame): Promise<Done>;
  openGame(gameId: string): Promise<Done>;
  /** Stops following the open game. */
  leave(): void;
  deleteGame(gameId: string): Promise<Done>;

  move(gameId: string, request: MoveRequest): Promise<Done>;
  act(gameId: string, side: Side, action: Action): Promise<Done>;
  adjust(gameId: string, adjustment: Adjustment): Promise<Done>;
  retry(gameId: string, tokenCap?: number): Promise<Done>;
  pgn(gameId: string): Promise<{ pgn: string } | Failure>;
}

/** What only a game that is shared through a relay has. */
export interface SharedSeats {
  takeSeat(gameId: string, side: Side, name: string): Promise<Done>;
  leaveSeat(gameId: string, side: Side): Promise<Done>;
  /** To accept where nothing is offered is to offer. Either opens the next game. */
  rematch(gameId: string, side: Side, action: 'accept' | 'decline'): Promise<Done>;
}

/** All that the page asks of the core, whether it runs in this browser or on a relay. */
export interface Backend extends Games {
  readonly seats?: SharedSeats;
  readonly tools: Promise<ToolDescription[]>;
  /** Nothing if there is no relay, or it does not answer. */
  relayInfo(): Promise<RelayInfo | undefined>;
  listArenas(): Promise<ArenaSummary[]>;
  /** Calls a tool of this browser's own core for the person, wherever the open game lives. */
  ask<Data>(tool: string, input: object, options?: AskOptions): Promise<Data | Failure>;
  /** Calls a tool of the relay that serves the page, apart from any game. */
  askRelay<Data>(tool: string, input: object): Promise<Data | Failure>;
}
