#include "study/repertoire/graph.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "human/prediction.hpp"
#include "human/rating.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {

std::vector<PreparedMove> prepared_moves_in(const std::vector<StoreEntry>& entries) {
  std::vector<BookMove> records = records_in<BookMove>(entries);
  std::stable_sort(records.begin(), records.end(), [](const BookMove& one, const BookMove& other) {
    return std::tie(one.source, one.order) < std::tie(other.source, other.order);
  });
  std::vector<PreparedMove> moves;
  moves.reserve(records.size());
  for (BookMove& record : records) {
    const auto line = read_line(record.fen, record.moves);
    if (!line || line->moves().empty()) continue;
    if (record.chapters.empty()) record.chapters = {record.source};
    moves.push_back({line->prefix(line->moves().size() - 1).position(), line->moves().back(),
                     record.side, std::move(record.comment), std::move(record.source),
                     std::move(record.chapters), record.order});
  }
  return moves;
}

bool RepertoirePart::has(const PreparedMove& move) const {
  const auto is_named = [&](const std::string& name) {
    return equals_ignoring_case(name, chapter);
  };
  if (move.side != side || (!source.empty() && move.source != source)) return false;
  return chapter.empty() || (source.empty() && is_named(move.source)) ||
         std::any_of(move.chapters.begin(), move.chapters.end(), is_named);
}

RepertoireGraph::RepertoireGraph(const std::vector<PreparedMove>& moves, const RepertoirePart& part)
    : side_(part.side) {
  std::vector<bool> has_way_in;
  for (const PreparedMove& move : moves) {
    if (!part.has(move)) continue;
    const Index from = add(move.from);
    const Index to = add(move.from.after(move.move));
    has_way_in.resize(size());
    has_way_in[to] = true;
    std::vector<Edge>& edges = nodes_[from].edges;
    auto known =
        std::find_if(edges.begin(), edges.end(), [&](const Edge& edge) { return edge.to == to; });
    if (known == edges.end()) known = edges.insert(known, {&move, to});
    if (known->comment.empty()) known->comment = move.comment;
  }
  for (Node& node : nodes_) {
    std::stable_sort(node.edges.begin(), node.edges.end(), [](const Edge& one, const Edge& other) {
      return one.prepared->order < other.prepared->order;
    });
  }
  std::vector<bool> is_reached(size());
  if (const auto start = find(Position())) reach_from(*start, is_reached);
  // A line may lead back to its own first position, and then has no position without a way in.
  for (const bool takes_any : {false, true}) {
    for (Index index = 0; index < size(); ++index) {
      if (!is_reached[index] && (takes_any || !has_way_in[index])) reach_from(index, is_reached);
    }
  }
}

std::optional<RepertoireGraph::Index> RepertoireGraph::find(const Position& position) const {
  const auto found = by_key_.find(position.key());
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

Line RepertoireGraph::line_to(Index index) const {
  std::vector<Move> backwards;
  for (; nodes_[index].parent; index = *nodes_[index].parent)
    backwards.push_back(nodes_[index].arrival);
  Line line(nodes_[index].position);
  for (; !backwards.empty(); backwards.pop_back()) line.play(backwards.back());
  return line;
}

RepertoireGraph::Index RepertoireGraph::add(const Position& position) {
  const auto [known, is_new] = by_key_.try_emplace(position.key(), size());
  if (is_new) nodes_.push_back({position});
  return known->second;
}

void RepertoireGraph::reach_from(Index root, std::vector<bool>& is_reached) {
  is_reached[root] = true;
  order_.push_back(root);
  for (std::size_t next = order_.size() - 1; next < order_.size(); ++next) {
    const Index from = order_[next];
    for (const Edge& edge : nodes_[from].edges) {
      if (is_reached[edge.to]) continue;
      is_reached[edge.to] = true;
      Node& node = nodes_[edge.to];
      // So that its move number is that of this line.
      node.position = nodes_[from].position.after(edge.move());
      node.parent = from;
      node.arrival = edge.move();
      node.depth = nodes_[from].depth + 1;
      order_.push_back(edge.to);
    }
  }
}

std::vector<std::pair<Move, double>> Opponents::shares_after(const Line& line) const {
  std::vector<std::pair<Move, double>> shares;
  if (!net || count_legal_moves(line.position()) == 0) return shares;
  const int known_rating = std::clamp(rating, human::kLowestRating, human::kHighestRating);
  for (const human::Impression& seen : human::first_impressions(*net, line, known_rating))
    shares.emplace_back(seen.move, seen.probability);
  return shares;
}

}  // namespace rookery
