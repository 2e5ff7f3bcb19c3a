// Games whose turning points every book agrees on.

/** 5... Bxd1 takes the queen and is mated in two. */
export const LEGAL = `[White "Legal"] [Black "Saint Brie"] [Result "1-0"] [Opening "Philidor Defense"]
1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0`;

/** Morphy's, at the opera in Paris. */
export const OPERA = `[White "Morphy"] [Black "Allies"] [Result "1-0"]
1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8
17. Rd8# 1-0`;

export const SCHOLAR = `[White "Allies"] [Black "Saint Brie"] [Result "1-0"] [Opening "Bishop's Opening: Boi"]
1. e4 e5 2. Bc4 Bc5 3. Qh5 Nf6 4. Qxf7# 1-0`;

export const LEGALS_BLUNDER =
  'Bxd1 allows mate in 2, because it ignores the threat of Bxf7+: 6. Bxf7+ Ke7 7. Nd5#';

/** Connect Four: Red wins on the rising diagonal from column 1. */
export const DIAGONAL_WIN = [...'12233434474'];
/** Connect Four: 42 discs and no four. */
export const FULL_BOARD = [...'121212343434565656212121434343656565777777'];
