#include "sequential_test.hpp"

#include <cmath>

#include <fmt/format.h>

namespace rookery::lab {
namespace {

const double kBound = std::log(0.95 / 0.05);

double expected_score(double elo) {
  return 1 / (1 + std::pow(10, -elo / 400));
}

}  // namespace

void SequentialTest::add_pair(double points) {
  ++pairs_.at(std::size_t(std::lround(2 * points)));
}

// The pairs' scores are taken as normal, with the spread that fits them best under each hypothesis.
double SequentialTest::log_likelihood_ratio() const {
  double count = 0;
  double lower_squares = 0;
  double higher_squares = 0;
  for (std::size_t half_points = 0; half_points < pairs_.size(); ++half_points) {
    const double score = double(half_points) / 4;
    count += pairs_[half_points];
    lower_squares += pairs_[half_points] * std::pow(score - expected_score(lower_), 2);
    higher_squares += pairs_[half_points] * std::pow(score - expected_score(higher_), 2);
  }
  return count / 2 * std::log(lower_squares / higher_squares);
}

bool SequentialTest::is_decided() const {
  return std::abs(log_likelihood_ratio()) >= kBound;
}

std::string SequentialTest::summary() const {
  const double ratio = log_likelihood_ratio();
  const std::string verdict =
      !is_decided() ? "undecided"
                    : fmt::format("nearer {:+} Elo than {:+}", ratio > 0 ? higher_ : lower_,
                                  ratio > 0 ? lower_ : higher_);
  return fmt::format("SPRT: {} (log-likelihood ratio {:.2f}, bounds ±{:.2f})", verdict, ratio,
                     kBound);
}

}  // namespace rookery::lab
