#pragma once

#include <map>
#include <set>
#include <tuple>

#include "async/signal.hpp"
#include "fields/fields.hpp"
#include "search/analyst.hpp"

namespace rookery {

/// The position must have a legal move.
Task<SearchReport> search_with(Analyst& analyst, SearchRequest request, Analyst::Urgency urgency);

/// How hard a position is searched. A `Peek` judges no move: it follows a line, or finds a threat.
enum class Look : std::uint8_t { Peek, Glance, Close, Further };

/// The searches that verdicts rest on. Each starts from an empty hash table, so its answer is the
/// same on any worker and in any order, and none is made twice.
class Searches {
 public:
  struct Plan {
    Analyst& analyst;
    /// With nodes, each look gets a share of them. Otherwise the close look gets it all, and there
    /// is no further one.
    Budget budget;
    Analyst::Urgency urgency = Analyst::Urgency::Review;
    std::uint64_t caller = 0;
  };

  struct Answer {
    /// For the side to move. It has no moves where the rules end the game or let it be drawn.
    ScoredLine line;
    int depth = 0;
    std::uint64_t nodes = 0;
  };

  /// An answer as a checkpoint holds it: the score, the depth, the nodes and the line in UCI.
  using SavedAnswer = std::tuple<Score, int, std::uint64_t, std::string>;

  explicit Searches(const Plan& plan) : plan_(plan) {}

  [[nodiscard]] Look furthest_look() const {
    return plan_.budget.nodes ? Look::Further : Look::Close;
  }
  /// The position has a legal move besides `excluded`.
  Task<Answer> best_move(Line line, Look look, Move excluded = {});
  /// The best play after a move, if the game goes on.
  Task<Answer> best_reply(Line line, Look look);

  /// Those that were not restored.
  [[nodiscard]] std::size_t made() const { return made_; }
  /// After each of them.
  [[nodiscard]] Signal<>& answered() { return answered_; }
  [[nodiscard]] Dictionary<SavedAnswer> saved() const { return {{known_.begin(), known_.end()}}; }
  /// An answer that does not fit its position is searched again.
  void restore(const Dictionary<SavedAnswer>& saved) { known_.insert(saved.begin(), saved.end()); }

 private:
  [[nodiscard]] std::optional<Answer> recall(const std::string& id, const Position& position) const;

  Plan plan_;
  std::map<std::string, SavedAnswer> known_;
  std::set<std::string> running_;
  Signal<> answered_;
  std::size_t made_ = 0;
};

/// The end of a line: all of it that bears on repetition, and `more_plies` before that.
[[nodiscard]] Line recent_part(const Line& line, std::size_t more_plies = 0);

/// A move and the best play after it, with the mover's score.
[[nodiscard]] ScoredLine continued_by(Move move, const ScoredLine& reply);

}  // namespace rookery
