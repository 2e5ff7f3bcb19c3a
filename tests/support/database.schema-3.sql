-- A relay's database of schema 3.
PRAGMA application_id = 1383034731; PRAGMA user_version = 3;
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
INSERT INTO games VALUES(1,'snVrQa6spB',1,1,1798261981198,2,'[["490aa9b6e83c6c4738a926193b64fd1523744759861bea5beed87e0722c1cf63","facts"],["d7e5d7d4163aed76c4d44fc2d3e3df99530e5302e1607fb3d5b82c4ce9be690e","facts"]]','{"id":"snVrQa6spB","createdAt":1798261981198,"updatedAt":1798261981198,"variant":"chess","status":"active","result":"*","resultText":null,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","turn":"white","white":"AI agent","black":"AI agent","whiteKind":"agent","blackKind":"agent","moveCount":0,"openSeats":["black"]}','{"format":1,"id":"snVrQa6spB","revision":1,"createdAt":1798261981198,"updatedAt":1798261981198,"variant":"chess","startFen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","drawRule":"auto","showEval":false,"white":{"kind":"agent","name":"","level":5,"assistance":"facts","keys":["490aa9b6e83c6c4738a926193b64fd1523744759861bea5beed87e0722c1cf63","d7e5d7d4163aed76c4d44fc2d3e3df99530e5302e1607fb3d5b82c4ce9be690e"]},"black":{"kind":"agent","name":"","level":5,"assistance":"facts"},"turnStartedAt":1798261981198,"drawOffer":null,"takebackOffer":null,"moves":[]}');
CREATE TABLE seat_keys (game INTEGER NOT NULL, key TEXT NOT NULL, assistance TEXT NOT NULL);
INSERT INTO seat_keys VALUES(1,'490aa9b6e83c6c4738a926193b64fd1523744759861bea5beed87e0722c1cf63','facts');
INSERT INTO seat_keys VALUES(1,'d7e5d7d4163aed76c4d44fc2d3e3df99530e5302e1607fb3d5b82c4ce9be690e','facts');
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
INSERT INTO archive VALUES('job-inputs','r35ad6cb6f2a7061a',1798261980997,'{"format":1,"profile":"instant","analyst":"builtin","reproducible":false,"player":"","game":0,"pgn":"1. f3 e5 2. g4 Qh4#"}');
INSERT INTO archive VALUES('surveys','s92adcedbf7e42cb5',1798261981135,'{"format":1,"job":"r35ad6cb6f2a7061a","question":"a5676a31f0116df9c73b62f2ccabc7c7a0bb6a5afa1ba82b0cc656d02cd2835e chess960 false fresh false ended true; go nodes 30000 movetime 15000; rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves f2f3 e7e5 g2g4 d8h4","readings":[[2,41,"d2d4 d7d5 g1f3 g8f6 e2e3 c7c5 d4c5 b8c6 f1b5",50,0,0],[2,105,"e7e5 e2e3 d7d5 d2d4 e5d4 e3d4 b8c6 b1c3 g8f6 f1b5 f8e7 b5c6 b7c6 g1e2 e8g8",83,1,84],[2,-97,"e2e3 d7d5 d2d4 e5d4 e3d4 b8c6 b1c3 a7a6 c1f4 f8e7 a2a3",-63,0,0],[2,31999,"d8h4",31999,1,460],[2,-32000,"",-32000,0,0]]}');
INSERT INTO archive VALUES('job-results','r35ad6cb6f2a7061a',1798261981196,'{"format":1,"result":{"profile":"instant","tags":{},"result":"*","accuracy":{"white":28.4,"black":100.0},"accuracyByPhase":{"opening":{"white":28.4,"black":100.0},"middlegame":{"white":null,"black":null},"endgame":{"white":null,"black":null}},"counts":{"white":{"best":0,"excellent":0,"good":0,"inaccuracy":0,"mistake":1,"blunder":1,"onlyMoves":0,"missedWins":0},"black":{"best":2,"excellent":0,"good":0,"inaccuracy":0,"mistake":0,"blunder":0,"onlyMoves":0,"missedWins":0}},"engine":{"name":"Rookery 0.1.0","digest":"a5676a31f0116df9c73b62f2ccabc7c7a0bb6a5afa1ba82b0cc656d02cd2835e"},"startFen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","startEval":{"display":"+0.41","cpWhite":41,"mateInWhite":null,"chances":0.075},"turningPoints":[{"ply":3,"move":"2. g4","before":"-0.97","after":"-M1"}],"annotatedPgn":"[Annotator \"Rookery 0.1.0\"]\n\n1. f3 $2 { [%eval -1.05] }\n{ Mistake. f3 gives up ground, and d4 was better: 1. d4 d5 2. Nf3 Nf6 } ( 1. d4\nd5 2. Nf3 Nf6 3. e3 c5 4. dxc5 Nc6 5. Bb5 ) 1... e5 { [%eval -0.97] } 2. g4 $4\n{ [%eval #-1] } { Blunder. g4 allows mate in 1: 2... Qh4# } ( 2. e3 d5 3. d4\nexd4 4. exd4 Nc6 5. Nc3 a6 6. Bf4 ) 2... Qh4# *\n","moves":[{"ply":1,"number":"1.","color":"white","san":"f3","uci":"f2f3","phase":"opening","classification":"mistake","uncertain":false,"centipawnLoss":146,"eval":{"display":"-1.05","cpWhite":-105,"mateInWhite":null,"chances":-0.191},"bestSan":"d4","why":"f3 gives up ground, and d4 was better: 1. d4 d5 2. Nf3 Nf6","fenBefore":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","best":{"san":"d4","uci":"d2d4","from":"d2","to":"d4","promotion":null},"bestPvSan":["d4","d5","Nf3","Nf6","e3","c5","dxc5","Nc6","Bb5"],"bestMotifs":[],"refutationPvSan":["e5","e3","d5","d4","exd4","exd4","Nc6","Nc3","Nf6"],"refutationMotifs":[]},{"ply":2,"number":"1...","color":"black","san":"e5","uci":"e7e5","phase":"opening","classification":"best","uncertain":false,"centipawnLoss":0,"eval":{"display":"-0.97","cpWhite":-97,"mateInWhite":null,"chances":-0.177},"bestSan":"e5","why":null},{"ply":3,"number":"2.","color":"white","san":"g4","uci":"g2g4","phase":"opening","classification":"blunder","uncertain":false,"centipawnLoss":null,"eval":{"display":"-M1","cpWhite":null,"mateInWhite":-1,"chances":-1.0},"bestSan":"e3","why":"g4 allows mate in 1: 2... Qh4#","fenBefore":"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2","best":{"san":"e3","uci":"e2e3","from":"e2","to":"e3","promotion":null},"bestPvSan":["e3","d5","d4","exd4","exd4","Nc6","Nc3","a6","Bf4"],"bestMotifs":[],"refutationPvSan":["Qh4#"],"refutationMotifs":["mateIn1","mate"]},{"ply":4,"number":"2...","color":"black","san":"Qh4#","uci":"d8h4","phase":"opening","classification":"best","uncertain":false,"centipawnLoss":0,"eval":{"display":"-M0","cpWhite":null,"mateInWhite":0,"chances":-1.0},"bestSan":"Qh4#","why":null}]}}');
INSERT INTO archive VALUES('jobs','r35ad6cb6f2a7061a',1798261981197,'{"format":1,"jobId":"r35ad6cb6f2a7061a","state":"done","progress":1.0,"gameCount":1,"gamesDone":1,"searches":10,"reused":0}');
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
