#pragma once

#include "mcp/conversation.hpp"
#include "serve/gateway.hpp"
#include "serve/router.hpp"
#include "store/sessions.hpp"

namespace rookery::mcp {

/// Streamable HTTP at /mcp, for both eras at once.
class Endpoint {
 public:
  Endpoint(Gateway& gateway, Clock& clock, Sessions sessions)
      : gateway_(gateway), conversation_(clock), sessions_(std::move(sessions)) {}

  void add_to(std::vector<HttpRoute>& routes);

 private:
  void post(const http::ExchangePtr& exchange);
  void receive(const http::ExchangePtr& exchange, Result<Json> body);
  void end_session(const http::ExchangePtr& exchange);
  /// The id of the session that the request belongs to, or opens.
  [[nodiscard]] Result<std::string> session_of(const http::Request& request, const Json& body);

  Gateway& gateway_;
  Conversation conversation_;
  Sessions sessions_;
};

}  // namespace rookery::mcp
