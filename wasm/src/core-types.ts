/** What the C++ files in the folder above export. */

export interface UciEngine {
  /** Runs a command to its end. False once the dialogue is over. */
  handle(line: string): boolean;
}

export interface Toolbox {
  call(
    id: number,
    name: string,
    argumentsJson: string,
    optionsJson: string,
    attachment: Uint8Array | string,
  ): void;
  cancel(id: number): void;
  answer(id: number, json: string): void;
  answerBytes(id: number, bytes: Uint8Array): void;
  answerPiece(id: number, text: string): void;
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
  /** Gives the engine its large net. False if the bytes are no net. */
  loadNet(bytes: Uint8Array): boolean;
  /** While it is set, searches use it as a second hash table. */
  sharedTable: Int32Array | undefined;
  /** Only the module with every feature has this. */
  describeTools(): string;
}
