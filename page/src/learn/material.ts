import {
  type Color,
  type CoverageView,
  type ImportResult,
  isFailure,
  type MaterialKind,
} from '#core/types.ts';
import { type Piece, piecesOf, STUDY_FILES } from '../files/file-pieces.ts';
import { download } from '../shared/download.ts';
import { Queue } from '../shared/queue.ts';
import { observed, watch } from '../shared/signals.ts';
import { backend } from '../state/connection.ts';
import { notices } from '../state/notices.ts';
import { type PgnTraits, traitsOfPgn } from './pgn-file.ts';
import { progressStore } from './progress.ts';
import { section } from './section.ts';

/** Without a kind, the core tells it from the content. */
export interface Purpose {
  kind?: MaterialKind;
  side?: Color;
}

export class FileImport {
  @observed name = '';
  /** From 0 to 1. */
  @observed progress = 0;
  /** What has been read stays when an import is stopped. */
  @observed state: 'reading' | 'done' | 'stopped' = 'reading';
  @observed report: ImportResult | undefined;
  @observed problem = '';
}

/** The imported study material, and its import and export. */
class Material {
  @observed coverage: CoverageView[] = [];
  /** Since the page was loaded, the latest first. */
  @observed imports: FileImport[] = [];
  @observed isExporting = false;

  /** A PGN that waits for the person to say what it is for. */
  @observed question:
    | { file: File; traits: PgnTraits; answer(purpose: Purpose | undefined): void }
    | undefined;
  readonly #queue = new Queue();

  constructor() {
    // The list is read when it comes into view, and again whenever the progress has been.
    watch(
      () => section.shown === 'material' && (progressStore.progress ?? true),
      (isShown) => isShown && this.#refresh(),
    );
  }

  importFiles(files: File[]): void {
    for (const file of files)
      void this.#queue.add(async () => {
        const traits = await traitsOfPgn(file);
        const purpose = traits ? await this.#askPurposeOf(file, traits) : {};
        if (!purpose) return;
        section.show('material');
        await this.#import(file, purpose);
        await progressStore.refresh();
      });
  }

  #askPurposeOf(file: File, traits: PgnTraits): Promise<Purpose | undefined> {
    return new Promise<Purpose | undefined>((answer) => {
      this.question = { file, traits, answer };
    }).finally(() => {
      this.question = undefined;
    });
  }

  async #refresh(): Promise<void> {
    const report = await backend.ask('import_material', {});
    if (!isFailure(report)) this.coverage = report.coverage;
  }

  /** Each file of an archive gets an entry of its own. */
  async #import(file: File, purpose: Purpose): Promise<void> {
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
      if (entry.state === 'reading') await this.#importPiece(piece, entry, purpose);
      if (entry.problem && !piece.member) break;
    }
  }

  async export(): Promise<void> {
    if (this.isExporting) return;
    this.isExporting = true;
    const texts = await this.#readEverything();
    if (texts) download('rookery-study.json', new Blob(texts, { type: 'application/json' }));
    this.isExporting = false;
  }

  async forgetRepertoire(source: string): Promise<void> {
    const done = await backend.ask('update_learner', { forgetRepertoire: source });
    if (isFailure(done)) notices.show(done.message);
  }

  #addEntry(name: string): FileImport {
    const entry = Object.assign(new FileImport(), { name });
    this.imports = [entry, ...this.imports];
    return entry;
  }

  async #importPiece(piece: Piece, entry: FileImport, purpose: Purpose): Promise<void> {
    // The person chose the purpose for an archive's PGN files, not for its tables.
    const isTable = /\.(csv|tsv|jsonl?)$/i.test(piece.member);
    const report = await backend.ask(
      'study.import',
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
      const part = await backend.ask('study.export', {
        after,
      });
      if (isFailure(part)) return void notices.show(part.message);
      texts.push(part.text);
      after = part.next ?? undefined;
    } while (after !== undefined);
    return texts;
  }
}

export const material = new Material();
