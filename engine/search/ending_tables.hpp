#pragma once

#include <optional>

#include "rules/line.hpp"
#include "search/score.hpp"

namespace rookery {

/// Syzygy tables as the search needs them. Any thread may ask. Each answer is for the side to move,
/// as if the fifty-move count stood at 0, and there is none for a position outside the tables.
class EndingTables {
 public:
  virtual ~EndingTables() = default;
  /// 2 wins, 0 draws and -2 loses; 1 and -1 would, but for the fifty-move rule.
  [[nodiscard]] virtual std::optional<int> wdl(const Position& position) const = 0;
  /// Plies to the next capture, pawn move or mate. Too slow for use below the root.
  [[nodiscard]] virtual std::optional<int> dtz(const Position& position) const = 0;
};

/// What the tables say of a move at the root.
struct TableVerdict {
  /// 1 wins, 0 draws and -1 loses.
  int result = 0;
  /// The search chooses only among the moves of the highest rank.
  int rank = 0;

  /// The score nearest to the search's that agrees with the result.
  [[nodiscard]] Score bound(Score searched) const;
};

[[nodiscard]] std::optional<TableVerdict> verdict_on(const EndingTables& tables, const Line& line,
                                                     Move move);

}  // namespace rookery
