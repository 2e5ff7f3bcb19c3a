/** What ../bindings.cpp exports. */

export interface UciEngine {
  /** Runs a command to its end. False once the dialogue is over. */
  handle(line: string): boolean;
}

export interface Toolbox {
  call(
    id: number,
    tool: string,
    argumentsJson: string,
    isPerson: boolean,
    attachment: Uint8Array | string,
  ): void;
  cancel(id: number): void;
  answer(id: number, json: string): void;
}

export interface Core {
  UciEngine: new (
    write: (line: string) => void,
    poll: () => string | undefined,
    seed: number,
  ) => UciEngine;
  Toolbox: new (
    send: (json: string) => void,
    seed: number,
    moveDelay: number,
    reviewWidth: number,
    external: { name: string; digest: string } | undefined,
  ) => Toolbox;
  /** While it is set, searches use it as a second hash table. */
  sharedTable: Int32Array | undefined;
  describeTools(): string;
  replayPgn(pgn: string | Uint8Array): number;
}
