#pragma once

#include "search/static_exchange.hpp"
#include "search/tree/history.hpp"
#include "search/tree/ranking.hpp"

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

  /// Without `quiet_history` it gives no quiet moves.
  MovePicker(const Position& position, const History& history, const History::View* quiet_history,
             const Hints& hints)
      : position_(position), history_(history), quiet_history_(quiet_history), hints_(hints) {}

  /// The null move once there are no more.
  Move next();
  void skip_quiet_moves() { quiet_history_ = nullptr; }
  /// For a caller that tests exchanges itself: captures come by their merit alone.
  void ignore_exchanges() { tests_exchanges_ = false; }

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

  [[nodiscard]] bool wants_quiet() const { return quiet_history_ != nullptr; }
  [[nodiscard]] int merit_of_noisy(Move move) const;
  void rank_noisy_moves();
  void rank_quiet_moves();
  Move take_best();

  const Position& position_;
  const History& history_;
  const History::View* quiet_history_;
  Hints hints_;
  Stage stage_ = Stage::Remembered;
  bool tests_exchanges_ = true;
  int losing_given_ = 0;
  MoveList moves_;
  MoveList losing_;
  Ranking ranking_;
};

[[nodiscard]] inline bool is_noisy(const Position& position, Move move) {
  return position.is_capture(move) || move.promotion() == Queen;
}

/// What a move takes, and what it promotes to.
[[nodiscard]] inline Score material_won(const Position& position, Move move) {
  const Score victim =
      position.is_capture(move) ? kExchangeValues[position.at(move.victim_square()).role()] : 0;
  return move.kind() == Move::Promotion ? victim + kExchangeValues[move.promotion()] : victim;
}

}  // namespace rookery
