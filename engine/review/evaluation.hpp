#pragma once

#include <optional>
#include <string>

#include "rules/piece.hpp"
#include "search/outcome_odds.hpp"

namespace rookery {

/// A score as it is shown: from White's side, and with mates kept apart from centipawns.
class Evaluation {
 public:
  Evaluation(Score score, Color side) : white_(side == White ? score : -score) {}

  [[nodiscard]] Score for_side(Color side) const { return side == White ? white_ : -white_; }
  [[nodiscard]] std::optional<int> centipawns() const {
    return is_mate(white_) ? std::nullopt : std::optional(white_);
  }
  /// Moves to mate, negative where Black mates; 0 once it is on the board.
  [[nodiscard]] std::optional<int> mate_in() const { return moves_to_mate(white_); }
  /// The same verdict one ply later, when a mate has come that much nearer.
  [[nodiscard]] Evaluation a_ply_later() const;
  /// "+0.34", "M3" or "-M2", and "1-0" or "0-1" once mate is on the board.
  [[nodiscard]] std::string display() const;

 private:
  Score white_;
};

enum class Outlook : std::uint8_t { Lost, Worse, Level, Better, Winning };
/// A side is better with a clear lead, and not with a slight one.
[[nodiscard]] Outlook outlook_of(Score score);

}  // namespace rookery
