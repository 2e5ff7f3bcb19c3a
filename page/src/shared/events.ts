import type { Action, Side } from '#core/types.ts';
import type { Adjustment, Model, NewGame } from '../backend/backend.ts';
import type { Preferences } from './preferences.ts';
import type { Preset } from './presets.ts';

/** Elements take properties and answer with these. Each name maps to what its event carries. */
interface Details {
  'piece-moved': { from: string; to: string };
  'board-cleared': undefined;
  /** A role's letter, or nothing if the person backed out. */
  'promotion-chosen': string | undefined;
  'move-typed': string;
  'ply-chosen': number;
  'board-flipped': undefined;
  'action-chosen': { side: Side; action: Action };
  'game-adjusted': Adjustment;
  'retry-asked': undefined;
  'copy-asked': string;
  'new-game-asked': Preset | undefined;
  'model-chosen': Model;
  'seat-taken': Side;
  'game-requested': NewGame;
  'game-chosen': string;
  'game-deleted': string;
  'preferences-changed': Partial<Preferences>;
  'notice-raised': string;
}

export type EventOf<Name extends keyof Details> = CustomEvent<Details[Name]>;

export function emit<Name extends keyof Details>(
  source: EventTarget,
  name: Name,
  ...[detail]: undefined extends Details[Name] ? [Details[Name]?] : [Details[Name]]
): void {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

export function fieldValue(event: Event): string {
  return (event.target as HTMLInputElement | HTMLSelectElement).value;
}
