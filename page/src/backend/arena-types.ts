import type { Summary, Usage, Variant } from '#core/types.ts';

/** What a relay says about arenas. engine/toolbox/arena_json.cpp writes these shapes. */

export interface ArenaSummary {
  id: string;
  name: string;
  variant: Variant;
  status: 'running' | 'stopped' | 'finished';
  problem: string | null;
  gamesEnded: number;
  gamesPlanned: number;
  tokens: number;
  tokenCap: number | null;
}

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface Standing extends Tally {
  name: string;
  elo: number | null;
  /** Null where the games set no bound. */
  low: number | null;
  high: number | null;
  isAnchor: boolean;
  forfeits: number;
  winsByForfeit: number;
  tokensPerGame: number;
  usage: Usage;
  /** In the order of the standings. */
  against: Tally[];
}

export interface Arena extends ArenaSummary {
  gamesAborted: number;
  isAnchored: boolean;
  standings: Standing[];
  liveGames: Summary[];
}

export function progressOf({ status, gamesEnded, gamesPlanned }: ArenaSummary): string {
  if (status === 'finished') return `Finished after ${gamesEnded} games`;
  return `${status === 'stopped' ? 'Stopped after ' : ''}${gamesEnded} of ${gamesPlanned} games`;
}

export function intervalOf({ elo, low, high, isAnchor }: Standing): string {
  if (elo === null) return '';
  if (isAnchor) return 'anchor';
  if (low === null) return high === null ? 'unknown' : `below ${high}`;
  return high === null ? `above ${low}` : `${low} to ${high}`;
}
