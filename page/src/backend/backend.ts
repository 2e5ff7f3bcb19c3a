import type {
  Action,
  Assistance,
  DeskEvent,
  DrawRule,
  Evaluation,
  Failure,
  PlayerKind,
  Profile,
  Side,
  Summary,
  ToolDescription,
  Variant,
} from '#core/types.ts';

export interface NewGame extends Record<Side, PlayerKind> {
  whiteLevel?: number;
  blackLevel?: number;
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

export interface EvaluationRequest {
  ply: number;
  profile: Profile;
  lines: number;
}

export type Done = { warnings?: string[] } | Failure;

export interface BackendListener {
  onEvent(event: DeskEvent): void;
  /** Another tab has deleted the open game. */
  onGameGone(): void;
  /** Something that the person should know; after a fatal one only a reload helps. */
  onProblem(message: string, fatal: boolean): void;
}

/** Wherever the games live. The elements know no more than this. */
export interface Backend {
  readonly tools: Promise<ToolDescription[]>;
  callTool(name: string, input: unknown, signal?: AbortSignal): Promise<object>;

  /** Latest first. */
  listGames(): Promise<Summary[]>;
  createGame(game: NewGame): Promise<Done>;
  openGame(gameId: string): Promise<Done>;
  deleteGame(gameId: string): Promise<void>;

  move(gameId: string, request: MoveRequest): Promise<Done>;
  act(gameId: string, side: Side, action: Action): Promise<Done>;
  adjust(gameId: string, adjustment: Adjustment): Promise<Done>;
  retry(gameId: string): Promise<Done>;
  evaluate(
    gameId: string,
    request: EvaluationRequest,
    signal: AbortSignal,
  ): Promise<Evaluation | Failure>;
  /** Of the open game. */
  pgn(): Promise<{ pgn: string } | Failure>;
}
