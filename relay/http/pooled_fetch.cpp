#include "http/pooled_fetch.hpp"

namespace rookery::http {

Task<Response> fetch_on(WorkerPool& pool, Outbound request) {
  const auto response = std::make_shared<Result<Response>>();
  co_await answer_to<void>([&](const auto& done) {
    return pool.run_cancellably(
        [request, response](const std::atomic<bool>& cancelled) {
          *response = fetch(request, cancelled);
        },
        done);
  });
  co_return co_await std::move(*response);
}

}  // namespace rookery::http
