#pragma once

#include "base/json_fwd.hpp"
#include "library/games/game_import.hpp"
#include "library/games/game_search.hpp"

/// A collection as PGN, and as the records that it has in a backup file.
namespace rookery {

struct GamesPiece {
  std::string text;
  /// What to ask for after it, unless it is the last.
  std::optional<std::int64_t> next;

  ROOKERY_FIELDS(text, next)
};

/// The pieces, joined, have the games that pass the filter in the order in which they came.
Task<GamesPiece> pgn_piece(const Collection& games, LibraryFilter filter, std::int64_t after);
/// The same with every game and then the user, as JSON objects with a comma and a line end between.
Task<GamesPiece> backup_piece(const Collection& games, std::int64_t after);

/// Some of a backup's records, read and checked.
struct RestoredGames {
  std::vector<IncomingGame> games;
  std::vector<LibraryUser> users;

  [[nodiscard]] static bool takes(std::string_view type) {
    return type == "game" || type == "library";
  }
  /// Any thread may call this.
  [[nodiscard]] Result<> read(std::string_view type, const Json& record, const OpeningBook& book);
};

/// Adds them to what the collection has.
Task<GameCounts> restore_games(Collection& games, const OpeningBook& book, RestoredGames restored);

}  // namespace rookery
