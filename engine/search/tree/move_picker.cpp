#include "search/tree/move_picker.hpp"

#include "rules/legal_moves.hpp"
#include "rules/move_generator.hpp"
#include "search/tree/pruning.hpp"

namespace rookery {

Move MovePicker::next() {
  switch (stage_) {
    case Stage::Remembered:
      stage_ = Stage::ListNoisy;
      if (is_legal(position_, hints_.remembered) &&
          (wants_quiet() || is_noisy(position_, hints_.remembered))) {
        return hints_.remembered;
      }
      [[fallthrough]];
    case Stage::ListNoisy:
      rank_noisy_moves();
      stage_ = Stage::Winning;
      [[fallthrough]];
    case Stage::Winning:
      while (const Move move = take_best()) {
        const Score loss = merit_of_noisy(move) * pruning::kEarlyCaptureLoss / 1024;
        if (!tests_exchanges_ || exchange_reaches(position_, move, -loss)) return move;
        losing_.add(move);
      }
      [[fallthrough]];
    case Stage::Killer:
      stage_ = Stage::ListQuiet;
      if (wants_quiet() && hints_.killer != hints_.remembered &&
          is_legal(position_, hints_.killer) && !is_noisy(position_, hints_.killer)) {
        return hints_.killer;
      }
      [[fallthrough]];
    case Stage::ListQuiet:
      if (wants_quiet()) rank_quiet_moves();
      stage_ = Stage::Quiet;
      [[fallthrough]];
    case Stage::Quiet:
      if (wants_quiet() && !ranking_.empty()) return take_best();
      stage_ = Stage::Losing;
      [[fallthrough]];
    case Stage::Losing: break;
  }
  return losing_given_ < losing_.size() ? losing_[losing_given_++] : Move{};
}

int MovePicker::merit_of_noisy(Move move) const {
  return pruning::kMeritPerCentipawn * material_won(position_, move) +
         history_.of_noisy(position_, move);
}

void MovePicker::rank_noisy_moves() {
  generate<Moves::Noisy>(position_, moves_);
  for (int index = 0; index < moves_.size(); ++index) {
    if (moves_[index] != hints_.remembered) ranking_.add(index, merit_of_noisy(moves_[index]));
  }
}

void MovePicker::rank_quiet_moves() {
  using namespace pruning;
  const Threats& threats = quiet_history_->threats();
  moves_.clear();
  generate<Moves::Quiet>(position_, moves_);
  for (int index = 0; index < moves_.size(); ++index) {
    const Move move = moves_[index];
    if (move == hints_.remembered || move == hints_.killer) continue;
    const Role role = position_.at(move.from()).role();
    ranking_.add(index, quiet_history_->of(move, arrival_of(position_, move)) +
                            kCheckMerit * int(threats.gives_check(role, move.to())) +
                            kEscapeMerit * int(threats.is_attacked_by_cheaper(role, move.from())) -
                            kDangerDemerit * int(threats.is_attacked_by_cheaper(role, move.to())));
  }
}

Move MovePicker::take_best() {
  return ranking_.empty() ? Move{} : moves_[ranking_.take_best()];
}

}  // namespace rookery
