/** The texts that come with the program. The build writes each as NAME.txt. */
export const ASSET_NAMES = ['openings', 'puzzles', 'primer'] as const;
export type AssetName = (typeof ASSET_NAMES)[number];
