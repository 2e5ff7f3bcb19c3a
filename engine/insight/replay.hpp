#pragma once

#include <span>
#include <vector>

#include "rules/position.hpp"

namespace rookery {

/// A line with the position before each of its moves, and after the last. Even plies are ours.
class Replay {
 public:
  Replay(const Position& start, std::span<const Move> line);

  [[nodiscard]] Color us() const { return positions_[0].turn(); }
  [[nodiscard]] std::size_t size() const { return moves_.size(); }
  [[nodiscard]] Move move(std::size_t ply) const { return moves_[ply]; }
  /// The moves from `from` up to `to`, or to the end if that comes first.
  [[nodiscard]] std::span<const Move> moves(std::size_t from, std::size_t to) const;
  /// `ply` may be `size()`.
  [[nodiscard]] const Position& before(std::size_t ply) const { return positions_[ply]; }
  [[nodiscard]] const Position& after(std::size_t ply) const { return positions_[ply + 1]; }
  [[nodiscard]] bool captures(std::size_t ply) const { return before(ply).is_capture(move(ply)); }
  [[nodiscard]] bool takes_officer(std::size_t ply) const {
    return before(ply).officers(~us()).has(move(ply).to());
  }

  /// Our material after that ply, or after the last, against the start's.
  [[nodiscard]] int gain(std::size_t ply) const;
  /// Where the piece that is on `square` before `ply` stood before the ply `earlier`.
  [[nodiscard]] Square earlier_square(Square square, std::size_t ply, std::size_t earlier) const;

 private:
  std::vector<Move> moves_;
  std::vector<Position> positions_;
};

}  // namespace rookery
