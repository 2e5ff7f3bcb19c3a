import { observed } from '../shared/signals.ts';
import { notices } from '../state/notices.ts';

/** Code that the first move does not need. */
class LateModule<Module> {
  @observed module: Module | undefined;
  /** Set from the first `load` on, unless that has failed. */
  loading: Promise<Module | undefined> | undefined;
  readonly #problem: string;
  readonly #import: () => Promise<Module>;

  constructor(contents: string, importModule: () => Promise<Module>) {
    this.#problem = `${contents} could not be downloaded. Check the connection.`;
    this.#import = importModule;
  }

  /** If the download fails, it tells the person and resolves to nothing. */
  load(): Promise<Module | undefined> {
    this.loading ??= this.#import().then(
      (module) => {
        if (notices.reloadReason === this.#problem) notices.reloadReason = '';
        this.module = module;
        return module;
      },
      () => {
        this.loading = undefined;
        return void notices.offerReload(this.#problem);
      },
    );
    return this.loading;
  }

  /** Downloads it ahead of need, and says nothing if that fails. */
  preload(): void {
    this.#import().catch(() => {});
  }
}

export const views = new LateModule('Analysis, Learn and Library', () => import('./late-views.ts'));
export const extras = new LateModule('Part of the page', () => import('./late-extras.ts'));
