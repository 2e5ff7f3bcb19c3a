#pragma once

#include <array>
#include <string>

namespace rookery::lab {

/// Wald's sequential probability ratio test (SPRT) between two differences in Elo. If either is
/// the truth, it picks the other one time in twenty.
class SequentialTest {
 public:
  SequentialTest(double lower_elo, double higher_elo) : lower_(lower_elo), higher_(higher_elo) {}

  /// The first player's points, from 0 to 2, in the two games of one opening.
  void add_pair(double points);

  /// Of the higher difference to the lower.
  [[nodiscard]] double log_likelihood_ratio() const;
  [[nodiscard]] bool is_decided() const;
  [[nodiscard]] std::string summary() const;

 private:
  double lower_;
  double higher_;
  /// By half points. Each starts above 0, so that a few like results do not seem to have no spread.
  std::array<double, 5> pairs_ = {0.2, 0.2, 0.2, 0.2, 0.2};
};

}  // namespace rookery::lab
