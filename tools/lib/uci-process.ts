import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

/** A UCI engine as a child process. */
export class UciProcess {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #lines: AsyncIterator<string>;

  constructor([program = '', ...args]: readonly string[]) {
    this.#child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
  }

  send(...commands: string[]): void {
    this.#child.stdin.write(commands.map((command) => `${command}\n`).join(''));
  }

  /** Sends a command, and returns the lines up to and including the first that matches. */
  async ask(command: string, last: RegExp): Promise<string[]> {
    this.send(command);
    const lines: string[] = [];
    while (!last.test(lines.at(-1) ?? '\0')) {
      const { value, done } = await this.#lines.next();
      if (done) throw new Error(`The engine ended before it answered "${command}".`);
      lines.push(value);
    }
    return lines;
  }

  async perft(fen: string, depth: number, extra = ''): Promise<number> {
    this.send(`position fen ${fen}`);
    const lines = await this.ask(`go perft ${depth}${extra}`, /^(Nodes searched|bestmove)/);
    return Number(lines.at(-1)?.split(': ')[1]);
  }

  close(): void {
    this.#child.stdin.end('quit\n');
  }
}
