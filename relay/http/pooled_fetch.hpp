#pragma once

#include "async/task.hpp"
#include "host/worker_pool.hpp"
#include "http/client.hpp"

namespace rookery::http {

/// Fetches on one of the pool's threads. Dropping the task ends the request.
Task<Response> fetch_on(WorkerPool& pool, Outbound request);

}  // namespace rookery::http
