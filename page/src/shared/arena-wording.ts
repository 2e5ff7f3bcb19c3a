import type { ArenaSummary, StandingView } from '#core/types.ts';

export function progressOf({ status, gamesEnded, gamesPlanned }: ArenaSummary): string {
  if (status === 'finished') return `Finished after ${gamesEnded} games`;
  return `${status === 'stopped' ? 'Stopped after ' : ''}${gamesEnded} of ${gamesPlanned} games`;
}

export function intervalOf({ elo, low, high, isAnchor }: StandingView): string {
  if (elo === null) return '';
  if (isAnchor) return 'anchor';
  if (low === null) return high === null ? 'unknown' : `below ${high}`;
  return high === null ? `above ${low}` : `${low} to ${high}`;
}
