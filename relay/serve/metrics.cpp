#include "serve/metrics.hpp"

#include <fmt/format.h>

namespace rookery {
namespace {

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
}

}  // namespace

void Metrics::count(std::string_view route, int status, std::chrono::microseconds elapsed) {
  const double seconds = std::chrono::duration<double>(elapsed).count();
  ++answers_[{route.empty() ? "none" : route, status}];
  for (std::size_t bucket = 0; bucket < kBucketSeconds.size(); ++bucket)
    within_bucket_[bucket] += seconds <= kBucketSeconds[bucket] ? 1 : 0;
  ++total_;
  total_seconds_ += seconds;
}

std::string Metrics::to_text(std::span<const Gauge> gauges) const {
  constexpr std::string_view kRequests = "rookery_http_requests_total";
  constexpr std::string_view kTime = "rookery_http_first_byte_seconds";
  std::string text;
  for (const auto& [name, help, value] : gauges)
    text += heading(name, "gauge", help) + fmt::format("{} {}\n", name, value);
  text += heading(kRequests, "counter", "Requests answered.");
  for (const auto& [labels, count] : answers_)
    text += fmt::format("{}{{route=\"{}\",status=\"{}\"}} {}\n", kRequests, labels.first,
                        labels.second, count);
  text += heading(kTime, "histogram", "From a request to the start of its answer, waits included.");
  for (std::size_t bucket = 0; bucket < kBucketSeconds.size(); ++bucket)
    text += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", kTime, kBucketSeconds[bucket],
                        within_bucket_[bucket]);
  return text + fmt::format("{0}_bucket{{le=\"+Inf\"}} {1}\n{0}_sum {2}\n{0}_count {1}\n", kTime,
                            total_, total_seconds_);
}

}  // namespace rookery
