/** The module that Emscripten writes from ../bindings.cpp. The bundler resolves this name. */
declare module 'rookery-core' {
  export interface UciEngine {
    /** Runs a command to its end. False once the dialogue is over. */
    handle(line: string): boolean;
  }

  export interface Toolbox {
    call(id: number, tool: string, argumentsJson: string): void;
    cancel(id: number): void;
    answer(id: number, json: string): void;
  }

  export interface Core {
    UciEngine: new (
      write: (line: string) => void,
      poll: () => string | undefined,
      seed: number,
    ) => UciEngine;
    Toolbox: new (send: (json: string) => void, seed: number, moveDelay: number) => Toolbox;
    describeTools(): string;
    replayPgn(pgn: string | Uint8Array): number;
  }

  export default function createCore(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
  }): Promise<Core>;
}
