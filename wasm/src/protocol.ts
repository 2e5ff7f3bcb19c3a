import type { AnalystKind, EngineIdentity } from './analysis-types.ts';
import type { KeyRange, NoteChange } from './study-types.ts';
import type { DeskEvent, GameRecord, Side, Summary, ToolDescription } from './types.ts';

/** The messages between the client and its workers. ../bridge.cpp writes the toolbox's. */

/** A player on the clock never waits, and advice never waits for a review. */
export type Lane = 'play' | 'advice' | 'review';

export interface SearchOrder {
  commands: string[];
  lane: Lane;
  takesHelpers: boolean;
}

export interface PictureOrder {
  /** As base64. */
  picture: string;
  bottom: Side | '';
}

/** The memory that the workers of one search share. */
export interface Team {
  table: Int32Array;
  /** Its one number turns 1 when the search is over. */
  isOver: Int32Array;
}

export interface ToolboxSettings {
  moveDelay: number;
  reviewWidth: number;
  external: EngineIdentity | undefined;
}

/** What only the host itself may add to a call. */
export interface CallOptions {
  /** The limits that the person has set for their agent do not apply. */
  isPerson?: boolean;
  /** A piece of a file. */
  bytes?: Uint8Array;
}

export type ToWorker =
  | ({ kind: 'start-toolbox'; module: WebAssembly.Module } & ToolboxSettings)
  | ({ kind: 'call'; id: number; tool: string; json: string } & CallOptions)
  | { kind: 'cancel'; id: number }
  | { kind: 'answer'; id: number; json: string }
  | { kind: 'start-engine'; module: WebAssembly.Module }
  /** UCI commands that end with a search. It goes on while `lifeline` can be read. */
  | { kind: 'run'; commands: string[]; lifeline: string; team?: Team }
  /** For an engine that listens while it searches. */
  | { kind: 'stop' }
  | ({ kind: 'read-picture'; module: WebAssembly.Module } & PictureOrder);

export type FromWorker =
  | { kind: 'ready'; tools: ToolDescription[] }
  | { kind: 'reply'; id: number; data: object }
  | { kind: 'event'; event: DeskEvent }
  | { kind: 'save'; id: number; record: GameRecord; summary: Summary }
  | { kind: 'load'; id: number; gameId: string }
  | { kind: 'put'; id: number; shelf: string; key: string; text: string }
  | { kind: 'get'; id: number; shelf: string; key: string }
  | { kind: 'read'; id: number; ranges: KeyRange[] }
  | { kind: 'write'; id: number; changes: NoteChange[] }
  | { kind: 'supplies'; id: number }
  | ({ kind: 'search'; id: number; analyst: AnalystKind } & SearchOrder)
  | ({ kind: 'picture'; id: number } & PictureOrder)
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
