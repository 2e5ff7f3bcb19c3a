#include <cstdlib>
#include <set>

#include <fmt/core.h>

#include "analysis/archive.hpp"
#include "arena/openings.hpp"
#include "base/text.hpp"
#include "insight/motifs.hpp"
#include "lab.hpp"
#include "notation/fen.hpp"
#include "notation/move_writer.hpp"
#include "rules/legal_moves.hpp"
#include "search/searcher.hpp"
#include "search/strength.hpp"

namespace rookery::lab {
namespace {

constexpr double kPlayingLevel = 5;
constexpr int kCarelessMoves = 6;
constexpr std::uint64_t kBlinkNodes = 600;
constexpr std::uint64_t kScoutNodes = 6'000;
constexpr std::uint64_t kSolveNodes = 50'000;
constexpr std::size_t kLongestGame = 140;
constexpr std::size_t kLongestSolution = 7;
constexpr std::size_t kMostPuzzlesAGame = 4;
// In centipawns. Beside a mate, the next best move may keep an edge but must not win.
constexpr Score kDecided = 700;
constexpr Score kWinning = 250;
constexpr Score kNotWinning = 70;
constexpr Score kEdgeBesideMate = 150;
// Games are full of pieces left to be taken, and one in so many is enough.
constexpr int kOneCaptureIn = 10;

bool has_one_answer(const std::vector<ScoredLine>& lines) {
  if (lines.size() < 2 || lines[0].score < kWinning) return false;
  return lines[1].score <= (is_mate(lines[0].score) ? kEdgeBesideMate : kNotWinning);
}

/// Later in a mating line, other moves may still win, but none may mate.
bool is_only_way(const std::vector<ScoredLine>& lines, bool is_first) {
  if (is_first || !is_mate(lines[0].score)) return has_one_answer(lines);
  return lines[0].score > 0 && lines.size() > 1 &&
         lines[1].score < (lines[0].moves.size() == 1 ? lines[0].score : kMateBound);
}

std::string themes_of(const Position& start, const Tactic& tactic) {
  constexpr std::array kLengths = {"oneMove", "short", "long", "veryLong"};
  std::set<std::string> themes = {kLengths[tactic.length / 2]};
  for (const Tactic::Finding& finding : tactic.findings) themes.emplace(name_of(finding.motif));
  const int officers = (start.officers(White) | start.officers(Black)).count();
  themes.insert(officers <= 6 ? "endgame" : start.move_number() <= 12 ? "opening" : "middlegame");
  return join({themes.begin(), themes.end()}, " ");
}

class Miner {
 public:
  Miner(UciClient verifier, const MineOptions& options)
      : verifier_(std::move(verifier)), options_(options), random_(options.seed) {}

  [[nodiscard]] bool has_enough() const { return int(known_.size()) >= options_.puzzles; }

  Result<> play_game() {
    const Strength strength(kPlayingLevel);
    Line line = openings_[random_.below(openings_.size())];
    answers_in_game_.clear();
    const std::size_t most = known_.size() + kMostPuzzlesAGame;
    while (known_.size() < most && !has_enough() && line.moves().size() < kLongestGame &&
           !line.outcome(DrawRule::Auto)) {
      SearchRequest request{line};
      strength.apply(request);
      const SearchReport report = searcher_.search(request, host_);
      if (std::abs(report.lines[0].score) > kDecided) break;
      if (report.lines[0].score > -kEdgeBesideMate) {
        if (auto tried = try_careless_moves(line.position()); !tried) return tried;
      }
      line.play(strength.choose(line.position(), report, random_).moves[0]);
    }
    return {};
  }

 private:
  /// What looks good at one ply is what a person in a hurry plays.
  Result<> try_careless_moves(const Position& position) {
    const SearchRequest request{Line(position), {.depth = 1}, kCarelessMoves};
    for (const ScoredLine& careless : hasty_.search(request, host_).lines) {
      const auto is_puzzle = examine(position, careless.moves[0]);
      if (!is_puzzle) return fail(is_puzzle.error());
      if (*is_puzzle) break;
    }
    return {};
  }

