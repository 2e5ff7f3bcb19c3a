#include "study/repertoire/line_picker.hpp"

#include <algorithm>

#include "notation/fen.hpp"
#include "study/repertoire/keys.hpp"

namespace rookery {
namespace {

constexpr std::size_t kLongestDrill = 200;
/// Keeps a reply in the draw that hardly anyone plays.
constexpr double kRarestReply = 0.002;

}  // namespace

LinePicker::LinePicker(RepertoireGraph graph, const Schedule& schedule, Opponents opponents)
    : graph_(std::move(graph)), opponents_(std::move(opponents)), needs_(graph_.size()) {
  for (Index index = 0; index < graph_.size(); ++index) {
    if (!graph_.asks(index)) continue;
    const auto card = schedule.find(drill_id(position_key(graph_[index].position)));
    needs_[index] = card == schedule.end() ? Need::New : card->second;
  }
  look_ahead();
}

Need LinePicker::greatest_need() const {
  return needs_.empty() ? Need::NothingAsked : *std::max_element(needs_.begin(), needs_.end());
}

Assignment LinePicker::next_line(Random& random) {
  const Need aim = greatest_need();
  std::vector<Index> roots;
  for (const Index index : graph_.from_the_roots()) {
    if (!graph_[index].parent && ahead_[index] == aim) roots.push_back(index);
  }
  return take(walk(graph_.line_to(roots[random.below(roots.size())]), aim, random));
}

Assignment LinePicker::line_from(Index start, Random& random) {
  return take(walk(graph_.line_to(start), Need::NothingAsked, random));
}

std::vector<Move> LinePicker::continuation_of(const Line& so_far, Random& random) const {
  if (!graph_.find(so_far.position())) return {};
  const std::vector<Move> all = walk(so_far, Need::NothingAsked, random).line.moves();
  return {all.begin() + long(so_far.moves().size()), all.end()};
}

void LinePicker::look_ahead() {
  ahead_ = needs_;
  for (std::size_t place = graph_.size(); place-- > 0;) {
    const Index index = graph_.from_the_roots()[place];
    for (const Edge& edge : graph_[index].edges)
      ahead_[index] = std::max(ahead_[index], need_along(index, edge));
  }
}

/// A move that leads no deeper may be part of a circle, so it is never the way to a need.
Need LinePicker::need_along(Index from, const Edge& edge) const {
  return graph_[edge.to].depth > graph_[from].depth ? ahead_[edge.to]
                                                    : std::min(needs_[edge.to], Need::DoneToday);
}

const LinePicker::Edge* LinePicker::choose_reply(const Line& line, Index at, Random& random) const {
  std::vector<const Edge*> replies;
  Need greatest = Need::DoneToday;
  for (const Edge& edge : graph_[at].edges) {
    const Need need = need_along(at, edge);
    if (need < greatest || line.after(edge.move()).occurrences() > 1) continue;
    if (need > std::exchange(greatest, need)) replies.clear();
    replies.push_back(&edge);
  }
  if (replies.size() < 2) return replies.empty() ? nullptr : replies[0];
  const auto shares = opponents_.shares_after(line);
  const Edge* chosen = nullptr;
  double total = 0;
  for (const Edge* reply : replies) {
    double weight = kRarestReply;
    for (const auto& [move, share] : shares) weight += move == reply->move() ? share : 0;
    total += weight;
    if (random.fraction() * total < weight) chosen = reply;
  }
  return chosen;
}

LinePicker::Walk LinePicker::walk(Line line, Need aim, Random& random) const {
  const std::size_t plies_before = line.moves().size();
  Walk walk{std::move(line), plies_before};
  for (Index at = *graph_.find(walk.line.position());;) {
    const std::vector<Edge>& edges = graph_[at].edges;
    const Edge* next = nullptr;
    if (!graph_.asks(at)) {
      if (walk.line.moves().size() < walk.first_asked + kLongestDrill || aim > Need::NothingAsked)
        next = choose_reply(walk.line, at, random);
      if (next == nullptr) return walk;
      if (walk.line.moves().size() == walk.first_asked) ++walk.first_asked;
    } else if (needs_[at] >= aim) {
      aim = Need::NothingAsked;
      next = edges.data();
    } else {
      next = &*std::max_element(edges.begin(), edges.end(), [&](const Edge& a, const Edge& b) {
        return need_along(at, a) < need_along(at, b);
      });
      // The learner could choose their other move, and would then never get to what is needed.
      if (edges.size() > 1) walk.first_asked = walk.line.moves().size() + 1;
    }
    walk.line.play(next->move());
    walk.last = next->prepared;
    at = next->to;
  }
}

Assignment LinePicker::take(const Walk& walk) {
  const Line setting = walk.line.prefix(walk.first_asked);
  const auto solution = std::span(walk.line.moves()).subspan(walk.first_asked);
  Position position = setting.position();
  for (const Move move : solution) {
    Need& need = needs_[*graph_.find(position)];
    need = std::min(need, Need::DoneToday);
    position.make(move);
  }
  look_ahead();
  Assignment drill;
  drill.id = drill_id(position_key(setting.position()));
  drill.kind = ExerciseKind::Drill;
  drill.fen = to_exact_fen(setting.start());
  drill.moves = moves_text(setting.start(), setting.moves());
  drill.solution = moves_text(setting.position(), solution);
  drill.asked = int(solution.size());
  drill.source = walk.last->source;
  drill.title = walk.last->chapters[0] == drill.source
                    ? "Your repertoire as " + std::string(title_of(graph_.side()))
                    : walk.last->chapters[0];
  drill.prompt = "Play your prepared moves, to the end of the line.";
  drill.idea = "Think of what this line is meant to achieve, and what their last move has changed.";
  drill.concepts = "repertoire";
  return drill;
}

}  // namespace rookery
