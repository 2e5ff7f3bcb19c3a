import type { Action, Profile, Side } from '#core/types.ts';
import type { Draft, Edit } from '../analysis/analysis-store.ts';
import type { Adjustment, Model, NewGame } from '../backend/backend.ts';
import type { Preferences } from '../state/preferences.ts';
import type { Preset } from './presets.ts';

/** Elements take properties and answer with these. Each name maps to what its event carries. */
interface Details {
  'piece-moved': { from: string; to: string };
  'move-made': { from: string; to: string; uci: string };
  'column-chosen': string;
  'board-cleared': undefined;
  /** A role's letter, or nothing if the person backed out. */
  'promotion-chosen': string | undefined;
  'move-typed': string;
  'ply-chosen': number;
  'board-flipped': undefined;
  'action-chosen': { side: Side; action: Action };
  'game-adjusted': Adjustment;
  /** With a new cap on the game's tokens, if it is to be raised. */
  'retry-asked': number | undefined;
  confirmed: undefined;
  'export-asked': 'games' | 'progress';
  'copy-asked': string;
  'new-game-asked': Preset | undefined;
  'model-chosen': Model;
  'seat-taken': Side;
  'seat-left': Side;
  'rematch-chosen': { side: Side; action: 'accept' | 'decline' };
  'more-games-asked': undefined;
  'game-requested': NewGame;
  'game-chosen': string;
  'game-deleted': string;
  'preferences-changed': Partial<Preferences>;
  /** An empty one takes the last away. */
  'notice-raised': string;
  'board-edited': Edit;
  'comment-typed': Draft;
  'line-chosen': { moves: string[]; replacesMove: boolean };
  'content-chosen': Blob;
  'open-game-asked': undefined;
  'position-set': string;
  'position-play-asked': { fen: string; side: Side };
  'game-review-asked': undefined;
  'review-asked': Profile;
  'job-action-chosen': 'cancel' | 'resume';
  'file-game-chosen': { game: number };
  'lessons-asked': { jobId: string; side: Side };
  'mistakes-dialog-asked': File | undefined;
  'analysis-asked': Edit;
  'report-asked': string;
  'example-chosen': { game: number; ply: number };
}

export type EventOf<Name extends keyof Details> = CustomEvent<Details[Name]>;

export function emit<Name extends keyof Details>(
  source: EventTarget,
  name: Name,
  ...[detail]: undefined extends Details[Name] ? [Details[Name]?] : [Details[Name]]
): void {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** Listens ahead of some buttons, where a double click must not press one twice, or the next one. */
export const singleClicksOnly = {
  capture: true,
  handleEvent(event: MouseEvent) {
    if (event.detail < 2) return;
    event.stopPropagation();
    event.preventDefault();
  },
};

/** On a board's `mousedown`: a click must not focus a square, or the arrow keys would stay there. */
export function preventDefault(event: Event): void {
  event.preventDefault();
}

export function fieldValue(event: Event): string {
  return (event.target as HTMLInputElement | HTMLSelectElement).value;
}
