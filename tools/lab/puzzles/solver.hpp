#pragma once

#include "process/uci_client.hpp"
#include "puzzles/puzzle_file.hpp"
#include "search/searcher.hpp"

namespace rookery::lab {

/// Finds the line that punishes an error. It has to mate or win material, and it goes on for as
/// long as one move alone wins.
class Solver {
 public:
  explicit Solver(UciClient verifier) : verifier_(std::move(verifier)) {}

  /// By our searcher. A short search sees only part of a gain, so it is held to less.
  [[nodiscard]] std::optional<Puzzle> suspect(const Line& error, std::uint64_t nodes);
  /// By the verifier.
  [[nodiscard]] Result<std::optional<Puzzle>> verify(const Line& error, std::uint64_t nodes);

 private:
  UciClient verifier_;
  Searcher searcher_;
};

}  // namespace rookery::lab
