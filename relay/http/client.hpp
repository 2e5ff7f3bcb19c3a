#pragma once

#include <atomic>

#include "base/clock.hpp"
#include "http/message.hpp"

namespace rookery::http {

struct Outbound {
  std::string method;
  std::string url;
  Fields headers;
  std::string body;
  Milliseconds timeout = 30'000;
  /// Whether an answer that breaks off in its body is given as far as it came.
  bool keeps_part = false;
};

/// The request has certainly not been carried out.
inline constexpr std::string_view kUnreachable = "unreachable";
/// The request may have been carried out.
inline constexpr std::string_view kDisconnected = "disconnected";

/// Blocks until there is an answer of any status. It follows no redirect, so a secret in a header
/// goes nowhere else.
[[nodiscard]] Result<Response> fetch(const Outbound& request,
                                     const std::atomic<bool>& cancelled = false);

}  // namespace rookery::http
