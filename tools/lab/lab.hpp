#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <thread>
#include <vector>

#include "host/files.hpp"
#include "process/uci_client.hpp"

/// The engine's workshop: it labels positions, trains the nets, plays matches and mines puzzles.
namespace rookery::lab {

struct LabelOptions {
  UciClient::Settings engine;
  std::string folder;
  /// See StartPositions::load.
  std::string human_games;
  /// Folders of Syzygy tables, whose verdicts overrule the engine's.
  std::vector<Path> tables;
  std::size_t positions = 1'000'000;
  std::size_t shard_size = 100'000;
  /// Each game is searched to one of these.
  std::vector<int> depths = {1};
  /// After each of the engine's moves, so many are ours and get no label.
  int skipped_plies = 8;
  std::uint64_t seed = 1;
};

/// Fills the folder with shards of the quiet positions at the ends of an engine's lines, as it
/// plays itself. It keeps the shards that are already there.
Result<> label(const LabelOptions& options);

struct TrainOptions {
  /// A folder of shards.
  std::string labels;
  std::string output;
  std::size_t width = 384;
  bool has_king_zones = true;
  int epochs = 10;
  /// Of the first steps. It falls evenly to 0.
  double rate = 0.002;
  /// How large the file should be once it is deflated.
  double kilobytes = 495;
  /// How much a game's result counts beside a position's score, from 0 to 1.
  float result_share = 0;
  std::size_t threads = std::thread::hardware_concurrency();
  std::uint64_t seed = 1;
  /// A net of the same shape to go on from, instead of random weights.
  std::string from;
};

/// Writes a file to take the place of one in engine/search/net. A run that was killed goes on.
Result<> train(const TrainOptions& options);

struct PolicyOptions {
  /// See read_rated_games.
  std::string games;
  std::string output;
  /// How much of the games from before 2020 is mixed into the first epoch.
  double old_share = 0.4;
  int epochs = 2;
  /// Of the first steps. It falls evenly to 0.
  double rate = 0.003;
  /// How large the file may be once it is deflated.
  double kilobytes = 270;
  std::size_t threads = std::thread::hardware_concurrency();
  std::uint64_t seed = 1;
};

/// Writes a file to take the place of engine/human/policy.bin. A run that was killed goes on.
Result<> train_policy(const PolicyOptions& options);

struct CalculationOptions {
  std::string games;
  /// A file from `train_policy`.
  std::string net;
  std::size_t positions = 40'000;
  std::size_t threads = std::thread::hardware_concurrency();
  std::uint64_t seed = 1;
};

/// Prints the rows of engine/human/calculation_weights.hpp.
Result<> fit_calculation(const CalculationOptions& options);

struct VisionOptions {
  /// The folder that vision/draw-sprites.ts has filled.
  std::string sprites;
  std::string output;
  int steps = 24'000;
  std::uint64_t seed = 1;
};

/// Writes a file to take the place of engine/vision/model.bin.
Result<> train_vision(const VisionOptions& options);

struct MatchOptions {
  std::array<UciClient::Settings, 2> players;
  /// An EPD or PGN file; without one, four random plies.
  std::string openings;
  std::string pgn;
  Budget budget;
  /// How many times as long the first player thinks.
  int time_odds = 1;
  int pairs = 50;
  int concurrency = 1;
  /// Two differences in Elo. The match ends once the games tell which of them is nearer the truth.
  std::optional<std::pair<double, double>> sequential_test;
  std::uint64_t seed = 1;
};

Result<> match(const MatchOptions& options);

struct MineOptions {
  UciClient::Settings verifier;
  /// The CSV file that is added to.
  std::string puzzles;
  /// Puzzles that people's results have rated.
  std::string examples;
  /// How many puzzles are wanted in each 200 points of rating, from 600 up. The last has no end.
  std::vector<int> wanted = {100, 250, 400, 500, 550, 600, 660};
  /// The verifier's, for each of the solver's moves.
  std::uint64_t nodes = 150'000;
  std::uint64_t seed = 1;
};

/// Adds the positions from games between rated opponents where one move alone wins. A run that was
/// killed goes on.
Result<> mine(const MineOptions& options);

struct RateOptions {
  std::string puzzles;
  std::string examples;
};

/// Prints the puzzles with the ratings that the rated examples suggest for them.
Result<> rate(const RateOptions& options);

}  // namespace rookery::lab
