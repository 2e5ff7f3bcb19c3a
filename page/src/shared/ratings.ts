/** The ratings that an opponent can have. */
export const RATINGS = { lowest: 600, highest: 2400, step: 50, usual: 1200 };

/** The opponent that is nearest to a person's rating. */
export function opponentFor(rating = RATINGS.usual): number {
  const { lowest, highest, step } = RATINGS;
  return Math.min(Math.max(Math.round(rating / step) * step, lowest), highest);
}

/** Such as "+12", "−7" or "±0". */
export function changeText(change: number): string {
  return `${change > 0 ? '+' : change < 0 ? '−' : '±'}${Math.abs(change)}`;
}
