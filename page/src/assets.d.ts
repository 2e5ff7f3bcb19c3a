/** What the build supplies. */
declare module 'rookery-assets' {
  interface Module {
    wasmUrl: string;
    workerUrl: string;
  }
  /** All that the first move needs. */
  export const play: Module;
  /** Analysis and study. */
  export const core: Module;
  /** The engine's large net. */
  export const netUrl: string;
  /** The policy net of human play. */
  export const policyUrl: string;
  /** What reads pictures. */
  export const vision: Module;
  /** The descriptions of the Play view's tools, and of the rest. */
  export const toolUrls: { board: string; others: string };
  export const assetUrls: Record<import('#core/assets.ts').AssetName, string>;
  /** Only in a site that was built with it. */
  export const stockfish:
    | { name: string; digest: string; url: string; noticeUrl: string }
    | undefined;
}

/** For each set, the address of each piece's picture by its FEN letter. */
declare module 'rookery-pieces' {
  const pieceSets: { classic: Record<string, string>; plain?: Record<string, string> };
  export default pieceSets;
}
