#include "puzzles/solver.hpp"

#include <set>

#include "analysis/archive.hpp"
#include "base/text.hpp"
#include "insight/motifs.hpp"
#include "notation/fen.hpp"
#include "rules/legal_moves.hpp"

namespace rookery::lab {
namespace {

constexpr std::size_t kLongestSolution = 7;

/// In centipawns.
struct Margins {
  Score least_best;
  Score most_second;
  Score least_gap;
};
constexpr Margins kSuspected{130, 100, 130};
constexpr Margins kVerified{170, 70, 170};
/// Beside a mate, the next best move may keep an edge but must not win.
constexpr Score kEdgeBesideMate = 150;

bool has_one_answer(const std::vector<ScoredLine>& lines, const Margins& margins) {
  if (lines.size() < 2) return false;
  const Score best = lines[0].score;
  const Score second = lines[1].score;
  return best >= margins.least_best && best - second >= margins.least_gap &&
         second <= (is_mate(best) ? kEdgeBesideMate : margins.most_second);
}

/// Later in a mating line, other moves may still win, but none may mate.
bool is_only_way_on(const std::vector<ScoredLine>& lines, const Margins& margins) {
  if (!is_mate(lines[0].score)) return has_one_answer(lines, margins);
  return lines[0].score > 0 && lines.size() > 1 &&
         lines[1].score < (lines[0].moves.size() == 1 ? lines[0].score : kMateBound);
}

std::string themes_of(const Position& start, std::span<const Move> solution, const Tactic& tactic) {
  constexpr std::array kLengths = {"oneMove", "short", "long", "veryLong"};
  std::set<std::string> themes = {kLengths[solution.size() / 2]};
  for (const Tactic::Finding& finding : tactic.findings) {
    if (finding.ply < solution.size()) themes.emplace(name_of(finding.motif));
  }
  const Move first = solution[0];
  if (themes.size() == 1 && !start.in_check() && !start.is_capture(first) &&
      !start.after(first).in_check())
    themes.insert("quietMove");
  const int officers = (start.officers(White) | start.officers(Black)).count();
  themes.insert(officers <= 6 ? "endgame" : start.move_number() <= 12 ? "opening" : "middlegame");
  return join({themes.begin(), themes.end()}, " ");
}

/// `two_best` searches a position.
template <class Search>
std::optional<Puzzle> puzzle_after(const Line& error, const Margins& margins, Search two_best) {
  const Position& start = error.position();
  std::vector<ScoredLine> lines = two_best(start);
  if (!has_one_answer(lines, margins) || tactic_in(start, lines[0].moves).length == 0)
    return std::nullopt;
  // The moves that are asked for, and then the rest of the engine's line.
  std::vector<Move> moves = lines[0].moves;
  std::size_t asked = 1;
  Position position = start.after(moves[0]);
  while (asked < std::min(moves.size(), kLongestSolution)) {
    const Position next = position.after(moves[asked]);
    lines = two_best(next);
    if (lines.empty() || !is_only_way_on(lines, margins)) break;
    moves.resize(asked + 1);
    moves.insert(moves.end(), lines[0].moves.begin(), lines[0].moves.end());
    position = next.after(lines[0].moves[0]);
    asked += 2;
  }
  const Tactic tactic = tactic_in(start, moves);
  const bool is_unfinished_mate =
      !lines.empty() && is_mate(lines[0].score) && !is_checkmate(position);
  // Games are full of pieces left to be taken, so only a mate may be one move long.
  if (tactic.length == 0 || tactic.length > asked + 2 || is_unfinished_mate ||
      (asked == 1 && !is_checkmate(position)))
    return std::nullopt;
  moves.resize(asked);
  return Puzzle{.id = id_for('r', to_fen(start)).substr(0, 7),
                .start = error,
                .solution = moves,
                .themes = themes_of(start, moves, tactic)};
}

}  // namespace

std::optional<Puzzle> Solver::suspect(const Line& error, std::uint64_t nodes) {
  return puzzle_after(error, kSuspected, [&](const Position& position) {
    TimelessHost host;
    return searcher_.search({Line(position), {.nodes = nodes}, 2}, host).lines;
  });
}

Result<std::optional<Puzzle>> Solver::verify(const Line& error, std::uint64_t nodes) {
  std::optional<Failure> failure;
  auto puzzle = puzzle_after(error, kVerified, [&](const Position& position) {
    const auto report = verifier_.analyze({Line(position), {.nodes = nodes}, 2}, false);
    if (!report) failure = report.error();
    return report ? report->lines : std::vector<ScoredLine>();
  });
  if (failure) return fail(*failure);
  return puzzle;
}

}  // namespace rookery::lab
