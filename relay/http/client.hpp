#pragma once

#include <atomic>
#include <functional>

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
  /// If set, it gets the body as that comes, and the response has none.
  std::function<void(std::string_view)> take_piece;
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
