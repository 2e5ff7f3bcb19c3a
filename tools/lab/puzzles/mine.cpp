#include <fstream>
#include <set>

#include <fmt/format.h>

#include "human/opponent.hpp"
#include "human/rating.hpp"
#include "insight/motifs.hpp"
#include "lab.hpp"
#include "puzzles/rater.hpp"
#include "puzzles/solver.hpp"

namespace rookery::lab {
namespace {

constexpr int kLowestBand = 600;
constexpr int kBandWidth = 200;
constexpr int kWeakestPlayer = 1600;
constexpr std::size_t kEarliestPly = 12;
constexpr std::size_t kLongestGame = 110;
constexpr int kFewestMen = 7;
/// A hard puzzle takes thousands of positions to find, so the players calculate less than usual.
constexpr std::uint64_t kCalculationNodes = 2'500;
constexpr std::uint64_t kOpeningNodes = 200;
/// Each search only gets what the one before it has passed.
constexpr std::array<std::uint64_t, 2> kOwnNodes = {2'000, 20'000};
constexpr std::uint64_t kVerifiersFirstNodes = 20'000;
// In centipawns.
constexpr Score kDecided = 400;
constexpr Score kWorse = -110;

/// Whether a player's own calculation shows that its first move loses material, or the game.
bool is_suspicious(const Position& position, const ScoredLine& line) {
  return line.score <= kWorse &&
         tactic_in(position.after(line.moves[0]), std::span(line.moves).subspan(1)).length > 0;
}

class Miner {
 public:
  Miner(Solver solver, Rater rater, const MineOptions& options, const std::vector<Puzzle>& found)
      : solver_(std::move(solver)),
        rater_(std::move(rater)),
        wanted_(options.wanted),
        verifiers_nodes_(options.nodes),
        // A rerun must not play the same games again.
        random_(options.seed + (std::uint64_t{found.size()} << 32)),
        file_(options.puzzles, std::ios::app) {
    for (const Puzzle& puzzle : found) count(puzzle);
  }

  [[nodiscard]] bool has_enough() const {
    return std::all_of(wanted_.begin(), wanted_.end(), [](int more) { return more <= 0; });
  }

  Result<> play_game() {
    const int rating = kWeakestPlayer + random_.below(human::kHighestRating - kWeakestPlayer);
    answers_in_game_.clear();
    Line line;
    while (line.moves().size() < kLongestGame && !line.outcome(DrawRule::Auto) &&
           line.position().occupied().count() >= kFewestMen) {
      const auto impressions = human::first_impressions(built_in_policy(), line, rating);
      SearchRequest request = human::calculation_for(line, impressions);
      const bool is_opening = line.moves().size() < kEarliestPly;
      request.budget.nodes = is_opening ? kOpeningNodes : kCalculationNodes;
      request.starts_fresh = false;
      const SearchReport calculation = player_.search(request, host_);
      const Score best = calculation.lines[0].score;
      if (std::abs(best) > kDecided) break;
      if (!is_opening && best > kWorse) {
        if (auto tried = try_errors(line.position(), calculation); !tried) return tried;
      }
      line.play(choose_move(line, human::predict(impressions, calculation, rating)));
    }
    return {};
  }

 private:
  /// A few more draws keep most games level, and only those have puzzles ahead.
  Move choose_move(const Line& line, const human::Prediction& prediction) {
    constexpr int kMostDraws = 5;
    for (int draws = 1;; ++draws) {
      const Move move = human::choose_move(line, prediction, random_);
      if (prediction.of(move).score > kWorse || draws == kMostDraws) return move;
    }
  }

  /// Of the moves that the player has considered.
  Result<> try_errors(const Position& position, const SearchReport& calculation) {
    for (const ScoredLine& considered : calculation.lines) {
      if (!is_suspicious(position, considered) || is_known(considered.moves[1])) continue;
      if (auto done = examine(Line(position).after(considered.moves[0])); !done) return done;
    }
    return {};
  }

  Result<> examine(const Line& error) {
    std::optional<Puzzle> puzzle;
    for (const std::uint64_t nodes : kOwnNodes) {
      puzzle = solver_.suspect(error, nodes);
      if (!rate_and_want(puzzle)) return {};
    }
    const Move ours = puzzle->solution[0];
    for (const std::uint64_t nodes : {kVerifiersFirstNodes, verifiers_nodes_}) {
      const auto verified = solver_.verify(error, nodes);
      if (!verified) return fail(verified.error());
      puzzle = *verified;
      if (!rate_and_want(puzzle) || puzzle->solution[0] != ours) return {};
    }
    count(*puzzle);
    answers_in_game_.insert(ours.to().index);
    if (!(file_ << row_of(*puzzle) << std::flush)) return bad_request("Cannot write the puzzles.");
    return {};
  }

  bool rate_and_want(std::optional<Puzzle>& puzzle) {
    if (!puzzle || ids_.contains(puzzle->id) || is_known(puzzle->solution[0])) return false;
    puzzle->rating = rater_.estimate(*puzzle);
    return wanted_[band_of(*puzzle)] > 0;
  }

  [[nodiscard]] bool is_known(Move answer) const {
    return answers_in_game_.contains(answer.to().index);
  }

  [[nodiscard]] std::size_t band_of(const Puzzle& puzzle) const {
    return std::size_t(
        std::clamp((puzzle.rating - kLowestBand) / kBandWidth, 0, int(wanted_.size()) - 1));
  }

  void count(const Puzzle& puzzle) {
    ids_.insert(puzzle.id);
    --wanted_[band_of(puzzle)];
  }

  Solver solver_;
  Rater rater_;
  /// How many more, in each band of ratings.
  std::vector<int> wanted_;
  std::uint64_t verifiers_nodes_;
  Random random_;
  std::ofstream file_;
  Searcher player_{1};
  TimelessHost host_;
  std::set<std::string> ids_;
  /// By target square. A threat that lingers for some moves makes one puzzle.
  std::set<int> answers_in_game_;
};

}  // namespace

Result<> mine(const MineOptions& options) {
  if (!std::filesystem::exists(options.puzzles)) {
    if (auto begun = write_file(options.puzzles, kPuzzleHeader); !begun) return begun;
  }
  const auto found = read_puzzles(options.puzzles);
  if (!found) return fail(found.error());
  auto verifier = UciClient::start(options.verifier);
  if (!verifier) return fail(verifier.error());
  auto rater = Rater::fitted_to(options.examples);
  if (!rater) return fail(rater.error());
  Miner miner(Solver(std::move(*verifier)), std::move(*rater), options, *found);
  while (!miner.has_enough()) {
    if (auto played = miner.play_game(); !played) return played;
  }
  return {};
}

}  // namespace rookery::lab
