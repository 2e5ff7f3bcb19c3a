#pragma once

#include <optional>
#include <vector>

#include "rules/outcome.hpp"

namespace rookery {

/// A position with the moves that led to it, which the rules on repetition need.
class Line {
 public:
  explicit Line(const Position& start = {}) : start_(start), position_(start) {}

  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  /// The key of the position before each move.
  [[nodiscard]] const std::vector<Key>& earlier_keys() const { return earlier_keys_; }

  void play(Move move);
  [[nodiscard]] Line after(Move move) const {
    Line longer = *this;
    longer.play(move);
    return longer;
  }
  /// The same line, cut after `plies` moves.
  [[nodiscard]] Line prefix(std::size_t plies) const;

  /// How often the present position has stood on the board, now included.
  [[nodiscard]] int occurrences() const;
  [[nodiscard]] std::optional<Outcome> outcome(DrawRule rule) const;
  /// The draw that a player could claim here.
  [[nodiscard]] std::optional<Termination> claimable() const;

 private:
  Position start_;
  Position position_;
  std::vector<Move> moves_;
  std::vector<Key> earlier_keys_;
};

/// The position with the other side to move, which shows its threats. Nothing if the side to move
/// is in check, or if the game would be over.
[[nodiscard]] std::optional<Line> after_passing(const Line& line);

}  // namespace rookery
