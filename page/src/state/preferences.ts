import type { AnalystKind } from '#core/analysis-types.ts';
import type { Assistance } from '#core/types.ts';
import { readLocal, writeLocal } from '../shared/local-storage.ts';

export interface Preferences {
  theme: 'auto' | 'light' | 'dark';
  /** What others see in the person's seat; empty for none. */
  name: string;
  sound: boolean;
  /** Whether the tutor reads its prompts, hints and answers aloud. */
  voice: boolean;
  evalBar: boolean;
  engineLines: boolean;
  analyst: AnalystKind;
  /** These two are the last ones chosen, and seed the next game. */
  level: number;
  assistance: Assistance;
}

const KEY = 'rookery-preferences';
const DEFAULTS: Preferences = {
  theme: 'auto',
  name: '',
  sound: true,
  voice: false,
  evalBar: true,
  engineLines: true,
  analyst: 'builtin',
  level: 3,
  assistance: 'engine',
};

export function loadPreferences(): Preferences {
  return { ...DEFAULTS, ...readLocal<Partial<Preferences>>(KEY) };
}

export function savePreferences(preferences: Preferences): void {
  writeLocal(KEY, preferences);
}
