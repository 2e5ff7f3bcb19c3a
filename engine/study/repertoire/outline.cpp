#include "study/repertoire/outline.hpp"

#include <cmath>

#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "notation/pgn_writer.hpp"
#include "study/repertoire/repertoire.hpp"

namespace rookery {
namespace {

using Index = RepertoireGraph::Index;
using Edge = RepertoireGraph::Edge;

constexpr std::size_t kMostRows = 300;

struct TreeWriter {
  const RepertoireGraph& graph;
  std::multimap<Index, Gap> gaps;
  RepertoireTree tree;

  /// Null if there is no more room.
  TreeRow* begin_row(Index at, int depth) {
    tree.is_whole = tree.rows.size() < kMostRows;
    if (!tree.is_whole) return nullptr;
    const Line way = graph.line_to(at);
    TreeRow& row = tree.rows.emplace_back(
        TreeRow{.depth = depth, .before = line_to_san(way.start(), way.moves())});
    if (way.start() != Position()) row.fen = to_exact_fen(way.start());
    return &row;
  }

  void add_choices(Index at, int depth) {
    const auto [first_gap, end_of_gaps] = gaps.equal_range(at);
    for (const Edge& edge : graph[at].edges) {
      const auto is_it = [&](const auto& gap) { return gap.second.reply == edge.move(); };
      if (std::none_of(first_gap, end_of_gaps, is_it)) add_run(at, &edge, depth);
    }
    for (auto gap = first_gap; gap != end_of_gaps; ++gap) {
      TreeRow* row = begin_row(at, depth);
      if (row == nullptr) return;
      row->moves = {to_san(graph[at].position, gap->second.reply)};
      row->gap = int(std::lround(100 * gap->second.share));
    }
  }

  void add_run(Index at, const Edge* edge, int depth) {
    TreeRow* row = begin_row(at, depth);
    if (row == nullptr) return;
    for (;; edge = graph[at].edges.data()) {
      row->moves.push_back(to_san(graph[at].position, edge->move()));
      row->transposes = graph.transposes(at, *edge);
      if (row->transposes) return;
      at = edge->to;
      if (graph[at].edges.size() != 1 || gaps.contains(at)) return add_choices(at, depth + 1);
    }
  }
};

/// One for each root.
std::vector<PgnGame> games_of(const RepertoireGraph& graph) {
  std::vector<PgnGame> games;
  std::vector<MoveTree::Node> places(graph.size(), MoveTree::kRoot);
  for (const Index index : graph.from_the_roots()) {
    if (!graph[index].parent) games.push_back({.start = graph[index].position});
    MoveTree& tree = games.back().tree;
    for (const Edge& edge : graph[index].edges) {
      const MoveTree::Node node = tree.add(places[index], edge.move());
      if (!edge.comment.empty()) tree.edit_notes(node).comments = {std::string(edge.comment)};
      if (!graph.transposes(index, edge)) places[edge.to] = node;
    }
  }
  return games;
}

}  // namespace

RepertoireTree tree_of(const std::vector<PreparedMove>& moves, const RepertoirePart& part,
                       const Opponents& opponents) {
  const RepertoireGraph graph(moves, part);
  TreeWriter writer{graph};
  // What one chapter lacks, another may have.
  const RepertoireGraph whole(moves, {part.side});
  for (const Gap& gap : gaps_in(whole, opponents)) {
    if (const auto at = graph.find(whole[gap.at].position)) writer.gaps.emplace(*at, gap);
  }
  for (const Index index : graph.from_the_roots()) {
    if (!graph[index].parent) writer.add_choices(index, 0);
  }
  return writer.tree;
}

std::string pgn_of(const std::vector<PreparedMove>& moves, std::optional<Color> side,
                   const std::string& chapter) {
  Texts texts;
  for (const auto& [color, name, source, positions] : chapters_of(moves)) {
    const bool is_named =
        equals_ignoring_case(chapter, name) || equals_ignoring_case(chapter, source);
    if (side.value_or(color) != color || !(chapter.empty() || is_named)) continue;
    for (PgnGame& game : games_of(RepertoireGraph(moves, {color, name, source}))) {
      game.tags = {
          {"Event", name}, {"ChapterName", name}, {"Orientation", std::string(name_of(color))}};
      texts.push_back(write_pgn(game));
    }
  }
  return join(texts, "\n");
}

}  // namespace rookery
