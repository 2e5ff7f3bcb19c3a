#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "process/uci_client.hpp"

/// The engine's workshop: it labels positions, fits the evaluation to them, and plays matches.
namespace rookery::lab {

struct LabelOptions {
  UciClient::Settings engine;
  int games = 1000;
  int depth = 5;
  std::uint64_t seed = 1;
};

/// Prints "FEN;score" for the quiet positions of an engine's games against itself. Scores are
/// centipawns from White's side.
Result<> label(const LabelOptions& options);

struct FitOptions {
  std::string labels;
  int epochs = 40;
  std::uint64_t seed = 1;
};

/// Prints engine/search/weights.hpp.
Result<> fit(const FitOptions& options);

struct MatchOptions {
  std::array<UciClient::Settings, 2> players;
  /// An EPD or PGN file; without one, four random plies.
  std::string openings;
  std::string pgn;
  Budget budget;
  int pairs = 50;
  int concurrency = 1;
  std::uint64_t seed = 1;
};

Result<> match(const MatchOptions& options);

}  // namespace rookery::lab
