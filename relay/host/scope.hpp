#pragma once

#include <memory>
#include <vector>

#include "base/pending.hpp"

namespace rookery {

/// The timers, waits and searches of one request, which all end with it.
class Scope {
 public:
  void hold(Pending work) {
    if (!has_ended_) work_.push_back(std::move(work));
  }
  void end() {
    has_ended_ = true;
    const std::vector<Pending> dropped = std::exchange(work_, {});
  }
  [[nodiscard]] bool has_ended() const { return has_ended_; }

 private:
  std::vector<Pending> work_;
  bool has_ended_ = false;
};

using ScopePtr = std::shared_ptr<Scope>;

}  // namespace rookery
