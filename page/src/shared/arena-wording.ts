import type { ArenaSummary, EndedGame, StandingView } from '#core/types.ts';

export function progressOf({ status, format, gamesEnded, gamesPlanned }: ArenaSummary): string {
  const games = format === 'puzzles' ? 'answers' : 'games';
  if (status === 'finished') return `Finished after ${gamesEnded} ${games}`;
  return `${status === 'stopped' ? 'Stopped after ' : ''}${gamesEnded} of ${gamesPlanned} ${games}`;
}

export function endingOf({ resultText, solution, isSolved }: EndedGame): string {
  if (!solution) return resultText;
  return isSolved ? 'Solved.' : `Failed. The move was ${solution}.`;
}

export function intervalOf({ elo, low, high, isAnchor }: StandingView): string {
  if (elo === null) return '';
  if (isAnchor) return 'anchor';
  if (low === null) return high === null ? 'unknown' : `below ${high}`;
  return high === null ? `above ${low}` : `${low} to ${high}`;
}
