#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "rules/position.hpp"

namespace rookery::openings {

/// How often each piece stands on each square in a group of positions.
class Placements {
 public:
  void add(const Position& position);
  [[nodiscard]] int percent(Piece piece, Square square) const {
    return 100 * counts_[piece.slot()][square.ordinal()] / positions_;
  }

 private:
  std::array<std::array<int, 64>, Piece::kSlots> counts_{};
  int positions_ = 0;
};

/// The moves from one named position to another.
struct Link {
  std::vector<Move> moves;
  /// Grows with each winning capture that is not made, and with early sacrifices and rare moves.
  int oddness = 0;
};

struct LinkGoal {
  const Position& position;
  /// Those of the goal's family, and of all openings.
  const Placements& family;
  const Placements& all;
  /// A link passes none of these.
  const std::unordered_set<Key>& named;
};

/// A short and natural link, by a beam search that keeps `width` positions at each ply.
[[nodiscard]] std::optional<Link> find_link(const Position& from, const LinkGoal& goal,
                                            int most_plies, int width);

}  // namespace rookery::openings
