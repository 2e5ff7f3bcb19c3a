/** What ../bindings.cpp exports. */

export interface UciEngine {
  /** Runs a command to its end. False once the dialogue is over. */
  handle(line: string): boolean;
}

export interface Toolbox {
  call(
    id: number,
    name: string,
    argumentsJson: string,
    isPerson: boolean,
    attachment: Uint8Array | string,
  ): void;
  cancel(id: number): void;
  answer(id: number, json: string): void;
  /** Of its tools and controls, with spaces between them. */
  names(): string;
}

export interface Core {
  UciEngine: new (
    write: (line: string) => void,
    poll: () => string | undefined,
    seed: number,
  ) => UciEngine;
  Toolbox: new (send: (json: string) => void, settingsJson: string) => Toolbox;
  /** While it is set, searches use it as a second hash table. */
  sharedTable: Int32Array | undefined;
  /** Only the module with every feature has this. */
  describeTools(): string;
}
