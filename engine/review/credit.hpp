#pragma once

#include "insight/opening_book.hpp"
#include "review/judgement.hpp"
#include "review/searches.hpp"

namespace rookery {

/// What is remarkable about a sound move.
struct Credit {
  bool is_book = false;
  /// Whether every other move would have been a mistake.
  bool is_only_move = false;
  bool is_sacrifice = false;
  /// One sentence, if any of these holds.
  std::string praise;
};

[[nodiscard]] Credit book_credit(const OpeningBook& book, const Position& position, Move move);

/// For the first move of `played`, which is no error.
Task<Credit> credit_for(Searches& searches, const Line& before, const ScoredLine& played,
                        Classification classification);

}  // namespace rookery
