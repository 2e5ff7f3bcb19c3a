#pragma once

#include <array>
#include <chrono>
#include <map>
#include <span>
#include <string>
#include <tuple>

namespace rookery {

/// Counts answers, and writes them out for Prometheus.
class Metrics {
 public:
  struct Gauge {
    std::string_view name;
    std::string_view help;
    std::size_t value;
  };

  /// `route` is a pattern that lasts, so that no client can add labels.
  void count(std::string_view route, int status, std::chrono::microseconds elapsed);
  [[nodiscard]] std::string to_text(std::span<const Gauge> gauges) const;

 private:
  static constexpr std::array kBucketSeconds = {0.001, 0.005, 0.025, 0.1, 1.0, 10.0, 60.0};

  std::map<std::pair<std::string_view, int>, std::uint64_t> answers_;
  std::array<std::uint64_t, kBucketSeconds.size()> within_bucket_{};
  std::uint64_t total_ = 0;
  double total_seconds_ = 0;
};

}  // namespace rookery
