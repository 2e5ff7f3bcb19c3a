import type { Assistance, Color, Frame, PlayerKind, Variant } from '#core/types.ts';
import type { Game, Seat } from './game.ts';

export const SIDES = ['white', 'black'] as const;
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const SIDE_NAMES: Record<Color, string> = { white: 'White', black: 'Black' };
export const KIND_NAMES: Record<Exclude<PlayerKind, 'llm'>, string> = {
  human: 'Me',
  engine: 'Engine',
  agent: 'AI agent',
};

export const ASSISTANCE_NAMES: Record<Assistance, string> = {
  engine: 'the engine',
  facts: 'safety checks',
  legal: 'legal moves',
  none: 'the board alone',
};

export const VARIANT_NAMES: Record<Variant, string> = {
  chess: 'Standard',
  chess960: 'Chess960',
  connect4: 'Connect Four',
};
const DISC_NAMES: Record<Color, string> = { white: 'Red', black: 'Yellow' };

export function isChess({ variant }: { variant: string }): boolean {
  return variant !== 'connect4';
}

export function sideName(game: { variant: string }, side: Color): string {
  return (isChess(game) ? SIDE_NAMES : DISC_NAMES)[side];
}

export function opposite(side: Color): Color {
  return side === 'white' ? 'black' : 'white';
}

/** The person at this screen. */
export function isMe(seat: Seat): boolean {
  return seat.kind === 'human' && !seat.isRemote;
}

/** A relay's seat that is there for the taking. */
export function isOpen(game: Game, side: Color): boolean {
  return game.relay !== undefined && game.status === 'active' && !game[side].claimed;
}

/** The side that this tab's player of that kind has; where it has both, the one to move. */
export function sideOf(game: Game, kind: PlayerKind): Color | undefined {
  return [game.turn, opposite(game.turn)].find(
    (side) => game[side].kind === kind && !game[side].isRemote,
  );
}

/** The rating that the person began with, if the game counts towards it. */
export function ownRatingIn(game: Game): number | undefined {
  return [game.white, game.black].find(isMe)?.rating;
}

export function isPersonToMove(game: Game): boolean {
  return game.status === 'active' && isMe(game[game.turn]);
}

export function frameAt(game: Game, ply: number): Frame {
  return game.moves[ply - 1] ?? game.start;
}
