#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "label_record.hpp"

namespace rookery::lab {

/// Picks the positions from which the labeller's games begin.
class StartPositions {
 public:
  struct Start {
    Position position;
    StartKind kind;
  };

  /// `human_games` is a table with tabs, gzipped or not, whose column `moves` holds SAN. With an
  /// empty path, only the other kinds of start are used.
  [[nodiscard]] static Result<StartPositions> load(const std::string& human_games);

  /// The game may be over already.
  [[nodiscard]] Start pick(Random& random) const;

 private:
  [[nodiscard]] Position pick(StartKind kind, Random& random) const;

  // Moves from the standard start.
  std::vector<std::string> human_games_;
  std::vector<std::string_view> gambits_;
};

}  // namespace rookery::lab
