#pragma once

#include "library/games/collection.hpp"
#include "notation/pgn_reader.hpp"
#include "review/player_report.hpp"

/// From PGN to the games of a collection.
namespace rookery {

/// A game that has been read, and is ready to be stored.
struct IncomingGame {
  GameEntry entry;
  std::string pgn;
  /// Unless it is empty, why the game is rejected.
  std::string problem;
  /// Whether its site says that it is still going on.
  bool is_unterminated = false;
  /// Only a backup brings this.
  std::shared_ptr<const KeptReview> review;

  [[nodiscard]] static IncomingGame of(const PgnGame& game, const OpeningBook& book);
  /// One that has ended at a table. `side` is the user's.
  [[nodiscard]] static IncomingGame played(const PgnGame& game, const OpeningBook& book,
                                           std::optional<Color> side, Milliseconds began_at);
};

struct GameCounts {
  int added = 0;
  int known = 0;
  int rejected = 0;
  /// The known games that brought notes or moves of their own.
  int updated = 0;
  /// The first few.
  Texts problems;

  void add(const GameCounts& more);
  void list(Fields& fields);
};

/// Reads PGN of any size in pieces. It may be used on a pool.
class GameReader {
 public:
  explicit GameReader(SharedBook book) : book_(std::move(book)) {}
  GameReader(const GameReader&) = delete;
  GameReader& operator=(const GameReader&) = delete;

  /// The games that this piece completes.
  [[nodiscard]] std::vector<IncomingGame> feed(std::string_view piece, bool is_last);

  [[nodiscard]] std::size_t games() const { return games_; }
  [[nodiscard]] const PlayerCount& players() const { return players_; }
  /// What was odd in the first few games, but cost nothing.
  [[nodiscard]] const Texts& warnings() const { return warnings_; }

 private:
  void take(const PgnGame& game);
  void name_chapters();

  SharedBook book_;
  std::size_t games_ = 0;
  PlayerCount players_;
  Texts warnings_;
  std::vector<IncomingGame> ready_;
  /// By a Lichess study's address.
  std::map<std::string, std::string> study_names_;
  /// Those of `ready_` whose event has to be split into the names of a study and a chapter.
  std::map<std::size_t, PgnGame> unnamed_chapters_;
  PgnReader reader_{[this](const PgnGame& game) { take(game); }};
};

/// What becomes of a game that the user has deleted, when it comes again.
enum class IfDeleted : std::uint8_t { Restore, LeaveOut };

/// A game that is known gains the notes that the new copy has.
Task<GameCounts> add_games(Collection& games, const OpeningBook& book,
                           std::vector<IncomingGame> incoming, IfDeleted if_deleted);

/// One game of two copies. The stored one leads, unless play has gone on since.
[[nodiscard]] PgnGame combined(const GameEntry& entry, PgnGame stored, PgnGame incoming);

}  // namespace rookery
