import type { AssetName } from './assets.ts';
import type { Batch, KeyRange } from './store.ts';
import type {
  AnalystKind,
  ChessSite,
  Color,
  EngineIdentity,
  ShownBoard,
  TabEvent,
} from './types.ts';

/** The messages between the client and its workers. ../bridge.cpp writes the core's. */

/** A player on the clock never waits, and advice never waits for a review. */
export type Lane = 'play' | 'advice' | 'spectators' | 'review';

export interface SearchOrder {
  commands: string[];
  lane: Lane;
  takesHelpers: boolean;
  wantsLargeNet: boolean;
}

export interface PictureOrder {
  /** As base64. */
  picture: string;
  bottom: Color | '';
}

export interface SiteRequest {
  site: ChessSite;
  path: string;
}

export interface SiteAnswer {
  status: number;
  body: string;
  /** Whether the connection broke before the body's end. */
  isCutOff: boolean;
}

/** The memory that the workers of one search share. */
export interface Team {
  table: Int32Array;
  /** Its one number turns 1 when the search is over. */
  isOver: Int32Array;
}

export interface CoreSettings {
  moveDelay: number;
  reviewWidth: number;
  external: EngineIdentity | undefined;
  /** Whether another core plays the tab's games. */
  follows?: boolean;
}

/** What only the host itself may add to a call. */
export interface CallOptions {
  /** The limits that the person has set for their agent do not apply. */
  isPerson?: boolean;
  /** For an agent that pays for each token. */
  isConcise?: boolean;
  /** What the call is about if it names no position, where that is not the open game. */
  board?: ShownBoard;
  /** A piece of a file. */
  bytes?: Uint8Array;
  signal?: AbortSignal;
}

export type ToWorker =
  | { kind: 'start-core'; module: WebAssembly.Module; settings: CoreSettings }
  | ({ kind: 'call'; id: number; name: string; json: string } & Omit<CallOptions, 'signal'>)
  | { kind: 'cancel'; id: number }
  | { kind: 'answer'; id: number; json: string }
  | { kind: 'answer-bytes'; id: number; bytes: Uint8Array }
  | { kind: 'start-engine'; module: WebAssembly.Module }
  | { kind: 'load-net'; bytes: Uint8Array }
  /** UCI commands that end with a search. It goes on while `lifeline` can be read. */
  | { kind: 'run'; commands: string[]; lifeline: string; team?: Team }
  /** For an engine that listens while it searches. */
  | { kind: 'stop' }
  | ({ kind: 'read-picture'; module: WebAssembly.Module } & PictureOrder);

/** What a core asks of its host. Each is answered by its id. */
export type HostRequest = { id: number } & (
  | { kind: 'read'; ranges: KeyRange[] }
  | { kind: 'write'; batch: Batch }
  | { kind: 'asset'; name: AssetName | 'policy' }
  | ({ kind: 'search'; analyst: AnalystKind } & SearchOrder)
  | ({ kind: 'picture' } & PictureOrder)
  | { kind: 'model'; gameId: string }
  | ({ kind: 'site' } & SiteRequest)
);

export type FromWorker =
  | HostRequest
  | { kind: 'ready'; names: string[] }
  | { kind: 'reply'; id: number; data: object }
  | { kind: 'event'; event: TabEvent }
  | { kind: 'withdraw'; id: number }
  | { kind: 'output'; lines: string[] }
  | { kind: 'seen'; json: string }
  | { kind: 'crashed'; reason: string };

/** A worker as the client needs it, whether a browser's or Node's. */
export interface WorkerHandle {
  post(message: ToWorker): void;
  terminate(): void;
}

/** Starts a worker that runs `serve`. Its failures must arrive as `crashed` messages. */
export type Spawn = (onMessage: (message: FromWorker) => void) => WorkerHandle;
