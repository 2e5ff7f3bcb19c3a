#include "puzzles/difficulty.hpp"

#include <algorithm>
#include <cmath>

#include "human/prediction.hpp"
#include "insight/material.hpp"
#include "rules/legal_moves.hpp"
#include "search/static_exchange.hpp"
#include "study/starter.hpp"

namespace rookery::lab {
namespace {

constexpr std::array kSolvers = {900, 1500, 2300};
constexpr std::uint64_t kProbeNodes = 2'000;
constexpr double kRarest = 0.002;

/// Notes the last depth at which the search preferred another move.
struct Watcher : TimelessHost {
  Move wanted;
  int last_wrong_depth = 0;

  void on_iteration(const SearchReport& report) override {
    if (report.lines[0].moves[0] != wanted) last_wrong_depth = report.depth;
  }
};

bool is_quiet(const Position& position, Move move) {
  return !position.is_capture(move) && !position.after(move).in_check();
}

bool is_retreat(const Position& position, Move move) {
  const int advance = move.to().rank() - move.from().rank();
  return position.turn() == White ? advance < 0 : advance > 0;
}

/// Minus the logarithm of the chance that such a player makes the move, or any mate.
double surprise(const Line& line, Move move, int rating) {
  double chance = kRarest;
  for (const human::Impression& seen : human::first_impressions(built_in_policy(), line, rating)) {
    if (seen.move == move || is_checkmate(line.position().after(seen.move)))
      chance += seen.probability;
  }
  return -std::log(std::min(chance, 1.0));
}

/// What is measured of each of the solver's moves.
using Step = Eigen::Matrix<double, kSolvers.size() + 8, 1>;

Step measure(Searcher& searcher, const Line& line, Move move) {
  const Position& position = line.position();
  Watcher watcher;
  watcher.wanted = move;
  searcher.search({.line = line, .budget = {.nodes = kProbeNodes}, .starts_fresh = true}, watcher);
  Step step;
  step << surprise(line, move, kSolvers[0]), surprise(line, move, kSolvers[1]),
      surprise(line, move, kSolvers[2]), std::log1p(watcher.last_wrong_depth),
      is_quiet(position, move), position.after(move).in_check(), is_retreat(position, move),
      !exchange_reaches(position, move, 0), exchange_reaches(position, move, kExchangeValues[Pawn]),
      move.to() == line.moves().back().to(), position.in_check();
  return step;
}

}  // namespace

const human::PolicyNet& built_in_policy() {
  const std::string_view bytes = starter_asset("policy");
  static const human::PolicyNet net =
      *human::PolicyNet::read({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()});
  return net;
}

Eigen::VectorXd Difficulty::features_of(const Puzzle& puzzle) {
  const auto moves = Eigen::Index(puzzle.solution.size() + 1) / 2;
  Eigen::MatrixXd steps(Step::RowsAtCompileTime, moves);
  // A reply that people expect is easy to calculate.
  double surprise_of_replies = 0;
  Line line = puzzle.start;
  for (Eigen::Index ply = 0; const Move move : puzzle.solution) {
    if (ply % 2 == 0)
      steps.col(ply / 2) = measure(searcher_, line, move);
    else
      surprise_of_replies += surprise(line, move, kSolvers[1]);
    line.play(move);
    ++ply;
  }
  const Position& start = puzzle.start.position();
  const MoveList legal = legal_moves(start);
  const auto forcing =
      std::count_if(legal.begin(), legal.end(), [&](Move move) { return !is_quiet(start, move); });
  const Step totals = steps.rowwise().sum();
  const Step most = steps.rowwise().maxCoeff();
  Eigen::VectorXd features(3 * Step::RowsAtCompileTime + 10);
  features << steps.col(0), totals.cwiseSqrt(), most, std::sqrt(surprise_of_replies),
      std::log(moves), moves == 1, is_checkmate(line.position()), std::log(legal.size()),
      std::log1p(forcing), std::log(start.occupied().count()),
      material_advantage(start, start.turn()), material_advantage(line.position(), start.turn()),
      surprise(Line(puzzle.start.start()), puzzle.start.moves()[0], kSolvers[1]);
  return features;
}

}  // namespace rookery::lab
