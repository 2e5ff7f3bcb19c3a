// Study material whose right answers need no engine.

const HEADER = 'PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl';

export const PUZZLES = [
  // After Rb6 both rooks mate, and the file knows only one way.
  ['mate1', '6k1/1r3ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1', 'b7b6 d1d8', 700, 'backRankMate mate'],
  // Nc7+ forks the king and the queen.
  ['fork1', '4k3/pq3ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1', 'b7a8 d5c7 e8d7 c7a8', 1450, 'fork short'],
  // Either rook may take the queen.
  ['take1', '6k1/5pp1/3q3p/8/R6R/8/5PPP/6K1 b - - 0 1', 'd6d4 a4d4', 2100, 'hangingPiece'],
];

export const puzzleCsv = (puzzles = PUZZLES) =>
  [
    HEADER,
    ...puzzles.map(([id, fen, moves, rating, themes]) =>
      [id, fen, moves, rating, 80, 90, 120, themes, ''].join(),
    ),
    '',
  ].join('\n');

/** Two orders of moves reach the same position, where White has prepared 4. Nc3. */
export const REPERTOIRE = `[Event "Queen's pawn"]

1. d4 d5 (1... Nf6 2. c4 e6 3. Nf3 d5) 2. c4 { The gambit } (2. g4? Bxg4) 2... e6 3. Nf3 Nf6 4. Nc3 *
`;
