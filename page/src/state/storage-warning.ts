import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { observed } from '../shared/signals.ts';
import { onCoreEvent } from './connection.ts';

/** `refused` lasts until the person has dismissed the warning. */
type State = 'asked' | 'refused';

const KEY = 'rookery-persistence';

/** Asks the browser, once, not to erase this site's storage, and warns if it refuses. */
class StorageWarning {
  @observed private state = readLocal<{ state?: State }>(KEY).state;

  constructor() {
    // It asks only once something is stored that the person would miss.
    onCoreEvent('study', () => this.#ask());
    onCoreEvent('library', () => this.#ask());
    onCoreEvent('game', ({ game }) => !game.relay && game.moves.length > 0 && this.#ask());
  }

  get isShown(): boolean {
    return this.state === 'refused';
  }

  dismiss(): void {
    this.#save('asked');
  }

  async #ask(): Promise<void> {
    if (this.state) return;
    // Not stored yet: a browser's prompt that is left unanswered should come again.
    this.state = 'asked';
    // A page on plain http has no navigator.storage.
    const isGranted = await navigator.storage?.persist().catch(() => false);
    this.#save(isGranted ? 'asked' : 'refused');
  }

  #save(state: State): void {
    this.state = state;
    writeLocal(KEY, { state });
  }
}

export const storageWarning = new StorageWarning();
