#include "review/tally.hpp"

#include "base/json.hpp"

namespace rookery {

void Tally::add(const ReviewedMove& move) {
  accuracy_.add(move.accuracy, move.weight);
  ++by_classification_[std::size_t(move.judgement.classification)];
  only_moves_ += int(move.is_only_move);
  missed_wins_ += int(move.misses_win);
}

Json Tally::accuracy_json() const {
  return or_null(accuracy_.value());
}

Json Tally::counts_json() const {
  Json counts = Json::object();
  for (const int count : by_classification_) {
    const std::string name(name_of(Classification(counts.size())));
    counts[name] = count;
  }
  counts["onlyMoves"] = only_moves_;
  counts["missedWins"] = missed_wins_;
  return counts;
}

}  // namespace rookery
