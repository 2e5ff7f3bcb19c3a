#pragma once

#include "insight/opening_book.hpp"
#include "review/credit.hpp"
#include "review/judgement.hpp"
#include "review/reasons/reason.hpp"
#include "review/searches.hpp"

namespace rookery {

/// What one look at a move found. Both lines start with their own move, and have the mover's score.
struct Comparison {
  ScoredLine played;
  ScoredLine best;
  Judgement judgement;
  /// Of the search for the best move.
  int depth;
  std::uint64_t nodes;
};

/// All that is said of a move, in a review and wherever else one is judged.
struct Verdict {
  Position position;
  /// From the glance on, as far as the move needed. The last one stands.
  std::vector<Comparison> looks;
  /// That of the last look, unless the book excuses the move.
  Judgement judgement;
  /// Whether no earlier look agrees with the furthest on how bad the move is.
  bool is_uncertain = false;
  /// Only an error has this.
  std::optional<Reason> reason;
  Credit credit;

  [[nodiscard]] const ScoredLine& played() const { return looks.back().played; }
  [[nodiscard]] const ScoredLine& best() const { return looks.back().best; }
  [[nodiscard]] Move move() const { return played().moves[0]; }
  [[nodiscard]] Color mover() const { return position.turn(); }
  [[nodiscard]] bool is_bad() const { return judgement.is_bad(); }
};

/// Judges a move at the end of `before`. A move that seems sound gets no look beyond `least`. The
/// verdict follows from these arguments and the plan of the searches, and from nothing else.
Task<Verdict> judge_move(Searches& searches, const OpeningBook& book, Line before, Move move,
                         Look least = Look::Glance);

}  // namespace rookery
