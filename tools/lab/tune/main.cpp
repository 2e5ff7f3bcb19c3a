// Tunes the search's numbers by play, with simultaneous perturbation (SPSA). For each pair of games
// every number is pushed up for one player and down for the other, and then moved a little towards
// the winner's.

#include <cmath>
#include <fstream>
#include <mutex>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/random.hpp"
#include "notation/fen.hpp"
#include "on_threads.hpp"
#include "search/tree/tunable.hpp"
#include "self_play.hpp"

namespace rookery::tuning {
namespace {

struct Options {
  std::string openings;
  int pairs = 10'000;
  std::uint64_t nodes = 10'000;
  double rate = 0.003;
  unsigned threads = std::thread::hardware_concurrency();
  std::uint64_t seed = 1;
};

constexpr int kPairsBetweenReports = 500;

Result<std::vector<Position>> read_positions(const std::string& path) {
  std::vector<Position> positions;
  std::ifstream file(path);
  for (std::string line; std::getline(file >> std::ws, line);) {
    const auto parsed = parse_fen(line);
    if (!parsed) return fail(parsed.error());
    positions.push_back(parsed->position);
  }
  if (positions.empty()) return bad_request(path + " holds no position.");
  return positions;
}

class Tuner {
 public:
  Tuner(const Options& options, std::vector<Position> openings)
      : options_(options), openings_(std::move(openings)), random_(options.seed) {
    for (const Number& number : numbers) estimates_.push_back(number.value);
  }

  /// Any number of threads may call this at once.
  void play_until_done() {
    std::array<Player, 2> players;
    std::unique_lock lock(mutex_);
    while (begun_++ < options_.pairs) {
      const std::vector<int> pushes = push_apart(players);
      const Position& opening = openings_[random_.below(openings_.size())];
      lock.unlock();
      const int lead = play_pair(players, opening, options_.nodes);
      lock.lock();
      for (std::size_t at = 0; at < numbers.size(); ++at) {
        const double moved = estimates_[at] + options_.rate * lead * pushes[at];
        estimates_[at] =
            std::clamp(moved, 0.0 + numbers[at].value - kFurthestSteps * numbers[at].step,
                       0.0 + numbers[at].value + kFurthestSteps * numbers[at].step);
      }
      if (++ended_ % kPairsBetweenReports == 0 || ended_ == options_.pairs) report();
    }
  }

 private:
  /// So that a divisor stays above 0.
  static constexpr int kFurthestSteps = 4;

  std::vector<int> push_apart(std::array<Player, 2>& players) {
    std::vector<int> pushes;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      const int push =
          pushes.emplace_back(random_.below(2) == 0 ? numbers[at].step : -numbers[at].step);
      const auto middle = int(std::floor(estimates_[at] + random_.fraction()));
      players[0].values[at] = middle + push;
      players[1].values[at] = middle - push;
    }
    return pushes;
  }

  void report() const {
    fmt::print("After {} pairs:", ended_);
    for (std::size_t at = 0; at < numbers.size(); ++at)
      fmt::print(" {}={}", numbers[at].name, std::lround(estimates_[at]));
    fmt::print("\n");
    (void)std::fflush(stdout);
  }

  const Options& options_;
  const std::vector<Position> openings_;
  std::mutex mutex_;
  Random random_;
  std::vector<double> estimates_;
  int begun_ = 0;
  int ended_ = 0;
};

int run(int argc, char** argv) {
  CLI::App app("Tunes the numbers of Rookery's search by play", "rookery-tune");
  app.option_defaults()->always_capture_default();
  Options options;
  app.add_option("openings", options.openings, "A FEN on each line")
      ->required()
      ->check(CLI::ExistingFile);
  app.add_option("--pairs", options.pairs)->check(CLI::PositiveNumber);
  app.add_option("--nodes", options.nodes, "Nodes a move")->check(CLI::PositiveNumber);
  app.add_option("--rate", options.rate, "How far a win moves each number, in its steps")
      ->check(CLI::PositiveNumber);
  app.add_option("--threads", options.threads)->check(CLI::PositiveNumber);
  app.add_option("--seed", options.seed);
  CLI11_PARSE(app, argc, argv);
  auto openings = read_positions(options.openings);
  if (!openings) {
    fmt::print(stderr, "Error: {}\n", openings.error().message);
    return 1;
  }
  Tuner tuner(options, std::move(*openings));
  lab::on_threads(options.threads, [&](std::size_t /*thread*/) { tuner.play_until_done(); });
  return 0;
}

}  // namespace
}  // namespace rookery::tuning

int main(int argc, char** argv) {
  return rookery::tuning::run(argc, argv);
}
