import type { Batch } from '#core/store.ts';

export interface GameChange {
  gameId: string;
  isNew: boolean;
  isOver: boolean;
}

/** What a batch does to a game, if it saves one. docs/architecture.md lists the keys. */
export function gameChangeIn({ writes }: Batch): GameChange | undefined {
  const [, gameId] = /^game\t(.*)\trevision\t$/.exec(writes[0]?.key ?? '') ?? [];
  if (!gameId) return undefined;
  const isOver = writes.some(({ key, value }) => value && key.startsWith('games\tfinished\t'));
  return { gameId, isNew: writes[0]?.expected === '', isOver };
}

export function savesReview({ writes }: Batch): boolean {
  return writes.some(({ key, value }) => value && key.startsWith('archive\tjob-results\t'));
}
