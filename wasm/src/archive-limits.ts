/** How many texts a shelf of cached searches holds. The core itself removes old jobs. */
export const MOST_ON_SHELF: Partial<Record<string, number>> = { analyses: 5000, surveys: 2000 };
