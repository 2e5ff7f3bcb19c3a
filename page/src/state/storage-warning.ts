import { readLocal, writeLocal } from '../shared/local-storage.ts';

/** `refused` lasts until the person has dismissed the warning. */
type State = 'asked' | 'refused';

const KEY = 'rookery-persistence';

/** Asks the browser, once, not to erase this site's storage when it is short of room or idle. */
export class Persistence {
  #state = readLocal<{ state?: State }>(KEY).state;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get needsWarning(): boolean {
    return this.#state === 'refused';
  }

  /** For whenever something has been stored that the person would miss. */
  async request(): Promise<void> {
    if (this.#state) return;
    // Not stored yet: a browser's prompt that is left unanswered should come again.
    this.#state = 'asked';
    // A page on plain http has no navigator.storage.
    const isGranted = await navigator.storage?.persist().catch(() => false);
    this.#settle(isGranted ? 'asked' : 'refused');
  }

  dismissWarning(): void {
    this.#settle('asked');
  }

  #settle(state: State): void {
    this.#state = state;
    writeLocal(KEY, { state });
    this.#onChange();
  }
}
