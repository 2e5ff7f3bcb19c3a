#include "review/tally.hpp"

namespace rookery {

void MoveCounts::list(Fields& fields) {
  for (std::size_t index = 0; index < by_classification.size(); ++index)
    fields(name_of(Classification(index)), by_classification[index]);
  fields("onlyMoves", only_moves);
  fields("missedWins", missed_wins);
  fields("bookMoves", book_moves);
  fields("sacrifices", sacrifices);
}

void Tally::add(const ReviewedMove& move) {
  accuracy.add(move.accuracy, move.weight);
  ++counts.by_classification[std::size_t(move.judgement.classification)];
  counts.only_moves += int(move.credit.is_only_move);
  counts.book_moves += int(move.credit.is_book);
  counts.sacrifices += int(move.credit.is_sacrifice);
  counts.missed_wins += int(move.misses_win);
}

}  // namespace rookery
