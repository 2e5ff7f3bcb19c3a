#pragma once

#include <string_view>

namespace rookery {

/// What a learner has before importing anything. Whoever hands these over keeps the texts alive.
struct Supplies {
  /// As OpeningBook reads them.
  std::string_view openings;
  /// starter/puzzles.csv.
  std::string_view puzzles;
  /// starter/primer.json: plans and guided lessons.
  std::string_view primer;
};

/// Native builds embed them. A page fetches them when they are first needed.
[[nodiscard]] Supplies starter_supplies();

}  // namespace rookery
