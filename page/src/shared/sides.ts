import type { Frame, Game, PlayerKind, Side } from '#core/types.ts';

export const SIDES = ['white', 'black'] as const;
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const SIDE_NAMES: Record<Side, string> = { white: 'White', black: 'Black' };
export const KIND_NAMES: Record<PlayerKind, string> = {
  human: 'Me',
  engine: 'Engine',
  agent: 'AI agent',
};

export function opposite(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

/** The side that this kind of player has; where it has both, the one to move. */
export function sideOf(game: Game, kind: PlayerKind): Side | undefined {
  return [game.turn, opposite(game.turn)].find((side) => game[side].kind === kind);
}

export function isPersonToMove(game: Game): boolean {
  return game.status === 'active' && game[game.turn].kind === 'human';
}

export function frameAt(game: Game, ply: number): Frame {
  return game.moves[ply - 1] ?? game.start;
}
