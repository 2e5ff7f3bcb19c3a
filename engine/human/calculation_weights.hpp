#pragma once

#include <array>

namespace rookery::human {

/// A weight for the middle rating, and what it gains from there to the highest.
struct RatedWeight {
  double middle;
  double slope;
};

/// From `rookery-lab fit-calculation`. Losses are against the best move.
inline constexpr std::array<RatedWeight, 9> kCalculationWeights = {{
    {0.939, -0.060},   // The policy net's logit
    {0.484, 0.186},    // The winning chances lost at a glance
    {0.007, 0.406},    // Their square root
    {-0.103, 0.021},   // Not calculated
    {0.424, 0.624},    // The winning chances lost in the calculation
    {-1.136, -1.839},  // Their square root
    {-0.485, -0.296},  // The pawns lost in it, in tens
    {0.038, 0.630},    // Mates, the more the sooner
    {0.071, -0.118},   // Is mated, the more the sooner
}};

/// Strong players see further than the calculation does, so with those weights alone the model
/// would lose a third more than they do. It makes up for that by shunning the losses that it can
/// see: each weight gains this much for a thousand points above `kExtraCareFrom`.
inline constexpr std::array<double, 9> kExtraCare = {0, 0, 0, 0, -1, -1, -3, 0, 0};
inline constexpr int kExtraCareFrom = 1700;

}  // namespace rookery::human
