#pragma once

#include "search/kernels.hpp"
#include "search/score.hpp"

namespace rookery {

/// The static evaluation: the net, and the endings that it does not know. It keeps the sums of the
/// last position and updates them by the few pieces that differ, so it needs no word of moves.
class Evaluator {
 public:
  explicit Evaluator(const network::Kernels& kernels = network::available_kernels().back());

  /// For the side to move.
  [[nodiscard]] Score evaluate(const Position& position);

 private:
  struct Sums {
    ByColor<network::Row> by_side;
    // The pieces that they stand for.
    std::array<Piece, 64> board{};
    SquareSet white;
    std::array<SquareSet, 6> by_role{};
  };

  const Sums& sums_of(const Position& position);

  const network::Weights& weights_ = network::weights();
  network::Kernels kernels_;
  /// One for each pair of wings that the kings may be on.
  std::array<Sums, 4> sums_;
};

}  // namespace rookery
