/** What the build calls each of the `Supplies`, in their order. */
export const SUPPLY_FILES = ['openings.txt', 'puzzles.txt', 'primer.txt'] as const;
