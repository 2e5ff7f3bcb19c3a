#pragma once

#include "search/net/kernels.hpp"
#include "search/score.hpp"

namespace rookery {

/// The static evaluation: a net, and the endings that it does not know. It keeps the sums of the
/// last position and updates them by the few pieces that differ, so it needs no word of moves.
class Evaluator {
 public:
  explicit Evaluator(const network::Network& net,
                     const network::Kernels& kernels = network::available_kernels().back());

  [[nodiscard]] const network::Network& net() const { return *net_; }
  /// For the side to move.
  [[nodiscard]] Score evaluate(const Position& position);

 private:
  struct Sum {
    std::vector<network::Block> blocks;
    // The pieces that it stands for.
    std::array<Piece, 64> board{};
    SquareSet white;
    std::array<SquareSet, 6> by_role{};
  };

  const network::Block* sum_for(Color side, const Position& position);

  const network::Network* net_;
  network::Kernels kernels_;
  /// One for each viewpoint: by side, wing and king zone.
  ByColor<std::array<std::array<Sum, network::kKingZones>, 2>> sums_;
};

}  // namespace rookery