  std::vector<ScoredLine> two_best(const Position& position, std::uint64_t nodes) {
    return searcher_.search({Line(position), {.nodes = nodes}, 2}, host_).lines;
  }

  Result<bool> examine(const Position& before, Move error) {
    const Position start = before.after(error);
    const auto blink = searcher_.search({Line(start), {.nodes = kBlinkNodes}}, host_).lines;
    if (blink.empty() || blink[0].score < kWinning) return false;
    const std::vector<ScoredLine> glance = two_best(start, kScoutNodes);
    if (!has_one_answer(glance) || known_.count(start.key()) > 0) return false;
    if (answers_in_game_.count(glance[0].moves[0].to().index) > 0) return false;
    const Tactic seen = tactic_in(start, glance[0].moves);
    if (seen.findings.empty()) return false;
    if (seen.length == 1 && !seen.has(Motif::Mate) &&
        (before.is_capture(error) || random_.below(kOneCaptureIn) != 0))
      return false;
    const std::vector<ScoredLine> lines = two_best(start, kSolveNodes);
    const Tactic tactic = tactic_in(start, lines[0].moves);
    if (!has_one_answer(lines) || tactic.length % 2 == 0 || tactic.length > kLongestSolution ||
        tactic.findings.empty() || is_mate(lines[0].score) != tactic.has(Motif::Mate))
      return false;
    solution_.assign(lines[0].moves.begin(), lines[0].moves.begin() + long(tactic.length));
    auto holds = verify(start, tactic.has(Motif::Mate));
    if (!holds || !*holds) return holds;
    known_.insert(start.key());
    answers_in_game_.insert(solution_[0].to().index);
    fmt::print("{},{},{} {},{}\n", id_for('r', to_fen(start)).substr(0, 7), to_fen(before),
               to_uci(before, error), join(line_to_uci(start, solution_), " "),
               themes_of(start, tactic));
    return true;
  }

  /// Both engines have to find each of the solver's moves, and no second one.
  Result<bool> verify(const Position& start, bool mates) {
    for (const bool is_ours : {true, false}) {
      Position position = start;
      for (std::size_t ply = 0; ply < solution_.size(); position.make(solution_[ply++])) {
        if (ply % 2 == 1) continue;
        const auto lines =
            is_ours ? two_best(position, kSolveNodes) : ask_verifier(position, mates);
        if (!lines) return fail(lines.error());
        if (!is_only_way(*lines, ply == 0) || (*lines)[0].moves[0] != solution_[ply]) return false;
      }
    }
    return true;
  }

  Result<std::vector<ScoredLine>> ask_verifier(const Position& position, bool mates) {
    const std::uint64_t nodes = mates ? options_.nodes / 2 : options_.nodes;
    return verifier_.analyze({Line(position), {.nodes = nodes}, 2}, false)
        .map([](const SearchReport& report) { return report.lines; });
  }

  UciClient verifier_;
  MineOptions options_;
  Random random_;
  Searcher searcher_;
  Searcher hasty_{1};
  TimelessHost host_;
  std::vector<Line> openings_ = well_known_openings();
  std::vector<Move> solution_;
  std::set<Key> known_;
  /// By target square. A threat that lingers for some moves makes one puzzle.
  std::set<int> answers_in_game_;
};

}  // namespace

Result<> mine(const MineOptions& options) {
  auto verifier = UciClient::start(options.verifier);
  if (!verifier) return fail(verifier.error());
  Miner miner(std::move(*verifier), options);
  fmt::print("PuzzleId,FEN,Moves,Themes\n");
  while (!miner.has_enough()) {
    if (auto played = miner.play_game(); !played) return played;
  }
  return {};
}

}  // namespace rookery::lab
