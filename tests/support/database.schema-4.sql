-- A relay's database of schema 4. seats.json holds three of its seats.
PRAGMA application_id = 1383034731; PRAGMA user_version = 4;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE games (
      number INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      revision INTEGER NOT NULL,
      -- All but the record is there for queries, and follows from the record.
      active INTEGER NOT NULL,
      updated_at INTEGER NOT NULL,
      open_agent_seats INTEGER NOT NULL, -- 1 for White, plus 2 for Black
      holders TEXT NOT NULL, -- [[key, assistance], ...]
      summary TEXT NOT NULL,
      record TEXT NOT NULL
    );
INSERT INTO games VALUES(1,'83lORp308F',4,1,1798328929458,0,'[["41d97a2b4e7e569bbeb5893ad82499c8a3093cd7fbf74531011b37cc47dc2076","facts"],["af098ec0bf5a967b42901024745b6e6acefc9c11bd4fd22270ca1aab7d6de9f7","facts"]]','{"id":"83lORp308F","createdAt":1798328929354,"updatedAt":1798328929458,"variant":"chess","status":"active","result":"*","resultText":null,"fen":"rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","turn":"white","white":"Ada","black":"Bob","whiteKind":"agent","blackKind":"agent","moveCount":2,"openSeats":[]}','{"format":1,"id":"83lORp308F","revision":4,"createdAt":1798328929354,"updatedAt":1798328929458,"variant":"chess","startFen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","drawRule":"auto","showEval":false,"white":{"kind":"agent","name":"Ada","level":5,"assistance":"facts","keys":["41d97a2b4e7e569bbeb5893ad82499c8a3093cd7fbf74531011b37cc47dc2076"]},"black":{"kind":"agent","name":"Bob","level":5,"assistance":"facts","keys":["af098ec0bf5a967b42901024745b6e6acefc9c11bd4fd22270ca1aab7d6de9f7"]},"turnStartedAt":1798328929458,"drawOffer":null,"takebackOffer":null,"moves":[{"san":"e4","uci":"e2e4","color":"white","at":1798328929428,"thinkMs":74,"assistance":"facts","comment":"Best by test"},{"san":"c5","uci":"c7c5","color":"black","at":1798328929458,"thinkMs":30,"assistance":"facts"}]}');
INSERT INTO games VALUES(2,'SdVZ2eShct',5,1,1798328929630,0,'[["fccf75c754161e84c6fd8837efedfaa2e0e6bda522570118792f7956d7560170","engine"],["fb623da7dd7192c5c59c611959f5c99b98636ccb790569160b7ddc891acf9a84","engine"]]','{"id":"SdVZ2eShct","createdAt":1798328929492,"updatedAt":1798328929630,"variant":"connect4","status":"active","result":"*","resultText":null,"fen":"7/7/7/7/7/2YR3 r","turn":"white","white":"AI agent","black":"AI agent","whiteKind":"agent","blackKind":"agent","moveCount":2,"openSeats":[]}','{"format":1,"id":"SdVZ2eShct","revision":5,"createdAt":1798328929492,"updatedAt":1798328929630,"variant":"connect4","startFen":"7/7/7/7/7/7 r","drawRule":"auto","showEval":false,"white":{"kind":"agent","name":"","level":5,"assistance":"facts","keys":["fccf75c754161e84c6fd8837efedfaa2e0e6bda522570118792f7956d7560170"]},"black":{"kind":"agent","name":"","level":5,"assistance":"facts","keys":["fb623da7dd7192c5c59c611959f5c99b98636ccb790569160b7ddc891acf9a84"]},"turnStartedAt":1798328929626,"drawOffer":null,"takebackOffer":null,"moods":[{"emotion":"neutral","statement":""},{"emotion":"nervous","statement":"Not the middle"}],"moves":[{"san":"4","uci":"4","color":"white","at":1798328929528,"thinkMs":36,"assistance":"facts"},{"san":"3","uci":"3","color":"black","at":1798328929626,"thinkMs":98,"assistance":"facts"}]}');
CREATE TABLE seat_keys (game INTEGER NOT NULL, key TEXT NOT NULL, assistance TEXT NOT NULL);
INSERT INTO seat_keys VALUES(1,'41d97a2b4e7e569bbeb5893ad82499c8a3093cd7fbf74531011b37cc47dc2076','facts');
INSERT INTO seat_keys VALUES(1,'af098ec0bf5a967b42901024745b6e6acefc9c11bd4fd22270ca1aab7d6de9f7','facts');
INSERT INTO seat_keys VALUES(2,'fccf75c754161e84c6fd8837efedfaa2e0e6bda522570118792f7956d7560170','engine');
INSERT INTO seat_keys VALUES(2,'fb623da7dd7192c5c59c611959f5c99b98636ccb790569160b7ddc891acf9a84','engine');
CREATE TABLE mcp_sessions (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE);
CREATE TABLE relay (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE TABLE arenas (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, plan TEXT NOT NULL);
CREATE TABLE archive (
      shelf TEXT NOT NULL,
      key TEXT NOT NULL,
      written_at INTEGER NOT NULL,
      value TEXT NOT NULL,
      UNIQUE (shelf, key)
    );
INSERT INTO archive VALUES('job-inputs','rc675c93a37884375',1798328929645,'{"format":1,"profile":"instant","analyst":"builtin","reproducible":false,"player":"","game":0,"pgn":"1. f3 e5 2. g4 Qh4#"}');
INSERT INTO archive VALUES('surveys','sf66839af154dc8ef',1798328929838,'{"format":1,"job":"rc675c93a37884375","question":"5e72e085dcb82dbc4352dbab4e79832491f9ce5a3660028ffd009a0f93ff8418 chess960 false fresh false ended true; go nodes 30000 movetime 15000; rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves f2f3 e7e5 g2g4 d8h4","readings":[[2,41,"d2d4 d7d5 g1f3 g8f6 e2e3 c7c5 d4c5 b8c6 f1b5",50,0,0],[2,105,"e7e5 e2e3 d7d5 d2d4 e5d4 e3d4 b8c6 b1c3 g8f6 f1b5 f8e7 b5c6 b7c6 g1e2 e8g8",83,1,84],[2,-97,"e2e3 d7d5 d2d4 e5d4 e3d4 b8c6 b1c3 a7a6 c1f4 f8e7 a2a3",-63,0,0],[2,31999,"d8h4",31999,1,460],[2,-32000,"",-32000,0,0]]}');
INSERT INTO archive VALUES('job-results','rc675c93a37884375',1798328929852,'{"format":1,"result":{"profile":"instant","tags":{"ECO":"A00","Opening":"Barnes Opening: Fool''s Mate"},"result":"*","accuracy":{"white":28.4,"black":100.0},"accuracyByPhase":{"opening":{"white":28.4,"black":100.0},"middlegame":{"white":null,"black":null},"endgame":{"white":null,"black":null}},"counts":{"white":{"best":0,"excellent":0,"good":0,"inaccuracy":0,"mistake":1,"blunder":1,"onlyMoves":0,"missedWins":0},"black":{"best":2,"excellent":0,"good":0,"inaccuracy":0,"mistake":0,"blunder":0,"onlyMoves":0,"missedWins":0}},"engine":{"name":"Rookery 0.1.0","digest":"5e72e085dcb82dbc4352dbab4e79832491f9ce5a3660028ffd009a0f93ff8418"},"startFen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","startEval":{"display":"+0.41","cpWhite":41,"mateInWhite":null,"chances":0.075},"turningPoints":[{"ply":3,"move":"2. g4","before":"-0.97","after":"-M1"}],"annotatedPgn":"[ECO \"A00\"]\n[Opening \"Barnes Opening: Fool''s Mate\"]\n[Annotator \"Rookery 0.1.0\"]\n\n1. f3 $2 { [%eval -1.05] }\n{ Mistake. f3 gives up ground, and d4 was better: 1. d4 d5 2. Nf3 Nf6 } ( 1. d4\nd5 2. Nf3 Nf6 3. e3 c5 4. dxc5 Nc6 5. Bb5 ) 1... e5 { [%eval -0.97] } 2. g4 $4\n{ [%eval #-1] } { Blunder. g4 allows mate in 1: 2... Qh4# } ( 2. e3 d5 3. d4\nexd4 4. exd4 Nc6 5. Nc3 a6 6. Bf4 ) 2... Qh4# *\n","moves":[{"ply":1,"number":"1.","color":"white","san":"f3","uci":"f2f3","phase":"opening","classification":"mistake","uncertain":false,"centipawnLoss":146,"eval":{"display":"-1.05","cpWhite":-105,"mateInWhite":null,"chances":-0.191},"bestSan":"d4","why":"f3 gives up ground, and d4 was better: 1. d4 d5 2. Nf3 Nf6","fenBefore":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","best":{"san":"d4","uci":"d2d4","from":"d2","to":"d4","promotion":null},"bestPvSan":["d4","d5","Nf3","Nf6","e3","c5","dxc5","Nc6","Bb5"],"bestMotifs":[],"refutationPvSan":["e5","e3","d5","d4","exd4","exd4","Nc6","Nc3","Nf6"],"refutationMotifs":[]},{"ply":2,"number":"1...","color":"black","san":"e5","uci":"e7e5","phase":"opening","classification":"best","uncertain":false,"centipawnLoss":0,"eval":{"display":"-0.97","cpWhite":-97,"mateInWhite":null,"chances":-0.177},"bestSan":"e5","why":null},{"ply":3,"number":"2.","color":"white","san":"g4","uci":"g2g4","phase":"opening","classification":"blunder","uncertain":false,"centipawnLoss":null,"eval":{"display":"-M1","cpWhite":null,"mateInWhite":-1,"chances":-1.0},"bestSan":"e3","why":"g4 allows mate in 1: 2... Qh4#","fenBefore":"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2","best":{"san":"e3","uci":"e2e3","from":"e2","to":"e3","promotion":null},"bestPvSan":["e3","d5","d4","exd4","exd4","Nc6","Nc3","a6","Bf4"],"bestMotifs":[],"refutationPvSan":["Qh4#"],"refutationMotifs":["mateIn1","mate"]},{"ply":4,"number":"2...","color":"black","san":"Qh4#","uci":"d8h4","phase":"opening","classification":"best","uncertain":false,"centipawnLoss":0,"eval":{"display":"-M0","cpWhite":null,"mateInWhite":0,"chances":-1.0},"bestSan":"Qh4#","why":null}]}}');
INSERT INTO archive VALUES('jobs','rc675c93a37884375',1798328929852,'{"format":1,"jobId":"rc675c93a37884375","state":"done","progress":1.0,"gameCount":1,"gamesDone":1,"searches":10,"reused":0}');
CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO notes VALUES('K	puzzles		Club	','{"source":"Club","kind":"puzzles","learner":"","records":1,"positions":1}');
INSERT INTO notes VALUES('L	ada	','e6d58e4ec87c9');
INSERT INTO notes VALUES('S	e6d58e4ec87c9	','{"type":"exercise","id":"puzzle:fork1","kind":"puzzle","learner":"","fen":"4k3/pq3ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1","moves":"b7a8","source":"Club","solution":"d5c7 e8d7 c7a8","asked":3,"others":"","title":"Puzzle fork1","prompt":"Find the best move.","idea":"","explanation":"","concepts":"fork short","rating":1450,"topic":"","step":0,"steps":0,"review":"","exerciseId":"e6d58e4ec87c9","solver":"Ada","played":"d5c7 e8d7 c7a8","hints":0,"wrongMoves":"","settled":true,"independent":true,"done":true,"ratingChange":595,"nextReview":20821,"verdict":"correct","answer":"Nxa8","answerText":"Nxa8 is right.","unheard":false}');
INSERT INTO notes VALUES('T	fork	','fork');
INSERT INTO notes VALUES('T	short	','short');
INSERT INTO notes VALUES('X		14	xa286c6ac0030e074	','1450 fork1');
INSERT INTO notes VALUES('X	fork	14	xa286c6ac0030e074	','1450 fork1');
INSERT INTO notes VALUES('X	short	14	xa286c6ac0030e074	','1450 fork1');
INSERT INTO notes VALUES('c	ada	puzzle:fork1	','{"type":"card","learner":"Ada","item":"puzzle:fork1","kind":"puzzle","concepts":"fork","stability":8.2956,"difficulty":1,"reviewed":20813,"due":20821,"reviews":1,"lapses":0,"helped":false,"changedAt":1798328929874}');
INSERT INTO notes VALUES('h	ada	0001798328929874	puzzle:fork1	','{"type":"attempt","learner":"Ada","item":"puzzle:fork1","concepts":"fork","time":1798328929874,"day":20813,"independent":true,"rating":1395}');
INSERT INTO notes VALUES('p	fork1	','{"type":"puzzle","id":"fork1","fen":"4k3/pq3ppp/8/3N4/8/8/5PPP/6K1 b - - 0 1","moves":"b7a8 d5c7 e8d7 c7a8","source":"Club","rating":1450,"themes":"fork short","url":""}');
INSERT INTO notes VALUES('u	ada	','{"type":"learner","learner":"Ada","ratingBand":"beginner","style":"socratic","detail":"normal","voice":"","speechRate":1,"utcOffsetMinutes":0,"rating":1395.0139471559096,"deviation":333.93063510010745,"ratedPuzzles":1,"changedAt":1798328929874}');
CREATE INDEX games_by_activity ON games (active, updated_at);
CREATE INDEX games_to_join ON games (number) WHERE open_agent_seats > 0;
CREATE INDEX seat_keys_by_key ON seat_keys (key);
CREATE INDEX seat_keys_by_game ON seat_keys (game);
CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
      INSERT INTO seat_keys
        SELECT new.number, json_extract(value, '$[0]'), json_extract(value, '$[1]')
        FROM json_each(new.holders);
    END;
CREATE TRIGGER holders_changed AFTER UPDATE ON games WHEN old.holders != new.holders BEGIN
      DELETE FROM seat_keys WHERE game = old.number;
      INSERT INTO seat_keys
        SELECT new.number, json_extract(value, '$[0]'), json_extract(value, '$[1]')
        FROM json_each(new.holders);
    END;
CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
      DELETE FROM seat_keys WHERE game = old.number;
    END;
COMMIT;
