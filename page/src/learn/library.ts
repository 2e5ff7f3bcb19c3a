import type { Coverage, ImportReport, MaterialKind } from '#core/study-types.ts';
import { isFailure, type Side } from '#core/types.ts';
import { type Piece, piecesOf, STUDY_FILES } from '../files/file-pieces.ts';
import { download } from '../shared/download.ts';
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

  /** One file at a time. Each file of an archive gets an entry of its own. */
  async import(file: File, purpose: Purpose): Promise<void> {
    let entry = this.#addEntry(file.name);
    for await (const piece of piecesOf(file, STUDY_FILES)) {
      if (isFailure(piece)) {
        Object.assign(entry, { state: 'stopped', problem: piece.message });
        break;
      }
      // Stopped by the user, which ends the whole archive.
      if (entry.state === 'stopped' && !entry.problem) break;
      if (piece.place.first && piece.member) {
        if (entry.state !== 'reading') entry = this.#addEntry(piece.member);
        entry.name = piece.member;
      }
      if (entry.state === 'reading') await this.#takeIn(piece, entry, purpose);
      if (entry.problem && !piece.member) break;
      this.#host.onChange();
    }
    this.#host.onChange();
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

  #addEntry(name: string): FileImport {
    const entry: FileImport = { name, progress: 0, state: 'reading' };
    this.imports = [entry, ...this.imports];
    this.#host.onChange();
    return entry;
  }

  async #takeIn(piece: Piece, entry: FileImport, purpose: Purpose): Promise<void> {
    // The purpose was asked of an archive's games, and not of the tables beside them.
    const isTable = /\.(csv|tsv|jsonl?)$/i.test(piece.member);
    const report = await this.#host.backend.ask<ImportReport>(
      'desk_import',
      { source: entry.name, ...(isTable ? {} : purpose), ...piece.place },
      { bytes: new TextEncoder().encode(piece.text) },
    );
    if (isFailure(report)) Object.assign(entry, { state: 'stopped', problem: report.message });
    else Object.assign(entry, { report, progress: piece.progress });
    if (piece.place.last && !isFailure(report)) entry.state = 'done';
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
