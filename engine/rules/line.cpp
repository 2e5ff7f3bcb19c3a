#include "rules/line.hpp"

#include <algorithm>

#include "rules/legal_moves.hpp"

namespace rookery {

void Line::play(Move move) {
  earlier_keys_.push_back(position_.key());
  moves_.push_back(move);
  position_.make(move);
}

Line Line::prefix(std::size_t plies) const {
  Line shorter(start_);
  for (std::size_t ply = 0; ply < std::min(plies, moves_.size()); ++ply) shorter.play(moves_[ply]);
  return shorter;
}

int Line::occurrences() const {
  const int reversible = std::min(position_.halfmove_clock(), int(earlier_keys_.size()));
  return 1 +
         int(std::count(earlier_keys_.end() - reversible, earlier_keys_.end(), position_.key()));
}

std::optional<Outcome> Line::outcome(DrawRule rule) const {
  if (count_legal_moves(position_) == 0) {
    return position_.in_check() ? Outcome{Termination::Checkmate, ~position_.turn()}
                                : Outcome{Termination::Stalemate};
  }
  if (!can_mate(position_, White) && !can_mate(position_, Black)) {
    return Outcome{Termination::InsufficientMaterial};
  }
  if (rule == DrawRule::Auto) {
    if (const auto draw = claimable()) return Outcome{*draw};
  } else if (occurrences() >= 5) {
    return Outcome{Termination::Fivefold};
  } else if (position_.halfmove_clock() >= 150) {
    return Outcome{Termination::SeventyFiveMove};
  }
  return std::nullopt;
}

std::optional<Termination> Line::claimable() const {
  if (occurrences() >= 3) return Termination::Threefold;
  if (position_.halfmove_clock() >= kFiftyMoves && count_legal_moves(position_) > 0) {
    return Termination::FiftyMove;
  }
  return std::nullopt;
}

std::optional<Line> after_passing(const Line& line) {
  if (line.position().in_check()) return std::nullopt;
  Line passed(line.position().after({}));
  return passed.outcome(DrawRule::Auto) ? std::nullopt : std::optional(std::move(passed));
}

}  // namespace rookery
