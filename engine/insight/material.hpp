#pragma once

#include <vector>

#include "rules/line.hpp"

namespace rookery {

/// That side's material less the other's, in pawns.
[[nodiscard]] int material_advantage(const Position& position, Color side = White);

/// The pieces that each side has taken so far, dearest first.
class Captures {
 public:
  Captures() = default;
  explicit Captures(const Line& line);

  void record(const Position& before, Move move);
  [[nodiscard]] const std::vector<Role>& by(Color color) const { return taken_by_[color]; }

 private:
  ByColor<std::vector<Role>> taken_by_;
};

}  // namespace rookery
