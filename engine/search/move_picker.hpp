#pragma once

#include "search/history.hpp"
#include "search/ranking.hpp"

namespace rookery {

/// Hands out a node's legal moves, likeliest first. Each kind is generated only when its turn
/// comes, since most nodes are refuted by their first move.
class MovePicker {
 public:
  struct Hints {
    /// These may come from another position; they are checked.
    Move remembered{};
    Move killer{};
  };

  MovePicker(const Position& position, const History::View& history, const Hints& hints)
      : position_(position), history_(history), hints_(hints) {}

  /// The null move once there are no more.
  Move next();
  void skip_quiet_moves() { wants_quiet_ = false; }
  void skip_losing_captures() { wants_losing_ = false; }

 private:
  enum class Stage : std::uint8_t {
    Remembered,
    ListNoisy,
    Winning,
    Killer,
    ListQuiet,
    Quiet,
    Losing
  };

  void rank_noisy_moves();
  void rank_quiet_moves();
  Move take_best();

  const Position& position_;
  const History::View history_;
  Hints hints_;
  Stage stage_ = Stage::Remembered;
  bool wants_quiet_ = true;
  bool wants_losing_ = true;
  int losing_given_ = 0;
  MoveList moves_;
  MoveList losing_;
  Ranking ranking_;
};

[[nodiscard]] inline bool is_noisy(const Position& position, Move move) {
  return position.is_capture(move) || move.promotion() == Queen;
}

}  // namespace rookery
