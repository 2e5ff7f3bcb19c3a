#include "study/endings/assessment.hpp"

#include "notation/move_reader.hpp"

namespace rookery {
namespace {

constexpr int kMostMen = 10;
constexpr int kMostOfficers = 3;
constexpr std::uint64_t kPlayingNodes = 150'000;
constexpr std::size_t kPliesShown = 7;

/// A search, and the scores in centipawns that it is believed with.
struct Stage {
  std::uint64_t nodes;
  Score most_drawn;
  Score least_won;
};
/// The first is not believed with a draw, as a win may lie just beyond what it sees.
constexpr std::array<Stage, 3> kStages = {
    {{60'000, -1, 500}, {400'000, 50, 350}, {1'500'000, 80, 250}}};

/// Whether a queen faces a far advanced pawn of the rook's or bishop's file, and nothing else.
bool is_queen_against_stalemating_pawn(const Position& position) {
  if (position.occupied().count() != 4 || !position.pieces(Queen) || !position.pieces(Pawn))
    return false;
  const Square pawn = position.pieces(Pawn).first();
  const Color defender = position.at(pawn).color();
  const int from_edge = std::min(pawn.file(), 7 - pawn.file());
  return !position.officers(defender) && pawn.seen_by(defender).rank() >= 5 &&
         (from_edge == 0 || from_edge == 2);
}

/// The net scores many of that ending's draws at five pawns and more, and its wins far higher.
int inflation_along(Position position, const std::vector<Move>& moves) {
  constexpr int kInflated = 4;
  for (const Move move : moves) {
    if (is_queen_against_stalemating_pawn(position)) return kInflated;
    position.make(move);
  }
  return 1;
}

Task<std::optional<EndingResult>> look_up(Analyzer& analyzer, const Call& call, Position position) {
  Tablebases* tables = analyzer.ports.tablebases;
  if (tables == nullptr) co_return std::nullopt;
  const auto probed = co_await offload(
      call.host.pool, [tables, position] { return probe_with_moves(*tables, position); });
  if (!probed || probed->best_moves.empty()) co_return std::nullopt;
  const Move best = co_await read_move(position, probed->best_moves[0]);
  // A win that the fifty-move rule undoes is a draw.
  co_return EndingResult{
      .result = probed->entry.wdl / 2, .is_exact = true, .best = {kDraw, {best}}};
}

}  // namespace

bool is_ending(const Position& position) {
  return position.occupied().count() <= kMostMen &&
         (position.officers(White) | position.officers(Black)).count() <= kMostOfficers;
}

Task<EndingResult> assess(Analyzer& analyzer, const Call& call, Position position) {
  const Line alone = co_await read_line(position_key(position), "");
  if (const auto outcome = alone.outcome(DrawRule::Auto)) co_return {outcome->winner ? -1 : 0};
  if (auto exact = co_await look_up(analyzer, call, alone.position())) co_return std::move(*exact);
  // The engine knows the result of every ending of three men.
  const bool is_known = position.occupied().count() == 3;
  EndingResult found;
  for (const auto& [nodes, most_drawn, least_won] : kStages) {
    found.best = (co_await analyzer.search(call, alone, nodes))[0];
    const Score lead = std::abs(found.best.score) / inflation_along(position, found.best.moves);
    // A lead that does not grow with the search is most often a fortress.
    found.result = lead < least_won ? 0 : found.best.score > 0 ? 1 : -1;
    found.is_clear = is_known || lead <= most_drawn || lead >= least_won;
    if (found.is_clear) break;
  }
  co_return found;
}

Task<std::vector<Move>> best_play(Analyzer& analyzer, const Call& call, Line line) {
  if (auto exact = co_await look_up(analyzer, call, line.position())) co_return exact->best.moves;
  std::vector<Move> moves = (co_await analyzer.search(call, line, kPlayingNodes))[0].moves;
  moves.resize(std::min(moves.size(), kPliesShown));
  co_return moves;
}

}  // namespace rookery
