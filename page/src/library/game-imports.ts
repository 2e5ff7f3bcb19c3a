import { type ChessSite, type GameImportReport, type Input, isFailure } from '#core/types.ts';
import { GAME_FILES, piecesOf, withGap } from '../files/file-pieces.ts';
import { Queue } from '../shared/queue.ts';
import { observed } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { SITES } from './wording.ts';

const SECONDS_BETWEEN_REPORTS = 0.5;
const BACKUP = /\.json(\.\w+)?$/i;

/** A download or a file on its way in. Whatever stops it, the games so far stay. */
export class GameImport {
  @observed report: Partial<GameImportReport> & { warnings?: string[] } = {};
  /** From 0 to 1. A site does not say how many games are to come. */
  @observed progress: number | undefined;
  @observed state: 'running' | 'done' | 'stopped' = 'running';
  @observed problem = '';

  constructor(readonly name: string) {}

  get isRunning(): boolean {
    return this.state === 'running';
  }

  stop(problem = ''): void {
    [this.state, this.problem] = ['stopped', problem];
  }

  /** Resolves once the core has ended it too. */
  async download(input: Input<'import_games'>): Promise<void> {
    while (this.isRunning) {
      const report = await backend.ask('import_games', {
        ...input,
        timeoutSeconds: SECONDS_BETWEEN_REPORTS,
      });
      if (isFailure(report)) return this.stop(report.message);
      this.report = { ...report, message: undefined };
      if (report.state === 'done') this.state = 'done';
      else if (report.state !== 'running') this.stop(report.message);
    }
    if (this.report.state !== 'running') return;
    const last = await backend.ask('import_games', { ...input, cancel: true });
    if (!isFailure(last)) this.report = { ...last, message: undefined };
  }

  async read(content: Blob): Promise<void> {
    const isBackup = BACKUP.test(this.name);
    let first = true;
    for await (const piece of piecesOf(content, isBackup ? ['.json'] : GAME_FILES)) {
      if (!this.isRunning) return;
      if (isFailure(piece)) return this.stop(piece.message);
      const place = { first, last: piece.progress === 1 };
      const options = { bytes: new TextEncoder().encode(withGap(piece)) };
      const report = await (isBackup
        ? backend.ask('study.import', { source: this.name, ...place }, options)
        : backend.ask('library.import', place, options));
      if (isFailure(report)) return this.stop(report.message);
      [this.report, this.progress] = [report, piece.progress];
      first = false;
    }
    this.state = 'done';
  }
}

/** The imports since the page was loaded. */
class GameImports {
  /** The latest first. */
  @observed all: GameImport[] = [];
  /** The core takes one file at a time. */
  readonly #files = new Queue();
  readonly #downloads = new Map<GameImport, Promise<void>>();

  download(name: string, input: Input<'import_games'>): GameImport {
    const running = this.all.find((other) => other.name === name && other.isRunning);
    if (running) return running;
    // Otherwise it might join a download that is being stopped, and end with it.
    const stopping = [...this.#downloads].flatMap(([other, end]) => (other.isRunning ? [] : end));
    const entry = this.#add(name);
    const end = Promise.all(stopping).then(() => entry.download(input));
    this.#downloads.set(
      entry,
      end.finally(() => this.#downloads.delete(entry)),
    );
    return entry;
  }

  sync(site: ChessSite, userName: string): GameImport {
    return this.download(`${userName} on ${SITES[site]}`, { [site]: userName });
  }

  read(content: Blob): void {
    const entry = this.#add(content instanceof File ? content.name : 'Pasted games');
    void this.#files.add(() => entry.read(content));
  }

  dismiss(entry: GameImport): void {
    this.all = this.all.filter((other) => other !== entry);
  }

  #add(name: string): GameImport {
    const entry = new GameImport(name);
    this.all = [entry, ...this.all.filter((other) => other.name !== name || other.isRunning)];
    return entry;
  }
}

export const gameImports = new GameImports();
