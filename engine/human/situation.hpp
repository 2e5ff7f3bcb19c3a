#pragma once

#include "human/glance.hpp"
#include "human/tension.hpp"
#include "rules/line.hpp"

namespace rookery::human {

/// A move of the recent past. If it is not known, `move` is the null move.
struct RecentMove {
  Move move{};
  Role role = Pawn;
  bool is_capture = false;

  explicit operator bool() const { return bool(move); }
  [[nodiscard]] Square from() const { return move.from(); }
  [[nodiscard]] Square to() const { return move.landing(); }
};

/// What is worked out once for a position, before its moves are described.
struct Situation {
  explicit Situation(const Line& game);

  [[nodiscard]] Choice<64> where(Square square) const { return {square.seen_by(us).ordinal()}; }
  [[nodiscard]] Choice<6> role_at(Square square) const { return which(position.at(square).role()); }

  const Line& line;
  const Position& position;
  Color us;
  Control ours;
  Control theirs;
  Chances chances;
  /// What the opponent could do, were it their move. Nothing while we are in check.
  Chances threats;
  SquareSet passed_pawns;
  SquareSet their_passed_pawns;
  /// The opponent's last move, then ours before it, and so on.
  std::array<RecentMove, 4> recent{};
  /// Where we last had the move.
  std::optional<Position> last_turn;
};

/// A score on a curve that flattens towards 1000 and -1000, as the chance of winning does.
constexpr int flattened(Score score) {
  return 1000 * score / (400 + (score < 0 ? -score : score));
}

}  // namespace rookery::human
