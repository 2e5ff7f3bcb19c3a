#pragma once

#include <functional>
#include <memory>
#include <thread>

#include "base/pending.hpp"

namespace rookery {

/// Dropping the result waits for `work` to return.
inline Pending run_on_helper_thread(const std::function<void()>& work) {
  return Pending([thread = std::make_shared<std::thread>(work)] { thread->join(); });
}

}  // namespace rookery
