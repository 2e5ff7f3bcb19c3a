#include "review/verdict.hpp"

#include <algorithm>
#include <cmath>

#include "async/concurrency.hpp"
#include "review/evaluation.hpp"

namespace rookery {
namespace {

/// A move of the book is no error up to this loss of winning chances, if so many lines have it.
struct BookAllowance {
  int lines;
  double loss;
};
constexpr std::array<BookAllowance, 2> kBookAllowances = {{{1, kMistakeLoss}, {8, kBlunderLoss}}};

struct Finding {
  Comparison comparison;
  /// Whether the score fell with the move. If that was the engine's own, it has overlooked
  /// something.
  bool falls;
};

Task<Finding> look_at(Searches& searches, const Line& before, Move move, Look look) {
  Searches::Answer root;
  Searches::Answer reply;
  std::vector<Task<>> both;
  both.push_back(assign_to(root, searches.best_move(before, look)));
  both.push_back(assign_to(reply, searches.best_reply(before.after(move), look)));
  co_await all_of(std::move(both));

  const ScoredLine played = continued_by(move, reply.line);
  const Score expected = root.line.score;
  const bool changes_mate = is_mate(expected) != is_mate(played.score) && played.score < expected;
  const bool falls = winning_chances(expected) - winning_chances(played.score) >= kInaccuracyLoss ||
                     (changes_mate && root.line.moves[0] != move);
  ScoredLine best = root.line;
  // A mate is seen a move sooner from the next position. The best move may run into one as well.
  if (played.score <= -kMateBound && !is_mate(best.score) && best.moves[0] != move) {
    const Move rival = best.moves[0];
    best = continued_by(rival, (co_await searches.best_reply(before.after(rival), look)).line);
  }
  // Where the move followed the engine or bettered it, the later position saw further.
  if (best.moves[0] == move || played.score > best.score) best = played;
  co_return {{played, best, judge(best.score, played.score), root.depth, root.nodes}, falls};
}

double loss_in(const Comparison& look) {
  return winning_chances(look.best.score) - winning_chances(look.played.score);
}

/// Looks that fall just either side of a threshold do not.
bool disagree(const Comparison& a, const Comparison& b) {
  constexpr double kAsGoodAsEqual = 0.07;
  return (a.judgement.is_bad() || b.judgement.is_bad()) &&
         a.judgement.classification != b.judgement.classification &&
         std::abs(loss_in(a) - loss_in(b)) >= kAsGoodAsEqual;
}

/// Whether a further look could decide between a mistake and something else.
bool is_in_doubt(const Verdict& verdict) {
  constexpr double kMargin = 0.03;
  const auto is_grave = [](const Comparison& look) {
    return look.judgement.classification >= Classification::Mistake;
  };
  return std::abs(loss_in(verdict.looks.back()) - kMistakeLoss) < kMargin ||
         (verdict.is_uncertain &&
          std::any_of(verdict.looks.begin(), verdict.looks.end(), is_grave));
}

/// The book names traps and jokes too, so it cannot excuse everything.
bool is_theory(const OpeningBook& book, const Position& position, const Comparison& look) {
  const int lines = book.lines_through(position.after(look.played.moves[0]));
  return std::any_of(kBookAllowances.begin(), kBookAllowances.end(), [&](BookAllowance allowed) {
    return lines >= allowed.lines && loss_in(look) < allowed.loss;
  });
}

}  // namespace

Task<Verdict> judge_move(Searches& searches, const OpeningBook& book, Line before, Move move,
                         Look least) {
  before = recent_part(before, 1);
  Verdict verdict{before.position()};
  std::vector<Comparison>& looks = verdict.looks;
  for (Look look = Look::Glance;; look = Look(int(look) + 1)) {
    Finding found = co_await look_at(searches, before, move, look);
    const Comparison& latest = found.comparison;
    verdict.is_uncertain =
        !looks.empty() && std::all_of(looks.begin(), looks.end(), [&](const Comparison& earlier) {
          return disagree(latest, earlier);
        });
    looks.push_back(std::move(found.comparison));
    const bool needs_more =
        look < least || (look == Look::Glance ? found.falls : is_in_doubt(verdict));
    if (!needs_more || look == searches.furthest_look()) break;
  }

  verdict.judgement = looks.back().judgement;
  if (is_theory(book, verdict.position, looks.back())) {
    verdict.credit = book_credit(book, verdict.position, move);
    verdict.is_uncertain = false;
    if (verdict.is_bad())
      verdict.judgement = {Classification::Good, verdict.judgement.centipawn_loss,
                           "Opening theory, though the engine prefers another move."};
  } else if (verdict.is_bad()) {
    verdict.reason = co_await find_reason(searches, before, verdict.played(), verdict.best());
  } else {
    verdict.credit =
        co_await credit_for(searches, before, verdict.played(), verdict.judgement.classification);
  }
  co_return verdict;
}

}  // namespace rookery
