#include "study/repertoire/checking.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"

namespace rookery {
namespace {

constexpr std::size_t kMostGaps = 20;
constexpr double kLeastShare = 0.05;
constexpr double kLeastShareOfGames = 0.002;
/// Every line ends somewhere, so there a reply has to be common to count as a gap.
constexpr double kLeastShareOfGamesAtAnEnd = 0.03;

constexpr std::uint64_t kGlanceNodes = 20'000;
// In centipawns. A gambit may cost a pawn, and is no reason for a warning.
constexpr Score kSuspect = 100;
constexpr Score kLosing = 150;
constexpr std::size_t kMostLosingMoves = 50;
/// What is stored for a move that does not lose.
constexpr std::string_view kSound = "-";

std::string check_key(const Position& position, Move move) {
  return key_of(KeySpace::MoveChecks, {position_key(position), to_uci(position, move)});
}

/// One of the learner's moves.
struct OwnMove {
  Position position;
  Move move;
  /// Gives the line that leads to it.
  std::function<Line()> way;
};

/// Why it loses, or `kSound`. Nearly every move is cleared by a glance.
Task<std::string> flaw_in(Analyzer& analyzer, Call& call, const OwnMove& own) {
  const Position after = own.position.after(own.move);
  if (count_legal_moves(after) == 0 ||
      (co_await analyzer.search(call, Line(after), kGlanceNodes))[0].score < kSuspect)
    co_return std::string(kSound);
  const std::vector<Move> played = {own.move};
  const MoveEvaluation found =
      co_await analyzer.compare(call, Line(own.position), played, Profile::Quick);
  const MoveVerdict& verdict = found.candidates->front();
  const ScoreView& score = verdict.eval_after;
  const int white = score.cp_white.value_or(score.mate_in_white.value_or(0) * kLosing);
  const bool loses = (own.position.turn() == White ? -white : white) >= kLosing &&
                     verdict.classification >= Classification::Mistake;
  co_return loses ? verdict.remarks.why.value_or(verdict.move.san + " loses") : std::string(kSound);
}

Task<MoveCheck> check(Study& study, Call& call, const std::vector<OwnMove>& moves, int most,
                      Task<> deadline) {
  Texts keys;
  for (const OwnMove& own : moves) keys.push_back(check_key(own.position, own.move));
  Transaction known(call.host.store);
  co_await known.fetch(keys);
  const auto look = [&]() -> Task<> {
    for (std::size_t index = 0; index < moves.size() && most > 0; ++index) {
      if (!known.text(keys[index]).empty()) continue;
      --most;
      const std::string flaw = co_await flaw_in(study.analyzer, call, moves[index]);
      known.put(keys[index], flaw);
      // Not through the transaction, so that it is kept however the call ends.
      const Batch found{{{keys[index], flaw}}};
      co_await call.host.store.write(found);
    }
  };
  co_await beats(look(), std::move(deadline));
  MoveCheck checked;
  for (std::size_t index = 0; const OwnMove& own : moves) {
    const std::string& flaw = known.text(keys[index++]);
    if (flaw.empty()) {
      ++checked.unchecked;
    } else if (flaw != kSound && checked.losing_moves.size() < kMostLosingMoves) {
      checked.losing_moves.push_back(
          {RepertoirePlace::of(own.position.turn(), own.way().after(own.move)), flaw});
    }
  }
  co_return checked;
}

/// The nearest to the start first.
std::vector<OwnMove> own_moves_in(const std::vector<StoreEntry>& entries,
                                  std::optional<Color> side) {
  struct Graphs {
    std::vector<PreparedMove> moves;
    ByColor<RepertoireGraph> by_side{RepertoireGraph(moves, {White}),
                                     RepertoireGraph(moves, {Black})};
  };
  const std::shared_ptr<const Graphs> graphs(new Graphs{prepared_moves_in(entries)});
  std::vector<OwnMove> own;
  for (const Color color : kColors) {
    const RepertoireGraph& graph = graphs->by_side[color];
    for (const RepertoireGraph::Index index : graph.from_the_roots()) {
      if (side.value_or(color) != color || !graph.asks(index)) continue;
      for (const RepertoireGraph::Edge& edge : graph[index].edges)
        own.push_back({graph[index].position, edge.move(),
                       [=] { return graphs->by_side[color].line_to(index); }});
    }
  }
  std::stable_sort(own.begin(), own.end(), [](const OwnMove& one, const OwnMove& other) {
    return one.position.move_number() < other.position.move_number();
  });
  return own;
}

}  // namespace

RepertoirePlace RepertoirePlace::of(Color side, const Line& line) {
  const std::size_t last = line.moves().size() - 1;
  RepertoirePlace place{
      .side = side,
      .moves = line_to_san(line.start(), line.moves()),
      .move = line_to_text(line.prefix(last).position(), std::span(line.moves()).subspan(last))};
  if (line.start() != Position()) place.fen = to_exact_fen(line.start());
  return place;
}

std::vector<Gap> gaps_in(const RepertoireGraph& graph, const Opponents& opponents) {
  std::vector<Gap> gaps;
  std::vector<double> reach(graph.size());
  for (const RepertoireGraph::Index index : graph.from_the_roots()) {
    const RepertoireGraph::Node& node = graph[index];
    if (!node.parent) reach[index] = 1;
    if (node.position.turn() == graph.side()) {
      for (const RepertoireGraph::Edge& edge : node.edges)
        reach[edge.to] += reach[index] / double(node.edges.size());
      continue;
    }
    if (reach[index] < kLeastShareOfGames) continue;
    const double least = node.edges.empty() ? kLeastShareOfGamesAtAnEnd : kLeastShareOfGames;
    for (const auto& [reply, share] : opponents.shares_after(graph.line_to(index))) {
      const auto next = graph.find(node.position.after(reply));
      if (next && graph.asks(*next)) {
        reach[*next] += reach[index] * share;
      } else if (share >= kLeastShare && reach[index] * share >= least) {
        gaps.push_back({index, reply, share, reach[index] * share});
      }
    }
  }
  std::stable_sort(gaps.begin(), gaps.end(), [](const Gap& one, const Gap& other) {
    return one.share_of_games > other.share_of_games;
  });
  gaps.resize(std::min(gaps.size(), kMostGaps));
  return gaps;
}

Texts MoveCheck::warnings() const {
  Texts sentences;
  for (const auto& [place, why] : losing_moves) {
    const Line line = read_line(place.fen.value_or(""), join(place.moves, " ")).value_or(Line());
    sentences.push_back(fmt::format("A prepared move loses, in {}. {}.",
                                    line_to_text(line.start(), line.moves()), why));
  }
  return sentences;
}

Task<MoveCheck> check_moves(Study& study, Call& call, LearnerContext& context,
                            std::optional<Color> side, int most, Task<> deadline) {
  const std::vector<OwnMove> moves = co_await context.summarize(
      {context.range(KeySpace::Repertoire)},
      [side](const auto& pages) { return own_moves_in(pages[0], side); });
  co_return co_await check(study, call, moves, most, std::move(deadline));
}

Task<MoveCheck> check_line(Study& study, Call& call, const Line& line, Color side) {
  std::vector<OwnMove> moves;
  Position position = line.start();
  for (std::size_t ply = 0; ply < line.moves().size(); position.make(line.moves()[ply++])) {
    if (position.turn() == side)
      moves.push_back({position, line.moves()[ply], [&line, ply] { return line.prefix(ply); }});
  }
  co_return co_await check(study, call, moves, int(moves.size()), call.patience());
}

Task<std::string> known_flaw_of(LearnerContext& context, const Position& position, Move move) {
  const std::string flaw = co_await context.get(check_key(position, move));
  co_return flaw == kSound ? "" : flaw;
}

}  // namespace rookery
