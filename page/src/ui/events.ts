import type { Color } from '#core/types.ts';
import type { Adjustment, Model } from '../backend/backend.ts';
import type { GameSetup } from './presets.ts';

/** The events that elements fire, each with what it carries. Shared state goes through stores. */
interface Details {
  'piece-moved': { from: string; to: string };
  'move-made': { from: string; to: string; uci: string };
  /** As PGN has it, such as "Ge2e4". */
  'shape-drawn': string;
  'menu-asked': DOMRect;
  'comment-asked': undefined;
  'drawing-toggled': undefined;
  'side-chosen': Color;
  'column-chosen': string;
  'board-cleared': undefined;
  /** A role's letter, or nothing if the person backed out. */
  'promotion-chosen': string | undefined;
  'move-typed': string;
  'ply-chosen': number;
  'board-flipped': undefined;
  'game-adjusted': Adjustment;
  /** With a new cap on the game's tokens, if it is to be raised. */
  'retry-asked': number | undefined;
  confirmed: undefined;
  'export-asked': 'games' | 'progress';
  'new-game-asked': GameSetup | undefined;
  'model-chosen': Model;
  'seat-taken': Color;
  'seat-left': Color;
  'game-chosen': undefined;
  'game-review-asked': undefined;
  'lessons-asked': { jobId?: string; gameId?: string; side: Color };
  'keeping-asked': Blob;
  'branch-chosen': string;
  'mistakes-dialog-asked': File | undefined;
}

export type EventOf<Name extends keyof Details> = CustomEvent<Details[Name]>;

export function emit<Name extends keyof Details>(
  source: EventTarget,
  name: Name,
  ...[detail]: undefined extends Details[Name] ? [Details[Name]?] : [Details[Name]]
): void {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** Drops a double click's second click, which could press the button that took the first one's place. */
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
