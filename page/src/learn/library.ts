import type { Coverage, ImportReport, MaterialKind } from '#core/study-types.ts';
import { isFailure, type Side } from '#core/types.ts';
import { download } from '../shared/download.ts';
import { piecesOf } from '../shared/file-pieces.ts';
import type { StudyHost } from './study-host.ts';

/** Without a kind, the core tells it from the content. */
export interface Purpose {
  kind?: MaterialKind;
  side?: Side;
}

export interface FileImport {
  name: string;
  /** From 0 to 1. */
  progress: number;
  state: 'reading' | 'done' | 'stopped';
  report?: ImportReport;
  problem?: string;
}

/** What has been imported, and the way in and out. */
export class Library {
  coverage: Coverage[] = [];
  /** Those of this visit, the latest first. */
  imports: FileImport[] = [];
  isExporting = false;

  readonly #host: StudyHost;

  constructor(host: StudyHost) {
    this.#host = host;
  }

  async refresh(): Promise<void> {
    const report = await this.#host.backend.ask<ImportReport>('import_material', {});
    if (!isFailure(report)) this.coverage = report.coverage;
    this.#host.onChange();
  }

  /** One file at a time. */
  async import(file: File, purpose: Purpose): Promise<void> {
    const { backend, onChange } = this.#host;
    const entry: FileImport = { name: file.name, progress: 0, state: 'reading' };
    this.imports = [entry, ...this.imports];
    onChange();
    for await (const piece of piecesOf(file)) {
      const report = isFailure(piece)
        ? piece
        : await backend.ask<ImportReport>(
            'desk_import',
            { source: file.name, ...purpose, ...piece.place },
            { bytes: piece.bytes },
          );
      if (isFailure(report)) Object.assign(entry, { state: 'stopped', problem: report.message });
      else if (!isFailure(piece)) Object.assign(entry, { report, progress: piece.progress });
      if (entry.progress === 1) entry.state = 'done';
      onChange();
      if (entry.state !== 'reading') break;
    }
  }

  /** What has been read stays. */
  stop(entry: FileImport): void {
    entry.state = 'stopped';
    this.#host.onChange();
  }

  async export(): Promise<void> {
    if (this.isExporting) return;
    this.isExporting = true;
    this.#host.onChange();
    const texts = await this.#readEverything();
    if (texts) download('rookery-study.json', new Blob(texts, { type: 'application/json' }));
    this.isExporting = false;
    this.#host.onChange();
  }

  async forgetRepertoire(source: string): Promise<void> {
    const done = await this.#host.backend.ask('update_learner', { forgetRepertoire: source });
    if (isFailure(done)) this.#host.onNotice(done.message);
  }

  async #readEverything(): Promise<string[] | undefined> {
    const texts: string[] = [];
    let after: string | undefined;
    do {
      const part = await this.#host.backend.ask<{ text: string; next: string | null }>(
        'desk_export',
        { after },
      );
      if (isFailure(part)) return void this.#host.onNotice(part.message);
      texts.push(part.text);
      after = part.next ?? undefined;
    } while (after !== undefined);
    return texts;
  }
}
