#pragma once

#include "host/worker_pool.hpp"
#include "models/http_port.hpp"

namespace rookery {

/// The core's way to the model APIs. Each request has a thread of its own, so that a slow one holds
/// up no other.
class HttpPoster {
 public:
  explicit HttpPoster(EventLoop& loop);

  Task<HttpHead> send(HttpPost post, HearPiece hear);
  [[nodiscard]] std::size_t backlog() const { return threads_.backlog(); }

 private:
  EventLoop& loop_;
  WorkerPool threads_;
};

}  // namespace rookery
