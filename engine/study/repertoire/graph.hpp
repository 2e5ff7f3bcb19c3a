#pragma once

#include <map>

#include "human/policy_net.hpp"
#include "study/records/material.hpp"

/// A whole repertoire in memory. Any thread may build and use these.
namespace rookery {

/// A stored move, placed on the board.
struct PreparedMove {
  Position from;
  Move move;
  Color side;
  std::string comment;
  std::string source;
  /// The source's name, if it is in no chapter.
  Texts chapters;
  int order;
};

/// By source, and in each with main lines first.
[[nodiscard]] std::vector<PreparedMove> prepared_moves_in(const std::vector<StoreEntry>& entries);

/// One side's moves. What is left empty does not narrow them.
struct RepertoirePart {
  Color side;
  /// A chapter's name, or a source's.
  std::string chapter;
  /// Then `chapter` is only ever one of this source's.
  std::string source;

  [[nodiscard]] bool has(const PreparedMove& move) const;
};

/// The positions of a repertoire, and the moves between them. Several lines may reach one position.
class RepertoireGraph {
 public:
  using Index = std::size_t;

  struct Edge {
    /// The first of those that have this move.
    const PreparedMove* prepared;
    Index to;
    std::string_view comment;

    [[nodiscard]] Move move() const { return prepared->move; }
  };

  struct Node {
    Position position;
    /// The main line first.
    std::vector<Edge> edges;
    /// The last step of the shortest line that leads here. A root has none.
    std::optional<Index> parent;
    Move arrival{};
    int depth = 0;
  };

  /// `moves` have to outlive it.
  RepertoireGraph(const std::vector<PreparedMove>& moves, const RepertoirePart& part);

  [[nodiscard]] Color side() const { return side_; }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const Node& operator[](Index index) const { return nodes_[index]; }
  /// Each root, followed by all that is first reached from it, the nearest first.
  [[nodiscard]] const std::vector<Index>& from_the_roots() const { return order_; }
  [[nodiscard]] std::optional<Index> find(const Position& position) const;
  [[nodiscard]] Line line_to(Index index) const;

  /// Whether it is the learner's move there, and they have one.
  [[nodiscard]] bool asks(Index index) const {
    return nodes_[index].position.turn() == side_ && !nodes_[index].edges.empty();
  }
  /// Whether another line is the one that leads to the edge's position.
  [[nodiscard]] bool transposes(Index from, const Edge& edge) const {
    return nodes_[edge.to].parent != from;
  }

 private:
  Index add(const Position& position);
  void reach_from(Index root, std::vector<bool>& is_reached);

  Color side_;
  std::vector<Node> nodes_;
  std::map<Key, Index> by_key_;
  std::vector<Index> order_;
};

/// The players whom a learner meets.
struct Opponents {
  std::shared_ptr<const human::PolicyNet> net;
  int rating;

  /// How many of them play each legal move, the likeliest first. Empty without the net.
  [[nodiscard]] std::vector<std::pair<Move, double>> shares_after(const Line& line) const;
};

}  // namespace rookery
