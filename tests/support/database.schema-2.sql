-- A relay's database as schema 2 wrote it.
PRAGMA application_id = 1383034731; PRAGMA user_version = 2;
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
INSERT INTO games VALUES(1,'7bevKUhHJB',2,1,1798226576294,2,'[["4ebf6ba7eeffc16f9172aca2fe8bc513effb156258fb99e371a9ecf1070d5673","facts"],["4deba331eaedcd6e55837bdb71b54dd07ef92236c08ddce6aaeb19d75f0d4d21","facts"]]','{"id":"7bevKUhHJB","createdAt":1798226576293,"updatedAt":1798226576294,"variant":"chess","status":"active","result":"*","resultText":null,"fen":"rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1","turn":"black","white":"AI agent","black":"AI agent","whiteKind":"agent","blackKind":"agent","moveCount":1,"openSeats":["black"]}','{"format":1,"id":"7bevKUhHJB","revision":2,"createdAt":1798226576293,"updatedAt":1798226576294,"variant":"chess","startFen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","drawRule":"auto","showEval":false,"white":{"kind":"agent","name":"","level":5,"assistance":"facts","keys":["4ebf6ba7eeffc16f9172aca2fe8bc513effb156258fb99e371a9ecf1070d5673","4deba331eaedcd6e55837bdb71b54dd07ef92236c08ddce6aaeb19d75f0d4d21"]},"black":{"kind":"agent","name":"","level":5,"assistance":"facts"},"turnStartedAt":1798226576294,"drawOffer":null,"takebackOffer":null,"moves":[{"san":"d4","uci":"d2d4","color":"white","at":1798226576294,"thinkMs":1,"assistance":"facts","comment":"Solid"}]}');
CREATE TABLE seat_keys (game INTEGER NOT NULL, key TEXT NOT NULL, assistance TEXT NOT NULL);
INSERT INTO seat_keys VALUES(1,'4ebf6ba7eeffc16f9172aca2fe8bc513effb156258fb99e371a9ecf1070d5673','facts');
INSERT INTO seat_keys VALUES(1,'4deba331eaedcd6e55837bdb71b54dd07ef92236c08ddce6aaeb19d75f0d4d21','facts');
CREATE TABLE mcp_sessions (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE);
CREATE TABLE relay (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE TABLE arenas (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, plan TEXT NOT NULL);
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
