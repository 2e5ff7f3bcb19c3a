#include "search/move_picker.hpp"

#include "rules/legal_moves.hpp"
#include "rules/move_generator.hpp"
#include "search/static_exchange.hpp"

namespace rookery {

Move MovePicker::next() {
  switch (stage_) {
    case Stage::Remembered:
      stage_ = Stage::ListNoisy;
      if (is_legal(position_, hints_.remembered) &&
          (wants_quiet_ || is_noisy(position_, hints_.remembered))) {
        return hints_.remembered;
      }
      [[fallthrough]];
    case Stage::ListNoisy:
      rank_noisy_moves();
      stage_ = Stage::Winning;
      [[fallthrough]];
    case Stage::Winning:
      while (const Move move = take_best()) {
        if (exchange_reaches(position_, move, 0)) return move;
        losing_.add(move);
      }
      [[fallthrough]];
    case Stage::Killer:
      stage_ = Stage::ListQuiet;
      if (wants_quiet_ && hints_.killer != hints_.remembered &&
          is_legal(position_, hints_.killer) && !is_noisy(position_, hints_.killer)) {
        return hints_.killer;
      }
      [[fallthrough]];
    case Stage::ListQuiet:
      if (wants_quiet_) rank_quiet_moves();
      stage_ = Stage::Quiet;
      [[fallthrough]];
    case Stage::Quiet:
      if (wants_quiet_ && !ranking_.empty()) return take_best();
      stage_ = Stage::Losing;
      [[fallthrough]];
    case Stage::Losing: break;
  }
  return wants_losing_ && losing_given_ < losing_.size() ? losing_[losing_given_++] : Move{};
}

void MovePicker::rank_noisy_moves() {
  constexpr int kHistoryPerCentipawn = 24;
  generate<Moves::Noisy>(position_, moves_);
  for (int index = 0; index < moves_.size(); ++index) {
    const Move move = moves_[index];
    if (move == hints_.remembered) continue;
    const Score victim =
        position_.is_capture(move) ? kExchangeValues[position_.at(move.victim_square()).role()] : 0;
    ranking_.add(index, kHistoryPerCentipawn * (victim + kExchangeValues[move.promotion()]) +
                            history_.of_noisy(position_, move));
  }
}

void MovePicker::rank_quiet_moves() {
  moves_.clear();
  generate<Moves::Quiet>(position_, moves_);
  for (int index = 0; index < moves_.size(); ++index) {
    const Move move = moves_[index];
    if (move != hints_.remembered && move != hints_.killer) {
      ranking_.add(index, history_.of_quiet(position_, move));
    }
  }
}

Move MovePicker::take_best() {
  return ranking_.empty() ? Move{} : moves_[ranking_.take_best()];
}

}  // namespace rookery
