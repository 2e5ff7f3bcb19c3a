#include "review/accuracy.hpp"

#include <algorithm>
#include <cmath>

#include "review/evaluation.hpp"

namespace rookery {
namespace {

double deviation_of(std::span<const Score> scores) {
  double sum = 0;
  double squares = 0;
  for (const Score score : scores) {
    const double percent = win_percent(score);
    sum += percent;
    squares += percent * percent;
  }
  const auto count = double(scores.size());
  return std::sqrt(std::max(squares / count - sum * sum / (count * count), 0.0));
}

}  // namespace

double win_percent(Score score) {
  return 50 + 50 * winning_chances(std::clamp(score, -1000, 1000));
}

double move_accuracy(Score best, Score played) {
  const double drop = win_percent(best) - win_percent(played);
  if (drop <= 0) return 100;
  const double curve = 103.1668100711649 * std::exp(-0.04354415386753951 * drop);
  return std::clamp(curve - 3.166924740191411 + 1, 0.0, 100.0);
}

std::vector<double> move_weights(std::span<const Score> for_white) {
  const std::size_t plies = for_white.size() - 1;
  const std::size_t window = std::clamp<std::size_t>(plies / 10, 2, 8);
  std::vector<double> weights;
  for (std::size_t ply = 0; ply < plies; ++ply) {
    const std::size_t first = std::max(ply + 2, window) - window;
    weights.push_back(std::clamp(deviation_of(for_white.subspan(first, window)), 0.5, 12.0));
  }
  return weights;
}

void Accuracy::add(double accuracy, double weight) {
  ++moves_;
  reciprocals_ += 1 / std::max(accuracy, 1.0);
  weighted_ += accuracy * weight;
  weights_ += weight;
}

std::optional<double> Accuracy::value() const {
  if (moves_ == 0) return std::nullopt;
  const double harmonic = moves_ / reciprocals_;
  return std::round(10 * (harmonic + weighted_ / weights_) / 2) / 10;
}

void MeanAccuracy::add(std::optional<double> of_game) {
  games_ += int(of_game.has_value());
  sum_ += of_game.value_or(0);
}

std::optional<double> MeanAccuracy::value() const {
  if (games_ == 0) return std::nullopt;
  return std::round(10 * sum_ / games_) / 10;
}

}  // namespace rookery
