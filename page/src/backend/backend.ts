import type {
  Answer,
  ArenaSummary,
  Assistance,
  Color,
  DrawRule,
  Failure,
  Input,
  Operations,
  PlayerKind,
  RelayInfo,
  ShownBoard,
  TabEvent,
  ToolDescription,
  Variant,
} from '#core/types.ts';
import type { Game, Summary } from '../shared/game.ts';

/** On a relay, `human` is this browser's person and `guest` is one who comes by the link. */
export type Player = PlayerKind | 'guest';

export interface Model {
  /** A Claude model's id, or "openai:" and any other's. */
  model: string;
  effort?: string;
}

export interface NewGame extends Record<Color, Player> {
  onRelay?: boolean;
  whiteName?: string;
  blackName?: string;
  whiteLevel?: number;
  blackLevel?: number;
  /** An engine with one plays like people of that rating. A person's is their own. */
  whiteRating?: number;
  blackRating?: number;
  /** Whether a rated opponent moves at once. */
  instant?: boolean;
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

export type Action = Input<'play.act'>['action'];
export type Adjustment = Omit<Input<'play.adjust'>, 'gameId'>;
export type MoveRequest = Omit<Input<'play.move'>, 'gameId'>;
export type PageEvent =
  Exclude<TabEvent, { type: 'game' | 'opened' }> | { type: 'game'; game: Game };

export interface RematchAnswer {
  action: 'accept' | 'decline';
  /** The person's own. */
  rating: number | undefined;
}

export interface AskOptions {
  signal?: AbortSignal;
  bytes?: Uint8Array;
}

export interface FollowOptions {
  signal?: AbortSignal;
  /** It then fails without the relay's key, and does not ask the person for it. */
  isOptional?: boolean;
}

export type GameNews = 'play.markQuestion' | 'play.takeAdvice';
export type Done = { warnings?: string[] } | Failure;

export interface BackendListener {
  onEvent(event: PageEvent): void;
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
  /** Tells the core that has the open game. */
  tell<Name extends GameNews>(name: Name, input: Input<Name>): Promise<Done>;

  /** Latest first. A relay gives one game more than fills `pages`, to show that there are more. */
  listGames(pages?: number): Promise<Summary[]>;
  createGame(game: NewGame): Promise<Done>;
  openGame(gameId: string): Promise<Done>;
  /** Stops following the open game. */
  leave(): void;
  deleteGame(gameId: string): Promise<Done>;

  move(gameId: string, request: MoveRequest): Promise<Done>;
  act(gameId: string, side: Color, action: Action): Promise<Done>;
  adjust(gameId: string, adjustment: Adjustment): Promise<Done>;
  retry(gameId: string, tokenCap?: number): Promise<Done>;
  pgn(gameId: string): Promise<{ pgn: string } | Failure>;
}

/** What only a game that is shared through a relay has. */
export interface SharedSeats {
  takeSeat(gameId: string, side: Color, name: string, invitation?: string): Promise<Done>;
  leaveSeat(gameId: string, side: Color): Promise<Done>;
  /** To accept where nothing is offered is to offer. Either opens the next game. */
  rematch(gameId: string, side: Color, answer: RematchAnswer): Promise<Done>;
}

/** All that the page asks of the core, whether it runs in this browser or on a relay. */
export interface Backend extends Games {
  readonly seats?: SharedSeats;
  /** Whether a game on the relay denies this tab the engine. */
  readonly withholdsEngine?: boolean;
  /** With a `board`, a call that names no position is about that, and not about the open game. */
  callTool(name: string, input: unknown, signal?: AbortSignal, board?: ShownBoard): Promise<object>;
  /** The Play view's. */
  readonly tools: Promise<ToolDescription[]>;
  allTools(): Promise<ToolDescription[]>;
  /** Brings the person's games that have ended on a relay into this browser's library. */
  copyPlayedGames?(): Promise<void>;
  /** Nothing if there is no relay, or it does not answer. */
  relayInfo(): Promise<RelayInfo | undefined>;
  listArenas(): Promise<ArenaSummary[]>;
  /** Calls this browser's own core for the person, wherever the open game lives. */
  ask<Name extends keyof Operations>(
    name: Name,
    input: Input<Name>,
    options?: AskOptions,
  ): Answer<Name>;
  /** Makes a choice that holds for the tab's later calls. */
  choose<Name extends keyof Operations>(name: Name, input: Input<Name>): void;
  /** Calls the relay that serves the page, apart from any game. */
  askRelay<Name extends keyof Operations>(name: Name, input: Input<Name>): Answer<Name>;
  /** The same for a control that takes long. Its events come as they happen. */
  followRelay<Name extends keyof Operations>(
    name: Name,
    input: Input<Name>,
    options?: FollowOptions,
  ): Answer<Name>;
}
