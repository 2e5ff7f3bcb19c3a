#include "study/records/schedule.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace rookery {
namespace {

constexpr double kLeastStability = 0.001;
constexpr double kMostStability = 36'500;

/// FSRS-6's published defaults, numbered as its description numbers them.
constexpr std::array kW = {0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                           0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                           1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

int above_good(Grade grade) {
  return int(grade) - int(Grade::Good);
}

double first_difficulty(Grade grade) {
  return kW[4] - std::exp(kW[5] * (int(grade) - 1)) + 1;
}

double next_difficulty(double difficulty, Grade grade) {
  const double moved = difficulty - kW[6] * above_good(grade) * (10 - difficulty) / 9;
  return kW[7] * first_difficulty(Grade::Easy) + (1 - kW[7]) * moved;
}

double chance_of_recall(double stability, int days) {
  const double factor = std::pow(0.9, -1 / kW[20]) - 1;
  return std::pow(1 + factor * days / stability, -kW[20]);
}

double next_stability(const Memory& memory, Grade grade, int days) {
  const auto [stability, difficulty] = memory;
  if (days <= 0) {
    const double growth =
        std::exp(kW[17] * (above_good(grade) + kW[18])) * std::pow(stability, -kW[19]);
    return stability * (grade >= Grade::Good ? std::max(growth, 1.0) : growth);
  }
  const double forgotten = 1 - chance_of_recall(stability, days);
  if (grade == Grade::Again) {
    return std::min(kW[11] * std::pow(difficulty, -kW[12]) * (std::pow(stability + 1, kW[13]) - 1) *
                        std::exp(kW[14] * forgotten),
                    stability / std::exp(kW[17] * kW[18]));
  }
  const double ease = grade == Grade::Hard ? kW[15] : grade == Grade::Easy ? kW[16] : 1;
  return stability * (1 + std::exp(kW[8]) * (11 - difficulty) * std::pow(stability, -kW[9]) *
                              (std::exp(kW[10] * forgotten) - 1) * ease);
}

}  // namespace

Memory Memory::after(Grade grade, int elapsed_days) const {
  const Memory next =
      stability < kLeastStability || difficulty < 1
          ? Memory{kW[std::size_t(grade) - 1], first_difficulty(grade)}
          : Memory{next_stability(*this, grade, elapsed_days), next_difficulty(difficulty, grade)};
  return {std::clamp(next.stability, kLeastStability, kMostStability),
          std::clamp(next.difficulty, 1.0, 10.0)};
}

int Memory::interval() const {
  return std::max(int(std::lround(stability)), 1);
}

}  // namespace rookery
