// A game as the core describes it, with what a page adds for one that lives on a relay.

import type { Color, GameSnapshot, GameSummary, RelayInfo, SeatView } from '#core/types.ts';

export interface Seat extends SeatView {
  /** The seat is on a relay, and not this browser's. */
  isRemote?: boolean;
}

export interface OnRelay
  extends Pick<RelayInfo, 'publicUrl' | 'authRequired' | 'evaluates' | 'program'> {
  isConnected: boolean;
}

export type Game = Omit<GameSnapshot, Color> & Record<Color, Seat> & { relay?: OnRelay };
/** By origin, the squares that a piece may be dropped on. */
export type Targets = GameSnapshot['targets'];
export type Summary = GameSummary & { onRelay?: boolean };
