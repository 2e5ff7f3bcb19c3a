/** Addresses that the build supplies. */
declare module 'rookery-assets' {
  export const wasmUrl: string;
  export const workerUrl: string;
}

/** The address of each piece's picture, by its FEN letter. */
declare module 'rookery-pieces' {
  const pieceUrls: Record<string, string>;
  export default pieceUrls;
}
