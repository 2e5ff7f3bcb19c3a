#pragma once

#include "base/random.hpp"
#include "study/repertoire/graph.hpp"

namespace rookery {

/// How much a position needs to be drilled.
enum class Need : std::uint8_t { NothingAsked, DoneToday, NotDueYet, New, Due };

/// Picks the lines of a repertoire to drill. A line leads to what is needed most, and where that
/// leaves a choice the opponent replies as people do.
class LinePicker {
 public:
  using Index = RepertoireGraph::Index;
  /// By the id of each position that has a card.
  using Schedule = std::map<std::string, Need, std::less<>>;

  LinePicker(RepertoireGraph graph, const Schedule& schedule, Opponents opponents);

  [[nodiscard]] const RepertoireGraph& graph() const { return graph_; }
  [[nodiscard]] Need greatest_need() const;

  /// A line from a root. There has to be something to ask. Its positions then count as done.
  [[nodiscard]] Assignment next_line(Random& random);
  /// The same from a position that `asks`.
  [[nodiscard]] Assignment line_from(Index start, Random& random);
  /// The moves that go on from the end of `so_far`, up to the learner's last. There may be none.
  [[nodiscard]] std::vector<Move> continuation_of(const Line& so_far, Random& random) const;

 private:
  using Edge = RepertoireGraph::Edge;

  struct Walk {
    Line line;
    /// The learner plays from this ply on.
    std::size_t first_asked;
    const PreparedMove* last = nullptr;
  };

  void look_ahead();
  [[nodiscard]] Need need_along(Index from, const Edge& edge) const;
  [[nodiscard]] const Edge* choose_reply(const Line& line, Index at, Random& random) const;
  [[nodiscard]] Walk walk(Line line, Need aim, Random& random) const;
  [[nodiscard]] Assignment take(const Walk& walk);

  RepertoireGraph graph_;
  Opponents opponents_;
  std::vector<Need> needs_;
  /// The greatest need at each position or beyond it.
  std::vector<Need> ahead_;
};

}  // namespace rookery
