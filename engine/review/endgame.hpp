#pragma once

#include "base/json_fwd.hpp"
#include "base/result.hpp"
#include "rules/position.hpp"

namespace rookery {

/// The port to Syzygy tables. Its calls block, and may come from any thread.
class Tablebases {
 public:
  /// For the side to move, as if the fifty-move count stood at 0.
  struct Entry {
    /// 2 wins, 0 draws and -2 loses; 1 and -1 would, but for the fifty-move rule.
    int wdl;
    /// Plies to the next capture, pawn move or mate, with the sign of `wdl`.
    std::optional<int> dtz;
  };

  virtual ~Tablebases() = default;
  /// The position has a legal move and no castling right. A failure says why there is no entry.
  [[nodiscard]] virtual Result<Entry, std::string> probe(const Position& position) = 0;
  /// Which files there are, and which are missing.
  [[nodiscard]] virtual Json diagnostics() const = 0;
};

/// Such as "KRPvKR", as files are named.
[[nodiscard]] std::string table_of(const Position& position);
/// The tables that a capture or a promotion leads to.
[[nodiscard]] std::vector<std::string> tables_after(const std::string& table);

/// `{wdl, dtz, outcome, note, bestMoves, moves}`, or why the tables cannot tell.
[[nodiscard]] Result<Json, std::string> probe_with_moves(Tablebases& tables,
                                                         const Position& position);

}  // namespace rookery
