import type { ChessSite, ClockShare, ListedGame, Speed } from '#core/types.ts';

export const SITES: Record<ChessSite, string> = { lichess: 'Lichess', chesscom: 'Chess.com' };

export const SPEEDS: Record<Speed, string> = {
  bullet: 'Bullet',
  blitz: 'Blitz',
  rapid: 'Rapid',
  classical: 'Classical',
  correspondence: 'Daily',
};

export const CLOCK_SHARES: Record<ClockShare, string> = {
  overHalf: 'Over half',
  underHalf: 'Under half',
  underQuarter: 'Under a quarter',
  underTenth: 'Under a tenth',
};

/** By how much of a date is known. A game's date is its own, so no time zone may shift it. */
const DATE_FORMATS: Intl.DateTimeFormatOptions[] = [
  { year: 'numeric' },
  { year: 'numeric', month: 'short' },
  { year: 'numeric', month: 'short', day: 'numeric' },
];
const DATES = DATE_FORMATS.map(
  (parts) => new Intl.DateTimeFormat('en', { ...parts, timeZone: 'UTC' }),
);

export function longDate(date = ''): string {
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : (DATES[date.split('-').length - 1]?.format(time) ?? date);
}

/** The person's result if they played, and otherwise the game's. */
export function outcomeOf({ result, color }: ListedGame): string {
  if (result === '*') return '';
  if (result === '1/2-1/2') return color ? 'Draw' : '½–½';
  if (!color) return result.replace('-', '–');
  return (result === '1-0') === (color === 'white') ? 'Won' : 'Lost';
}

export function titleOf({ white, black, chapter, event }: ListedGame): string {
  return white || black ? `${white ?? '?'} – ${black ?? '?'}` : (chapter ?? event ?? 'An analysis');
}
