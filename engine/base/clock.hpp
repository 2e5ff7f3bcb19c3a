#pragma once

#include <cstdint>
#include <functional>

#include "base/pending.hpp"

namespace rookery {

using Milliseconds = std::int64_t;

/// The host's time.
class Clock {
 public:
  virtual ~Clock() = default;
  /// Since the Unix epoch.
  virtual Milliseconds now() = 0;
  /// Never calls back before it has returned.
  virtual Pending after(Milliseconds delay, std::function<void()> callback) = 0;
};

}  // namespace rookery
