// Estimates how hard puzzles are for people, by a least-squares fit on rated examples.

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>

#include <fmt/core.h>

#include "base/text.hpp"
#include "lab.hpp"
#include "notation/fen.hpp"
#include "notation/move_reader.hpp"
#include "rules/legal_moves.hpp"
#include "search/searcher.hpp"
#include "search/static_exchange.hpp"

namespace rookery::lab {
namespace {

constexpr std::uint64_t kProbeNodes = 4'000;
/// Every fifth example is never fitted on.
constexpr std::size_t kHeldOutShare = 5;
/// Keeps the equations solvable when a feature never varies.
constexpr double kRidge = 1e-3;

enum Feature : std::uint8_t {
  Constant,
  LogSolverMoves,
  IsOneMove,
  Mates,
  LogMateLength,
  FirstChecks,
  FirstIsQuiet,
  FirstSacrifices,
  FirstWinsMaterial,
  FirstRecaptures,
  LaterQuietMoves,
  LaterSacrifices,
  Retreats,
  LogDepthToFind,
  IsMissed,
  StartsInCheck,
  LogLegalMoves,
  LogForcingMoves,
  LogPieces,
  FeatureCount,
};
using Vector = std::array<double, FeatureCount>;

struct Puzzle {
  std::string id;
  std::string fen;
  std::string moves;
  std::string themes;
  int rating = 0;
  Vector features{};
};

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

/// `moves` starts with the opponent's.
Vector features_of(const Position& before, const std::vector<Move>& moves, Searcher& searcher) {
  const Position start = before.after(moves[0]);
  const Move first = moves[1];
  Vector features{};
  Position position = start;
  for (std::size_t ply = 1; ply < moves.size(); position.make(moves[ply++])) {
    if (ply % 2 == 0) continue;
    features[ply == 1 ? FirstIsQuiet : LaterQuietMoves] += is_quiet(position, moves[ply]);
    features[ply == 1 ? FirstSacrifices : LaterSacrifices] +=
        !exchange_reaches(position, moves[ply], 0);
    features[Retreats] += is_retreat(position, moves[ply]);
  }
  const std::size_t solver_moves = moves.size() / 2;
  features[Constant] = 1;
  features[LogSolverMoves] = std::log(solver_moves);
  features[IsOneMove] = solver_moves == 1;
  features[Mates] = is_checkmate(position);
  features[LogMateLength] = features[Mates] * features[LogSolverMoves];
  features[FirstChecks] = start.after(first).in_check();
  features[FirstWinsMaterial] = exchange_reaches(start, first, kExchangeValues[Pawn]);
  features[FirstRecaptures] = first.to() == moves[0].to();
  features[StartsInCheck] = start.in_check();
  features[LogPieces] = std::log(start.occupied().count());

  const MoveList legal = legal_moves(start);
  features[LogLegalMoves] = std::log(legal.size());
  features[LogForcingMoves] = std::log1p(
      std::count_if(legal.begin(), legal.end(), [&](Move move) { return !is_quiet(start, move); }));

  Watcher watcher;
  watcher.wanted = first;
  searcher.forget();
  const SearchReport report = searcher.search({Line(start), {.nodes = kProbeNodes}}, watcher);
  features[LogDepthToFind] = std::log1p(watcher.last_wrong_depth);
  features[IsMissed] = report.lines[0].moves[0] != first;
  return features;
}

Result<> measure(Puzzle& puzzle, Searcher& searcher) {
  const auto parsed = parse_fen(puzzle.fen);
  if (!parsed) return fail(parsed.error());
  Position position = parsed->position;
  std::vector<Move> moves;
  for (const std::string_view word : split_words(puzzle.moves)) {
    const auto move = read_move(position, word);
    if (!move) return fail(move.error());
    moves.push_back(*move);
    position.make(*move);
  }
  if (moves.size() < 2) return bad_request("A puzzle needs the opponent's move and an answer.");
  puzzle.features = features_of(parsed->position, moves, searcher);
  return {};
}

/// Reads Lichess's CSV, which quotes nothing. Columns are found by their names.
Result<std::vector<Puzzle>> read_puzzles(const std::string& path, bool is_rated) {
  std::ifstream file(path);
  std::string header;
  std::getline(file, header);
  const std::vector<std::string_view> names = split(trim(header), ',');
  Searcher searcher(1);
  std::vector<Puzzle> puzzles;
  std::string row;
  for (int number = 2; std::getline(file, row); ++number) {
    if (trim(row).empty()) continue;
    const std::vector<std::string_view> cells = split(trim(row), ',');
    const auto cell = [&](std::string_view name) {
      const auto column = std::size_t(std::find(names.begin(), names.end(), name) - names.begin());
      return std::string(column < std::min(names.size(), cells.size()) ? cells[column] : "");
    };
    const auto rating = parse_integer<int>(cell("Rating"));
    Puzzle puzzle{cell("PuzzleId"), cell("FEN"), cell("Moves"), cell("Themes"), rating.value_or(0)};
    const Result<> measured =
        is_rated && !rating ? bad_request("It has no Rating.") : measure(puzzle, searcher);
    if (!measured)
      return bad_request(fmt::format("{}, line {}: {}", path, number, measured.error().message));
    puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

/// The normal equations are positive definite, so elimination needs no pivoting.
Vector solve(std::array<Vector, FeatureCount> matrix, Vector values) {
  for (std::size_t pivot = 0; pivot < FeatureCount; ++pivot) {
    for (std::size_t row = 0; row < FeatureCount; ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = 0; column < FeatureCount; ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      values[row] -= factor * values[pivot];
    }
  }
  for (std::size_t row = 0; row < FeatureCount; ++row) values[row] /= matrix[row][row];
  return values;
}

class Model {
 public:
  explicit Model(const std::vector<Puzzle>& examples)
      : lowest_(examples[0].rating), highest_(lowest_) {
    std::array<Vector, FeatureCount> products{};
    Vector targets{};
    for (const Puzzle& example : examples) {
      for (std::size_t row = 0; row < FeatureCount; ++row) {
        for (std::size_t column = 0; column < FeatureCount; ++column)
          products[row][column] += example.features[row] * example.features[column];
        targets[row] += example.features[row] * example.rating;
      }
      lowest_ = std::min(lowest_, example.rating);
      highest_ = std::max(highest_, example.rating);
    }
    mean_ = targets[Constant] / double(examples.size());
    for (std::size_t row = 0; row < FeatureCount; ++row) products[row][row] += kRidge;
    weights_ = solve(products, targets);
  }

  [[nodiscard]] double mean() const { return mean_; }

  /// The examples say nothing of ratings beyond their own.
  [[nodiscard]] int estimate(const Puzzle& puzzle) const {
    const double sum =
        std::inner_product(weights_.begin(), weights_.end(), puzzle.features.begin(), 0.0);
    return std::clamp(int(std::lround(sum)), lowest_, highest_);
  }

 private:
  int lowest_;
  int highest_;
  double mean_ = 0;
  Vector weights_{};
};

void report_error(const Model& model, const std::vector<Puzzle>& held_out) {
  double ours = 0;
  double guessed = 0;
  for (const Puzzle& example : held_out) {
    ours += std::abs(model.estimate(example) - example.rating);
    guessed += std::abs(model.mean() - example.rating);
  }
  const auto count = double(held_out.size());
  fmt::print(stderr, "Mean absolute error on {} held-out examples: {:.0f}; of the mean: {:.0f}\n",
             held_out.size(), ours / count, guessed / count);
}

}  // namespace

Result<> rate(const RateOptions& options) {
  const auto puzzles = read_puzzles(options.puzzles, false);
  if (!puzzles) return fail(puzzles.error());
  const auto examples = read_puzzles(options.examples, true);
  if (!examples) return fail(examples.error());
  std::vector<Puzzle> fitted;
  std::vector<Puzzle> held_out;
  for (std::size_t index = 0; index < examples->size(); ++index)
    (index % kHeldOutShare == 0 ? held_out : fitted).push_back((*examples)[index]);
  if (fitted.size() < FeatureCount)
    return bad_request(options.examples + " has too few examples to fit.");
  const Model model(fitted);
  report_error(model, held_out);
  fmt::print("PuzzleId,FEN,Moves,Rating,Themes\n");
  for (const Puzzle& puzzle : *puzzles) {
    fmt::print("{},{},{},{},{}\n", puzzle.id, puzzle.fen, puzzle.moves, model.estimate(puzzle),
               puzzle.themes);
  }
  return {};
}

}  // namespace rookery::lab
