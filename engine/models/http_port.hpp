#pragma once

#include <functional>
#include <optional>
#include <string>

#include "async/task.hpp"
#include "base/clock.hpp"
#include "fields/fields.hpp"

/// The port through which models are reached.
namespace rookery {

struct HttpPost {
  std::string url;
  Dictionary<std::string> headers;
  std::string body;
  Milliseconds timeout;

  ROOKERY_FIELDS(url, headers, body, timeout)
};

struct HttpHead {
  int status = 0;
  /// By their names in lower case.
  Dictionary<std::string> headers;
  /// The time in Retry-After, where that is a date.
  std::optional<Milliseconds> retry_at;

  ROOKERY_FIELDS(status, headers, retry_at)
};

using HearPiece = std::function<void(std::string_view)>;

/// The code of a failure after which the request may have been carried out.
inline constexpr std::string_view kDisconnected = "disconnected";

/// Ends once all of the answer's body has gone to `hear`. It follows no redirect.
using SendPost = std::function<Task<HttpHead>(HttpPost, HearPiece hear)>;

}  // namespace rookery
