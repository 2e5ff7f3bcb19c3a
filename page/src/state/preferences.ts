import type { AnalystKind, Assistance } from '#core/types.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';
import { observed } from '../shared/signals.ts';

type Theme = 'auto' | 'light' | 'dark';
type Choices = Partial<Omit<Preferences, 'set'>>;

const KEY = 'rookery-preferences';

class Preferences {
  @observed readonly theme: Theme = 'auto';
  @observed readonly board: 'brown' | 'green' | 'blue' | 'grey' = 'brown';
  @observed readonly pieces: 'classic' | 'plain' = 'classic';
  /** Whether the first visit's question has been answered, or put aside. */
  @observed readonly isWelcomed: boolean = false;
  /** As the library last gave it, or else as the person guessed it. */
  @observed readonly rating: number | undefined = undefined;
  /** Whether rated opponents move at once. */
  @observed readonly instant: boolean = false;
  /** What others see in the person's seat; empty for none. */
  @observed readonly name: string = '';
  /** What games from elsewhere call the person. */
  @observed readonly nameInGames: string = '';
  @observed readonly sound: boolean = true;
  /** Whether the tutor reads its prompts, hints and answers aloud. */
  @observed readonly voice: boolean = false;
  @observed readonly showsCoach: boolean = false;
  @observed readonly evalBar: boolean = true;
  @observed readonly engineLines: boolean = true;
  @observed readonly lineCount: number = 3;
  @observed readonly analyst: AnalystKind = 'builtin';
  /** These two are the last ones chosen, and seed the next game. */
  @observed readonly level: number = 3;
  @observed readonly assistance: Assistance = 'engine';
  readonly #chosen = readLocal<Choices>(KEY);

  constructor() {
    Object.assign(this, this.#chosen);
  }

  set(changes: Choices): void {
    Object.assign(this, changes);
    writeLocal(KEY, Object.assign(this.#chosen, changes));
  }
}

export const preferences = new Preferences();
