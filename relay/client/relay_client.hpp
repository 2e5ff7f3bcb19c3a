#pragma once

#include "host/environment.hpp"
#include "http/client.hpp"

namespace rookery {

/// An HTTP client for a relay. Every call blocks.
class RelayClient {
 public:
  /// From CHESS_SERVER_URL, CHESS_API_KEY and CHESS_MCP_HOME.
  [[nodiscard]] static Result<RelayClient> configure(Environment& environment);
  /// Whether a failure means that the relay is down or going down, and not that it refused.
  [[nodiscard]] static bool is_outage(const Failure& failure);

  [[nodiscard]] const std::string& url() const { return url_; }
  [[nodiscard]] const std::optional<std::string>& api_key() const { return api_key_; }
  /// The folder for this user's seats and pictures, and for a relay that is started on demand.
  [[nodiscard]] const Path& home() const { return home_; }

  /// The request's `url` is a path. A status of 300 or more is a failure.
  [[nodiscard]] Result<http::Response> send(http::Outbound request,
                                            const std::atomic<bool>& cancelled = false) const;
  [[nodiscard]] Result<Json> get(const std::string& path, const std::string& seat_token = {},
                                 Milliseconds timeout = 30'000) const;
  [[nodiscard]] Result<Json> post(const std::string& path, const Json& body,
                                  const std::string& seat_token = {}) const;

 private:
  [[nodiscard]] Result<Json> json_in(const Result<http::Response>& response) const;

  std::string url_;
  std::optional<std::string> api_key_;
  Path home_;
};

}  // namespace rookery
