#pragma once

#include "base/json.hpp"
#include "host/worker_pool.hpp"

namespace rookery {

/// Reads and writes JSON: at once if it is small, and otherwise on a thread of its own, because
/// the largest that a tool takes or gives would hold up every game for a third of a second.
class JsonWorker {
 public:
  using Reader = Result<Json> (*)(std::string_view text);

  explicit JsonWorker(EventLoop& loop) : pool_(loop, {1, SIZE_MAX, /*niceness=*/10}) {}

  Task<Json> read(std::string text, Reader reader);
  Task<std::string> write(Json value);

 private:
  WorkerPool pool_;
};

}  // namespace rookery
