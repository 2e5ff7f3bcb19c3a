-- A relay's database as schema 1 wrote it. White's token is 32 times w.
PRAGMA application_id = 1383034731; PRAGMA user_version = 1;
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
INSERT INTO games VALUES(1,'Schema0001',7,1,1798212367734,0,'[["e29442e61ad354e5cb0831e2e8359e8fb50cf024ad5a8f407c8f9de63bdf7371","facts"],["81a9d9ccbfdedca3b66099779098c919565de7a7a2e20d34a775e285d6b82cb8","facts"]]','{"id":"Schema0001","createdAt":1798212367707,"updatedAt":1798212367734,"variant":"chess","status":"active","result":"*","resultText":null,"fen":"rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","turn":"white","white":"Ada","black":"Human","whiteKind":"agent","blackKind":"human","moveCount":2,"openSeats":[]}','{"format":1,"id":"Schema0001","revision":7,"createdAt":1798212367707,"updatedAt":1798212367734,"variant":"chess","startFen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","drawRule":"auto","showEval":false,"white":{"kind":"agent","name":"Ada","level":5,"assistance":"facts","keys":["e29442e61ad354e5cb0831e2e8359e8fb50cf024ad5a8f407c8f9de63bdf7371"]},"black":{"kind":"human","name":"","level":5,"assistance":"facts","keys":["81a9d9ccbfdedca3b66099779098c919565de7a7a2e20d34a775e285d6b82cb8"]},"turnStartedAt":1798212367731,"drawOffer":"black","takebackOffer":null,"initialMs":86400000,"incrementMs":0,"assessments":[[22,8],[31,10],[29,9]],"moves":[{"san":"e4","uci":"e2e4","color":"white","at":1798212367727,"thinkMs":20,"clockMs":86400000,"assistance":"facts","comment":"Best by test"},{"san":"c5","uci":"c7c5","color":"black","at":1798212367731,"thinkMs":4,"clockMs":86400000}]}');
CREATE TABLE seat_keys (game INTEGER NOT NULL, key TEXT NOT NULL, assistance TEXT NOT NULL);
INSERT INTO seat_keys VALUES(1,'e29442e61ad354e5cb0831e2e8359e8fb50cf024ad5a8f407c8f9de63bdf7371','facts');
INSERT INTO seat_keys VALUES(1,'81a9d9ccbfdedca3b66099779098c919565de7a7a2e20d34a775e285d6b82cb8','facts');
CREATE TABLE mcp_sessions (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE);
CREATE TABLE relay (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO relay VALUES('alive_at',1798212368898);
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
