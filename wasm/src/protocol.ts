import type { DeskEvent, GameRecord, Summary, ToolDescription } from './types.ts';

/** The messages between the client and its workers. ../bridge.cpp writes the toolbox's. */

export type ToWorker =
  | { kind: 'start-toolbox'; module: WebAssembly.Module; moveDelay: number }
  | { kind: 'call'; id: number; tool: string; json: string }
  | { kind: 'cancel'; id: number }
  | { kind: 'answer'; id: number; json: string }
  | { kind: 'start-engine'; module: WebAssembly.Module }
  /** UCI commands that end with a search. It goes on while `lifeline` can be read. */
  | { kind: 'run'; commands: string[]; lifeline: string };

export type FromWorker =
  | { kind: 'ready'; tools: ToolDescription[] }
  | { kind: 'reply'; id: number; data: object }
  | { kind: 'event'; event: DeskEvent }
  | { kind: 'save'; id: number; record: GameRecord; summary: Summary }
  | { kind: 'load'; id: number; gameId: string }
  | { kind: 'search'; id: number; commands: string[]; urgent: boolean }
  | { kind: 'withdraw'; id: number }
  | { kind: 'output'; lines: string[] }
  | { kind: 'crashed'; reason: string };

/** A worker as the client needs it, whether a browser's or Node's. */
export interface WorkerHandle {
  post(message: ToWorker): void;
  terminate(): void;
}

/** Starts a worker that runs `serve`. Its failures must arrive as `crashed` messages. */
export type Spawn = (onMessage: (message: FromWorker) => void) => WorkerHandle;
