/** Addresses that the build supplies. */
declare module 'rookery-assets' {
  export const wasmUrl: string;
  export const workerUrl: string;
  /** What reads pictures. */
  export const vision: { wasmUrl: string; workerUrl: string };
  /** In the order of the core's `Supplies`. */
  export const supplyUrls: string[];
  /** Only in a site that was built with it. */
  export const stockfish:
    | { name: string; digest: string; url: string; noticeUrl: string }
    | undefined;
}

/** The address of each piece's picture, by its FEN letter. */
declare module 'rookery-pieces' {
  const pieceUrls: Record<string, string>;
  export default pieceUrls;
}
