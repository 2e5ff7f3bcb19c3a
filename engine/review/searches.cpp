#include "review/searches.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "notation/move_reader.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"
#include "search/uci_text.hpp"

namespace rookery {
namespace {

/// Each look's share of a profile's nodes.
constexpr std::array<std::uint64_t, 4> kPercentOfNodes = {4, 7, 17, 45};
/// What lies beyond, short of a mate, the engine has hardly looked at.
constexpr std::size_t kLongestLine = 20;

Budget budget_for(Look look, Budget budget) {
  if (budget.nodes) {
    budget.nodes = std::max<std::uint64_t>(*budget.nodes * kPercentOfNodes[int(look)] / 100, 1);
  } else if (look <= Look::Glance) {
    budget.depth = std::max(budget.depth * 2 / 3, 1);
  }
  return budget;
}

Searches::SavedAnswer to_save(const Position& position, const SearchReport& report) {
  const auto& [score, moves] = report.lines[0];
  const std::size_t plies = is_mate(score) ? moves.size() : std::min(moves.size(), kLongestLine);
  return {score, report.depth, report.nodes,
          join(line_to_uci(position, std::span(moves).first(plies)), " ")};
}

}  // namespace

Task<SearchReport> search_with(Analyst& analyst, SearchRequest request, Analyst::Urgency urgency) {
  co_return co_await answer_to<SearchReport>(
      [&](const auto& done) { return analyst.search(std::move(request), urgency, done); });
}

Task<Searches::Answer> Searches::best_move(Line line, Look look, Move excluded) {
  const Position& position = line.position();
  SearchRequest request{.line = recent_part(line),
                        .budget = budget_for(look, plan_.budget),
                        .starts_fresh = true,
                        .caller = plan_.caller};
  for (const Move move : excluded ? legal_moves(position) : MoveList()) {
    if (move != excluded) request.root_moves.push_back(move);
  }
  const std::string id = fmt::format(
      "{:x}", seed_from(uci::position_command(request.line) + uci::go_command(request)));
  co_await answered_.until([&] { return running_.count(id) == 0; });
  if (auto known = recall(id, position)) co_return std::move(*known);

  running_.insert(id);
  const SearchReport report =
      co_await search_with(plan_.analyst, std::move(request), plan_.urgency);
  known_[id] = to_save(position, report);
  running_.erase(id);
  ++made_;
  answered_.emit();
  co_return *recall(id, position);
}

Task<Searches::Answer> Searches::best_reply(Line line, Look look) {
  if (const auto outcome = line.outcome(DrawRule::Auto))
    co_return Answer{{outcome->winner ? mated_in(0) : kDraw, {}}};
  co_return co_await best_move(std::move(line), look);
}

std::optional<Searches::Answer> Searches::recall(const std::string& id,
                                                 const Position& position) const {
  const auto found = known_.find(id);
  if (found == known_.end()) return std::nullopt;
  const auto& [score, depth, nodes, text] = found->second;
  const std::vector<std::string_view> words = split_words(text);
  std::vector<Move> moves = legal_prefix(position, words);
  if (moves.empty() || moves.size() < words.size()) return std::nullopt;
  return Answer{{score, std::move(moves)}, depth, nodes};
}

Line recent_part(const Line& line, std::size_t more_plies) {
  const std::size_t kept = std::min(line.position().halfmove_clock(), kFiftyMoves) + more_plies;
  if (kept >= line.moves().size()) return line;
  Line recent(line.prefix(line.moves().size() - kept).position());
  for (const Move move : std::span(line.moves()).last(kept)) recent.play(move);
  return recent;
}

ScoredLine continued_by(Move move, const ScoredLine& reply) {
  const int a_ply_further = is_mate(reply.score) ? (reply.score > 0 ? 1 : -1) : 0;
  ScoredLine line{-reply.score + a_ply_further, {move}};
  line.moves.insert(line.moves.end(), reply.moves.begin(), reply.moves.end());
  return line;
}

}  // namespace rookery
