#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "rules/line.hpp"

namespace rookery {

/// Moves tried on a scratch board.
struct Preview {
  Line line;
  /// The moves that were applied.
  std::vector<std::string> san;
  std::optional<Outcome> outcome;
  /// Why the line stopped early.
  std::optional<Failure> error;
  /// Move numbers and a refused move count too.
  std::size_t items_read = 0;
  /// The side to move's captures and checks at the end of it.
  std::vector<std::string> captures;
  std::vector<std::string> checks;
};

/// With no `rule` the moves may run past a draw, as recorded games sometimes do.
[[nodiscard]] Preview preview(Line line, std::optional<DrawRule> rule,
                              const std::vector<std::string>& moves);

[[nodiscard]] std::string describe(const Preview& preview, Color viewer);

}  // namespace rookery
